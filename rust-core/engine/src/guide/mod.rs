use quarry_protocol::Item;

use crate::command::{Answer, Call, Table};
use crate::context::Context;
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Guides {}

impl Feature for Guides {}

pub(crate) fn codex(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) static COMMANDS: Table =
    Table { path: "qr guide", node: Some("quarryruins.command.guide"), commands: &[] };

/// The kinds of its items, as `/qr give` offers them.
pub(crate) fn item_kinds(_: &Context) -> Vec<String> {
    Vec::new()
}

/// One item of a kind, such as `ruin_key` or `guide_crypt`, if it is this feature's.
pub(crate) fn item(_: &Context, _kind: &str) -> Option<Item> {
    None
}
