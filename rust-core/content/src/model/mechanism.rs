#[derive(Clone, Debug, PartialEq)]
pub struct MechanismSettings {}
