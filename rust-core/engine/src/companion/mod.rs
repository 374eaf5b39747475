use crate::engine::Feature;

#[derive(Debug, Default)]
pub(crate) struct Companions {}

impl Feature for Companions {}
