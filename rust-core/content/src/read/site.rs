//! The part of `ancient` in `config.yml` that says where sites go and what is built there.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Context;
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::names::Names;
use crate::yaml::{Field, Keys};
use crate::{Archetype, Budget, Diagnostic, SiteSettings, limits};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[
    ("ancient", "enabled world adopt"),
    ("ancient.register", "count spacing radius least-share inhabited attempts pause-seconds"),
    ("ancient.biomes", "catacomb sunken-shrine observatory"),
    ("ancient.layout", "strata below-y room-finds surface-finds room-traps"),
];

const MOST_SITES: u32 = 10_000;
/// About how much of a disc random circles cover before no more fit.
const PACKING: f64 = 0.5;

pub(crate) fn settings(_: &Location, cx: &Context<'_>, _: &mut Vec<Diagnostic>) -> SiteSettings {
    let defaults = SiteSettings::default();
    let Some(ancient) = cx.config.and_then(|it| it.under("ancient")) else { return defaults };
    let (registry, layout) = (ancient.under("register"), ancient.under("layout"));
    let (register, layout) = (|key| registry?.given(key), |key| layout?.given(key));
    let distance = |key| register(key)?.whole(0..=limits::DISTANCE);
    let most = Budget::MOST;
    let budget = Budget {
        room_finds: layout("room-finds")
            .and_then(|field| field.whole(0..=most.room_finds))
            .unwrap_or(defaults.budget.room_finds),
        surface_finds: layout("surface-finds")
            .and_then(|field| field.whole(0..=most.surface_finds))
            .unwrap_or(defaults.budget.surface_finds),
        room_traps: layout("room-traps")
            .and_then(|field| field.whole(0..=most.room_traps))
            .unwrap_or(defaults.budget.room_traps),
    };
    let pause = register("pause-seconds").and_then(|field| field.number(0.0..=3600.0));
    let adopt = ancient.stated("adopt").map(|list| list.items().into_iter().filter_map(structure));
    let settings = SiteSettings {
        enabled: ancient.given("enabled").and_then(Field::switch).unwrap_or(defaults.enabled),
        world: ancient.given("world").and_then(Field::word).map(str::to_owned),
        count: register("count").and_then(|it| it.whole(0..=MOST_SITES)).unwrap_or(defaults.count),
        spacing: distance("spacing").unwrap_or(defaults.spacing),
        radius: distance("radius").unwrap_or(defaults.radius),
        least_share: register("least-share").and_then(share).unwrap_or(defaults.least_share),
        inhabited: register("inhabited").and_then(Field::duration).unwrap_or(defaults.inhabited),
        attempts: register("attempts")
            .and_then(|field| field.whole(1..=1_000_000))
            .unwrap_or(defaults.attempts),
        pause: pause.map_or(defaults.pause, Duration::from_secs_f64),
        biomes: biomes(ancient.under("biomes"), cx.names, defaults.biomes),
        adopt: adopt.map_or(defaults.adopt, Iterator::collect),
        strata: layout("strata").and_then(|field| field.whole(1..=4)).unwrap_or(defaults.strata),
        below_y: layout("below-y")
            .and_then(|field| field.whole(-2032..=2032))
            .unwrap_or(defaults.below_y),
        budget,
    };
    registry.into_iter().for_each(|section| check_room(section, &settings));
    settings
}

fn share(field: Field<'_>) -> Option<f64> {
    let share = field.chance()?;
    let is_possible = share * Archetype::ALL.len() as f64 <= 1.0;
    if !is_possible {
        field.error("three archetypes cannot each have more than a third").help("Try `20%`");
    }
    is_possible.then_some(share)
}

/// The server does not list its structures, so only the form can be checked.
fn structure(field: Field<'_>) -> Option<String> {
    let written = field.word()?;
    let key = written.to_lowercase();
    let (namespace, path) = key.split_once(':').unwrap_or(("minecraft", &key));
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c))
    };
    if !is_word(namespace) || !is_word(path) {
        field
            .error(format!("{} is no structure's key", quoted(written)))
            .help("Use the name that /locate structure takes, such as `minecraft:ancient_city`");
        return None;
    }
    Some(format!("{namespace}:{path}"))
}

/// A list replaces its archetype's own, and takes its biomes from the others.
fn biomes(
    section: Option<Field<'_>>,
    names: &Names<'_>,
    mut biomes: BTreeMap<String, Archetype>,
) -> BTreeMap<String, Archetype> {
    let mut listed = BTreeMap::new();
    for archetype in Archetype::ALL {
        let key = archetype.name().replace('_', "-");
        let Some(list) = section.and_then(|it| it.stated(&key)) else { continue };
        biomes.retain(|_, it| *it != archetype);
        for field in list.items() {
            for biome in names.biomes(field) {
                if listed.insert(biome.clone(), archetype).is_some_and(|it| it != archetype) {
                    field
                        .error(format!("{} is listed for two archetypes", quoted(&biome)))
                        .help("Take it out of one list");
                }
            }
        }
    }
    biomes.extend(listed);
    biomes
}

fn check_room(section: Field<'_>, settings: &SiteSettings) {
    let across = 2.0 * f64::from(settings.radius) / f64::from(settings.spacing.max(16)) + 1.0;
    let room = (PACKING * across * across).ceil();
    if f64::from(settings.count) > room {
        section
            .warn(format!("about {room} sites fit, not {}", settings.count))
            .help("Raise `radius`, or lower `spacing` or `count`");
    }
}
