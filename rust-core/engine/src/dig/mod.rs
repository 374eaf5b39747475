use quarry_protocol::Item;

use crate::command::{Answer, Call, Table};
use crate::context::Context;
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Digs {}

impl Feature for Digs {}

pub(crate) fn command(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) static COMMANDS: Table =
    Table { path: "ruin", node: Some("quarryruins.ruin"), commands: &[] };

/// Every permission node of `/ruin`.
pub(crate) fn nodes() -> Vec<String> {
    COMMANDS.nodes()
}

pub(crate) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    COMMANDS.offers(engine, call)
}

/// The kinds of its items, as `/qr give` offers them.
pub(crate) fn item_kinds(_: &Context) -> Vec<String> {
    Vec::new()
}

/// One item of a kind, such as `ruin_key` or `guide_crypt`, if it is this feature's.
pub(crate) fn item(_: &Context, _kind: &str) -> Option<Item> {
    None
}
