use crate::command::{Answer, Call, Table};
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Entries {}

impl Feature for Entries {}

pub(crate) fn enter(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) static PARTY: Table = Table { path: "qr party", node: None, commands: &[] };
