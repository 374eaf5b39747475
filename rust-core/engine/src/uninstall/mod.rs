//! Giving all the land back, and removing our creatures.

use crate::command::{Answer, Call};
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Uninstall {}

impl Feature for Uninstall {}

pub(crate) fn uninstall(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn offers(_: &Engine, _: Call<'_>) -> Vec<String> {
    Vec::new()
}
