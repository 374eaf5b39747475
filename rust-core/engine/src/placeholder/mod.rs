use crate::engine::Feature;

#[derive(Debug, Default)]
pub(crate) struct Placeholders {}

impl Feature for Placeholders {}
