use super::Context;
use crate::folder::Location;
use crate::yaml::Keys;
use crate::{Diagnostic, VesselSettings};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[("vessel", "enabled refresh-mode refresh-cooldown rows")];

pub(crate) fn settings(_: &Location, _: &Context<'_>, _: &mut Vec<Diagnostic>) -> VesselSettings {
    VesselSettings {}
}
