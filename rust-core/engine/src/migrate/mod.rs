//! Bringing over what QinhRuins has stored.

use crate::command::{Answer, Call};
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Migration {}

impl Feature for Migration {}

pub(crate) fn migrate(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn offers(_: &Engine, _: Call<'_>) -> Vec<String> {
    Vec::new()
}
