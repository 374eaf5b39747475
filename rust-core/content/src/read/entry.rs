use super::Context;
use crate::folder::Location;
use crate::yaml::Keys;
use crate::{Diagnostic, EntrySettings};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[("session", "enter-radius")];

pub(crate) fn settings(_: &Location, _: &Context<'_>, _: &mut Vec<Diagnostic>) -> EntrySettings {
    EntrySettings {}
}
