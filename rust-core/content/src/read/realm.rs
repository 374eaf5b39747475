use super::Context;
use crate::folder::Location;
use crate::yaml::Keys;
use crate::{Diagnostic, RealmSettings};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[
    ("realm", "activate-radius abandon-seconds time-limit keystone-chance next-tier-chance"),
    ("realm", "bossbar-color bossbar-style"),
    ("realm.tiers", "max affix-count mob-level loot-bonus danger-budget"),
    ("realm.keystone", "ref material name lore model-data"),
    ("realm.reward", "loot-table per-tier-table growth-scaled currency-base"),
    ("realm.reroll", "enabled cost-base"),
    ("realm.reward realm.reroll", "currency-provider currency-id"),
    ("realm.failure", "consume-keystone"),
];

pub(crate) fn settings(_: &Location, _: &Context<'_>, _: &mut Vec<Diagnostic>) -> RealmSettings {
    RealmSettings {}
}
