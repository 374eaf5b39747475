#[derive(Clone, Debug, PartialEq)]
pub struct SiteSettings {}
