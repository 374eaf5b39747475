#[derive(Clone, Debug, PartialEq)]
pub struct EntrySettings {}
