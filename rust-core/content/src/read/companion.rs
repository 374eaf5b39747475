use super::Context;
use crate::folder::Location;
use crate::yaml::Keys;
use crate::{Companions, Diagnostic};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[];

pub(crate) fn settings(_: &Location, _: &Context<'_>, _: &mut Vec<Diagnostic>) -> Companions {
    Companions {}
}
