use crate::engine::Feature;

#[derive(Debug, Default)]
pub(crate) struct Sites {}

impl Feature for Sites {}
