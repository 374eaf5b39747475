#[derive(Clone, Debug, PartialEq)]
pub struct VesselSettings {}
