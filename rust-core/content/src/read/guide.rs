use super::Context;
use crate::folder::Location;
use crate::yaml::Keys;
use crate::{Diagnostic, GuideSettings};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[
    ("guide", "display title subtitle actionbar not-found other-world search-fail"),
    ("guide", "search-radius max-search-radius discover-radius refresh-ticks exit-action"),
    ("guide.confirm", "title yes-name no-name"),
    ("guide.particle", "enabled type points size min-distance near-distance"),
    ("guide.particle", "near-color far-color"),
];

pub(crate) fn settings(_: &Location, _: &Context<'_>, _: &mut Vec<Diagnostic>) -> GuideSettings {
    GuideSettings {}
}
