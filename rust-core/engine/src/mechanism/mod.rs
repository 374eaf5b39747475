use crate::engine::Feature;

#[derive(Debug, Default)]
pub(crate) struct Mechanisms {}

impl Feature for Mechanisms {}
