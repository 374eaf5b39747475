//! The `realm` section of `config.yml`.

pub(super) mod affix;
mod formula;
mod tiers;

use std::time::Duration;

use quarry_protocol::{BarColor, BarStyle};

use super::Context;
use super::config::{COLORS, STYLES};
use super::item::{NOTHING, base_item_id};
use crate::folder::Location;
use crate::names::Names;
use crate::yaml::{Field, Keys};
use crate::{Diagnostic, KeystoneLook, RealmSettings};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[
    ("realm", "activate-radius abandon-seconds time-limit bossbar-color bossbar-style"),
    ("realm", "keystone-chance next-tier-chance first-keystone-chance"),
    ("realm.tiers", "max affix-count mob-level loot-bonus danger-budget"),
    ("realm.keystone", "ref material name lore model-data"),
    ("realm.reward", "loot-table per-tier-table growth-scaled currency-base"),
    ("realm.reroll", "enabled cost-base"),
    ("realm.reward realm.reroll", "currency-provider currency-id"),
    ("realm.failure", "consume-keystone"),
];

const USUAL_MATERIAL: &str = "minecraft:ender_eye";

pub(crate) fn settings(
    folder: &Location,
    context: &Context<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> RealmSettings {
    let realm = context.config.and_then(|config| config.under("realm"));
    let value = |key| realm?.given(key);
    let switch = |section, key| realm?.under(section)?.given(key)?.switch();
    let chance = |key| value(key)?.chance();
    let keystone_chance = chance("keystone-chance").unwrap_or(0.5);
    let abandon_after = value("abandon-seconds").and_then(Field::duration);
    RealmSettings {
        tiers: tiers::read(realm, context.tables),
        affixes: affix::read(folder, context.names, diagnostics),
        keystone: keystone(realm.and_then(|it| it.under("keystone")), context.names),
        growth_scaled: switch("reward", "growth-scaled").unwrap_or(true),
        rerolls: switch("reroll", "enabled").unwrap_or(true),
        consume_keystone: switch("failure", "consume-keystone").unwrap_or(false),
        activate_radius: value("activate-radius").and_then(|it| it.whole(0..=1024)).unwrap_or(48),
        abandon_after: abandon_after.unwrap_or(Duration::from_mins(2)),
        time_limit: value("time-limit").and_then(Field::duration).filter(|it| !it.is_zero()),
        keystone_chance,
        next_tier_chance: chance("next-tier-chance").unwrap_or(0.2),
        first_keystone_chance: chance("first-keystone-chance").unwrap_or(keystone_chance),
        bossbar_color: value("bossbar-color")
            .and_then(|field| field.choice(&COLORS))
            .unwrap_or(BarColor::Purple),
        bossbar_style: value("bossbar-style")
            .and_then(|field| field.choice(&STYLES))
            .unwrap_or(BarStyle::Segmented10),
    }
}

fn keystone(section: Option<Field<'_>>, names: &Names<'_>) -> KeystoneLook {
    let value = |key| section?.given(key);
    let material = value("ref").or_else(|| value("material"));
    let id = material.and_then(|field| {
        let id = base_item_id(field, names)?;
        if id == NOTHING {
            field.error("a keystone cannot be made of air");
        }
        Some(id).filter(|id| id != NOTHING)
    });
    let model_data = value("model-data").and_then(|field| field.whole(0..=i32::MAX));
    KeystoneLook {
        id: id.unwrap_or_else(|| USUAL_MATERIAL.to_owned()),
        name: section.and_then(|it| it.get("name")).and_then(Field::text),
        lore: section.and_then(|it| it.stated("lore")).map(Field::lines),
        model_data: model_data.filter(|data| *data != 0),
    }
}
