//! A preview of a ruin that an admin moves, turns and confirms.

use crate::command::{Answer, Call};
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Stagings {}

impl Feature for Stagings {}

pub(crate) fn stage(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn offers(_: &Engine, _: Call<'_>) -> Vec<String> {
    Vec::new()
}
