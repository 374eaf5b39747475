#[derive(Clone, Debug, PartialEq)]
pub struct SpawnerSettings {}
