//! `affixes.yml`.

use std::time::Duration;

use super::tiers::MOST_TIERS;
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::names::Names;
use crate::text::{loose, placeholders};
use crate::yaml::{Document, Field, Schema};
use crate::{Affix, AffixCategory, AffixEffect, Diagnostic, bundled, limits};

pub(in crate::read) const SCHEMA: Schema = Schema {
    read: &[
        ("affixes.*", "name lore category group danger reward min-tier max-tier"),
        ("affixes.*.effect", "type params message commands script"),
    ],
    unused: &[],
};

const MOST_WEIGHT: u32 = 1_000_000;
const MOST_MULTIPLIER: f64 = 100.0;
const MOST_AMPLIFIER: u32 = 255;

const CATEGORIES: [(&str, AffixCategory); 4] = [
    ("MOB", AffixCategory::Mob),
    ("PLAYER", AffixCategory::Player),
    ("ENV", AffixCategory::Environment),
    ("LOOT", AffixCategory::Loot),
];

/// From the `effect` section and the affix's name. `None` leaves the affix out.
type Reader = fn(Field<'_>, &str, &Names<'_>) -> Option<AffixEffect>;

const EFFECTS: [(&str, Reader); 11] = [
    ("mob-level-bonus", |effect, _, _| {
        let most = limits::LEVEL as i32;
        parameter(effect, "bonus")?.whole(-most..=most).map(AffixEffect::MobLevelBonus)
    }),
    ("mob-count-mult", |effect, _, _| multiplier(effect).map(AffixEffect::MobCount)),
    ("loot-quantity-mult", |effect, _, _| multiplier(effect).map(AffixEffect::LootQuantity)),
    ("unique-chance-mult", |effect, _, _| multiplier(effect).map(AffixEffect::UniqueChance)),
    ("currency-mult", |effect, _, _| multiplier(effect).map(AffixEffect::Currency)),
    ("player-status", |effect, _, names| statuses(effect, names)),
    ("no-heal", |_, _, _| Some(AffixEffect::NoHeal)),
    ("time-limit", |effect, _, _| {
        let limit = parameter(effect, "seconds")?.duration()?;
        Some(if limit == Duration::ZERO {
            AffixEffect::None
        } else {
            AffixEffect::TimeLimit(limit)
        })
    }),
    ("broadcast", |effect, name, _| broadcast(effect, name)),
    ("command", |effect, _, _| commands(effect)),
    ("script", |effect, _, _| {
        effect.note("this plugin runs no scripts, so a `script` affix is never drawn");
        None
    }),
];

/// The bundled affixes stand in for a missing file.
pub(super) fn read(
    folder: &Location,
    names: &Names<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Affix> {
    let file = folder.yaml_child("affixes");
    let document = match bundled::file("affixes.yml").filter(|_| !file.exists()) {
        Some(bundled) => Document::parse(bundled.path, bundled.bytes),
        None => file.document(),
    };
    let document = document.checked(&SCHEMA);
    let section = document.root().section().and_then(|root| root.under("affixes"));
    let mut affixes: Vec<Affix> = Vec::new();
    for (key, value) in section.into_iter().flat_map(Field::pairs) {
        let errors = key.report().error_count();
        let affix = affix(key, value, names);
        if affix.as_ref().is_some_and(|new| affixes.iter().any(|old| old.id == new.id)) {
            key.error("another affix has this id, apart from its letter case");
        }
        affixes.extend(affix.filter(|_| key.report().error_count() == errors));
    }
    if file.exists() {
        diagnostics.extend(document.into_diagnostics());
    }
    affixes
}

fn affix(key: Field<'_>, section: Field<'_>, names: &Names<'_>) -> Option<Affix> {
    let (id, section) = (key.word()?, section.section()?);
    if id.is_empty() || id.contains(',') {
        key.error(format!("the id {} cannot be kept on a keystone", quoted(id)))
            .help("Use a word with no comma");
    }
    let name = section.given("name").and_then(Field::text).unwrap_or_else(|| id.to_owned());
    let weight = |key| section.given(key).and_then(|it| it.whole(0..=MOST_WEIGHT)).unwrap_or(10);
    let tier = |key| section.given(key)?.whole(0..=u32::MAX);
    let tiers = tier("min-tier").unwrap_or(1)..=tier("max-tier").unwrap_or(MOST_TIERS);
    if tiers.is_empty() {
        section.warn("`min-tier` is above `max-tier`, so this affix is never drawn");
    }
    let category = section.given("category").and_then(|field| field.choice(&CATEGORIES));
    Some(Affix {
        id: id.to_lowercase(),
        lore: section.get("lore").map(Field::lines).unwrap_or_default(),
        category: category.unwrap_or(AffixCategory::Mob),
        group: section.given("group").and_then(Field::word).map(loose),
        danger: weight("danger"),
        reward: weight("reward"),
        tiers,
        effect: match section.under("effect") {
            Some(effect) => effect.require("type")?.choice(&EFFECTS)?(effect, &name, names)?,
            None => AffixEffect::None,
        },
        name,
    })
}

/// The one key of `params` that the effect takes.
fn parameter<'a>(effect: Field<'a>, wanted: &str) -> Option<Field<'a>> {
    let mut found = None;
    for (key, value) in effect.under("params").into_iter().flat_map(Field::pairs) {
        if key.is_word(wanted) {
            found = Some(value);
        } else {
            key.warn(format!("unknown key {} under `params`", quoted(key.word()?)))
                .help(format!("This effect takes `{wanted}`"));
        }
    }
    if found.is_none() {
        effect.error(format!("this effect needs `{wanted}` under `params`"));
    }
    found
}

fn multiplier(effect: Field<'_>) -> Option<f64> {
    parameter(effect, "mult")?.number(0.0..=MOST_MULTIPLIER)
}

fn statuses(effect: Field<'_>, names: &Names<'_>) -> Option<AffixEffect> {
    let status = |(key, value): (Field<'_>, Field<'_>)| {
        let amplifier = if value.is_empty() { Some(0) } else { value.whole(0..=MOST_AMPLIFIER) };
        names.effects.resolve(key, key.word()?).zip(amplifier)
    };
    let listed = effect.require("params")?.section()?;
    Some(AffixEffect::PlayerStatus(listed.pairs().filter_map(status).collect()))
}

fn broadcast(effect: Field<'_>, name: &str) -> Option<AffixEffect> {
    let Some(field) = effect.given("message") else {
        return Some(AffixEffect::Broadcast(name.to_owned()));
    };
    let message = field.text()?;
    for name in placeholders(&message).filter(|name| !["ruin", "tier"].contains(name)) {
        field
            .warn(format!("unknown placeholder {}", quoted(&format!("{{{name}}}"))))
            .help("A broadcast has `{ruin}` and `{tier}`");
    }
    Some(AffixEffect::Broadcast(message))
}

fn commands(effect: Field<'_>) -> Option<AffixEffect> {
    let listed = effect.require("commands")?.items().into_iter().filter_map(Field::word);
    let lines = listed.flat_map(str::lines).map(str::trim);
    let commands = lines.map(|it| it.strip_prefix('/').unwrap_or(it)).filter(|it| !it.is_empty());
    Some(AffixEffect::Commands(commands.map(str::to_owned).collect()))
}
