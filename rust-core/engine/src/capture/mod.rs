//! Making a template from a selection or from a structure file.

use crate::command::{Answer, Call};
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Captures {}

impl Feature for Captures {}

pub(crate) fn pos1(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn pos2(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn save(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn import(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn markers(engine: &mut Engine, call: Call<'_>) -> Answer {
    Err(call.usage(&engine.cx))
}

pub(crate) fn offers(_: &Engine, _: Call<'_>) -> Vec<String> {
    Vec::new()
}
