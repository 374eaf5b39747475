//! Where the time goes.

use crate::command::{Answer, Call};
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Profile {}

impl Feature for Profile {}

pub(crate) fn profile(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn offers(_: &Engine, _: Call<'_>) -> Vec<String> {
    Vec::new()
}
