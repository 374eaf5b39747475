#[derive(Clone, Debug, PartialEq)]
pub struct RealmSettings {}
