use super::Context;
use crate::folder::Location;
use crate::yaml::Keys;
use crate::{Diagnostic, MechanismSettings};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[("mechanisms", "enabled scan-radius period-ticks max-fill-volume")];

pub(crate) fn settings(
    _: &Location,
    _: &Context<'_>,
    _: &mut Vec<Diagnostic>,
) -> MechanismSettings {
    MechanismSettings {}
}
