//! Our own items, by their ids. Each is made by the feature that it belongs to.

use quarry_protocol::Item;

use crate::context::Context;
use crate::{dig, editor, guide, realm, text};

/// `id` is a kind such as `ruin_key`, bare or under `quarryruins:` or `qinhruins:`.
pub(crate) fn make(cx: &Context, id: &str, amount: u32) -> Option<Item> {
    let id = id.to_lowercase();
    let kind =
        ["quarryruins:", "qinhruins:"].iter().find_map(|it| id.strip_prefix(it)).unwrap_or(&id);
    let makers = [dig::item, guide::item, realm::item, editor::item];
    let item = makers.iter().find_map(|make| make(cx, kind))?;
    Some(Item { amount, ..item })
}

pub(crate) fn kinds(cx: &Context) -> Vec<String> {
    [dig::item_kinds(cx), realm::item_kinds(cx), guide::item_kinds(cx), editor::item_kinds()]
        .concat()
}

/// What a message calls any item.
pub(crate) fn name(item: &Item) -> String {
    item.name.clone().unwrap_or_else(|| text::spoken(&item.id))
}
