use crate::engine::Feature;

#[derive(Debug, Default)]
pub(crate) struct Api {}

impl Feature for Api {}
