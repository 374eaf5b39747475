//! The `generation` section of `config.yml`.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::diagnostic::quoted;
use crate::text::id_meant;
use crate::yaml::Field;
use crate::{Generation, Live, limits};

const HOUR_SECONDS: f64 = 3600.0;
const LEAST_INTERVAL: Duration = Duration::from_secs(1);
const LEAST_REGION_SIZE: u32 = 16;
const MOST_LIVE_RADIUS: u32 = 4096;

/// What became of a template.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Grows,
    /// It has no placement.
    Idle,
    Broken,
}

/// `templates` has every id in the folder.
pub(super) fn read(section: Field<'_>, templates: &BTreeMap<String, Standing>) -> Generation {
    let defaults = Generation::default();
    let enabled = section.given("enabled").and_then(Field::switch).unwrap_or(defaults.enabled);
    let Some(director) = section.under("director") else {
        return Generation { enabled, ..defaults };
    };
    let switch = |key| director.given(key).and_then(Field::switch);
    let density = |key| director.under("density")?.given(key);
    let distance = |field: Field<'_>| field.whole(0..=limits::DISTANCE);
    // A bad value is most often a way to say "never", and a ruin that has faded does not come back.
    let regen = director.given("regen-hours").map_or(defaults.regen, |field| {
        field.number(0.0..=876_000.0).map(|hours| Duration::from_secs_f64(hours * HOUR_SECONDS))
    });
    Generation {
        enabled,
        director: switch("enabled").unwrap_or(defaults.director),
        notify_admins: switch("notify-admins").unwrap_or(defaults.notify_admins),
        chunk_chance: director
            .given("chunk-chance")
            .and_then(|field| field.whole(0..=1_000_000_000))
            .unwrap_or(defaults.chunk_chance),
        live: match director.under("live") {
            Some(section) => defaults.live.and_then(|defaults| live(section, &defaults)),
            None => defaults.live,
        },
        region_size: density("region-size").and_then(region_size).unwrap_or(defaults.region_size),
        max_per_region: density("max-per-region")
            .and_then(|field| field.whole(0..=1_000_000))
            .unwrap_or(defaults.max_per_region),
        min_spacing: density("min-spacing").and_then(distance).unwrap_or(defaults.min_spacing),
        regen: regen.filter(|delay| !delay.is_zero()),
        weights: weights(director, templates),
    }
}

fn live(section: Field<'_>, defaults: &Live) -> Option<Live> {
    let radius = |key| section.given(key)?.whole(0..=MOST_LIVE_RADIUS);
    let (near, far) = (*defaults.radius.start(), *defaults.radius.end());
    let radius = match (radius("min-radius"), radius("max-radius")) {
        (Some(a), Some(b)) => a.min(b)..=a.max(b),
        (Some(near), None) => near..=far.max(near),
        (None, Some(far)) => near.min(far)..=far,
        (None, None) => near..=far,
    };
    let live = Live {
        interval: section.given("interval").and_then(interval).unwrap_or(defaults.interval),
        chance: section.given("chance").and_then(Field::chance).unwrap_or(defaults.chance),
        radius,
    };
    section.given("enabled").and_then(Field::switch).unwrap_or(true).then_some(live)
}

fn interval(field: Field<'_>) -> Option<Duration> {
    let interval = field.duration()?;
    if interval < LEAST_INTERVAL {
        field
            .warn("`interval` is raised to 1s, the least")
            .help("To stop it, set `enabled: false`");
    }
    Some(interval.max(LEAST_INTERVAL))
}

fn region_size(field: Field<'_>) -> Option<u32> {
    let size = field.whole(0..=limits::DISTANCE)?;
    if size < LEAST_REGION_SIZE {
        field.warn(format!("`region-size` is raised to {LEAST_REGION_SIZE}, the least"));
    }
    Some(size.max(LEAST_REGION_SIZE))
}

/// An entry for an unknown template stays, since an empty list would let every template compete.
fn weights(director: Field<'_>, templates: &BTreeMap<String, Standing>) -> BTreeMap<String, f64> {
    let mut weights = BTreeMap::new();
    for entry in director.list("weights") {
        let Some((field, weight)) = entry.weighted("template") else { continue };
        let Some(written) = field.word() else { continue };
        let id = id_meant(written, templates.keys());
        match templates.get(&id) {
            None => {
                field
                    .error(format!("there is no template {}", quoted(written)))
                    .suggest(written, templates.keys().map(String::as_str));
            }
            Some(Standing::Idle) => {
                field
                    .warn(format!("{} does not grow, whatever its weight", quoted(written)))
                    .help("Give it a `generation.profile` in its template.yml");
            }
            Some(Standing::Grows | Standing::Broken) => {}
        }
        if weights.insert(id, weight).is_some() {
            field.error(format!("the template {} is repeated", quoted(written)));
        }
    }
    weights
}
