#[derive(Clone, Debug, PartialEq)]
pub struct Companions {}
