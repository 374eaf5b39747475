#[derive(Clone, Debug, PartialEq)]
pub struct DigSettings {}
