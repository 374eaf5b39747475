#[derive(Clone, Debug, PartialEq)]
pub struct GuideSettings {}
