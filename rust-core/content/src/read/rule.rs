//! The keys that a placement profile and a template's `generation` share.

use std::collections::BTreeSet;

use quarry_protocol::Environment;

use super::layer::Height;
use crate::names::Names;
use crate::yaml::Field;
use crate::{Flatness, Heightmap, Layer, Placement, Region, limits};

/// The weight of a template that would grow in every chunk.
const CERTAIN_WEIGHT: f64 = 100_000.0;
const MOST_ATTEMPTS: u32 = 16;
const WORLD_EDGE: i32 = 30_000_000;

const ENVIRONMENTS: [(&str, Environment); 7] = [
    ("NORMAL", Environment::Normal),
    ("OVERWORLD", Environment::Normal),
    ("NETHER", Environment::Nether),
    ("THE_NETHER", Environment::Nether),
    ("THE_END", Environment::End),
    ("END", Environment::End),
    ("CUSTOM", Environment::Custom),
];

const HEIGHTMAPS: [(&str, Heightmap); 10] = [
    ("ground", Heightmap::TrueGround),
    ("world-surface", Heightmap::WorldSurface),
    ("surface", Heightmap::WorldSurface),
    ("motion-blocking", Heightmap::MotionBlocking),
    ("motion-blocking-no-leaves", Heightmap::NoLeaves),
    ("no-leaves", Heightmap::NoLeaves),
    ("ocean-floor", Heightmap::OceanFloor),
    ("ocean", Heightmap::OceanFloor),
    ("world-surface-wg", Heightmap::WorldSurface),
    ("ocean-floor-wg", Heightmap::OceanFloor),
];

/// What the files have said so far. Values that depend on several keys are kept apart until the end.
#[derive(Clone)]
pub(super) struct Rule {
    pub enabled: Option<bool>,
    plain: Placement,
    height: Height,
    flatness: Flatness,
    numerator: f64,
    denominator: f64,
}

impl Default for Rule {
    fn default() -> Self {
        let plain = Placement {
            weight: 0.0,
            priority: 0,
            spawn_chance: 1.0,
            attempts: 1,
            probability: 0.0,
            environments: BTreeSet::new(),
            worlds: BTreeSet::new(),
            biomes: BTreeSet::new(),
            layer: Layer::Surface(0..=0),
            y_offset: 0,
            heightmap: Heightmap::default(),
            flatness: None,
            whitelist_ground: BTreeSet::new(),
            blacklist_ground: BTreeSet::new(),
            in_water: true,
            in_lava: false,
            in_void: true,
            min_distance_others: None,
            min_distance_same: 0,
            region: None,
        };
        let flatness = Flatness { radius: 0, max_variance: 0, max_errors: 0 };
        let height = Height::default();
        Self { enabled: None, plain, height, flatness, numerator: 1.0, denominator: 1000.0 }
    }
}

impl Rule {
    /// Takes each key that `section` has, and keeps the rest.
    pub fn overlay(&mut self, section: Field<'_>, names: &Names<'_>) {
        self.enabled = section.given("enabled").and_then(Field::switch).or(self.enabled);
        self.height.overlay(section);
        self.overlay_odds(section);
        self.overlay_lists(section, names);
        self.overlay_land(section);
        self.overlay_region(section);
    }

    /// What it would be for a template that turns it on, unless it says that it is off.
    pub fn if_enabled(&self) -> Option<Placement> {
        Self { enabled: self.enabled.or(Some(true)), ..self.clone() }.placement()
    }

    pub fn placement(self) -> Option<Placement> {
        let probability = (self.numerator / self.denominator).min(1.0);
        let Flatness { radius, max_variance, .. } = self.flatness;
        let stated = Some(self.plain.weight).filter(|&weight| weight > 0.0);
        self.enabled.unwrap_or(false).then(|| Placement {
            weight: stated.unwrap_or(probability * CERTAIN_WEIGHT),
            probability,
            layer: self.height.layer(),
            flatness: (radius > 0 && max_variance > 0).then_some(self.flatness),
            ..self.plain
        })
    }

    fn overlay_odds(&mut self, section: Field<'_>) {
        let plain = &mut self.plain;
        set(&mut plain.weight, section, "weight", weight);
        set(&mut plain.priority, section, "priority", |field| field.whole(i32::MIN..=i32::MAX));
        set(&mut plain.spawn_chance, section, "spawn-chance", Field::chance);
        set(&mut plain.attempts, section, "placement-attempts", attempts);
        if let Some(odds) = section.under("probability") {
            set(&mut self.numerator, odds, "numerator", |field| field.number(0.0..=1e9));
            set(&mut self.denominator, odds, "denominator", |field| field.number(1.0..=1e9));
        }
    }

    fn overlay_lists(&mut self, section: Field<'_>, names: &Names<'_>) {
        let plain = &mut self.plain;
        let environment = |field: Field<'_>| field.choice(&ENVIRONMENTS);
        set_list(&mut plain.environments, section, "environments", environment);
        set_list(&mut plain.worlds, section, "worlds", |field| field.word().map(str::to_lowercase));
        set_list(&mut plain.biomes, section, "biomes", |field| names.biomes(field));
        let blocks = |field: Field<'_>| names.blocks(field, field.word().unwrap_or_default());
        set_list(&mut plain.whitelist_ground, section, "whitelist-ground", blocks);
        set_list(&mut plain.blacklist_ground, section, "blacklist-ground", blocks);
    }

    fn overlay_land(&mut self, section: Field<'_>) {
        let plain = &mut self.plain;
        let distance = |field: Field<'_>| field.whole(0..=limits::DISTANCE);
        set(&mut plain.y_offset, section, "y-offset", |f| {
            f.whole(-limits::HEIGHT..=limits::HEIGHT)
        });
        set(&mut plain.heightmap, section, "heightmap", |field| field.choice(&HEIGHTMAPS));
        set(&mut plain.in_water, section, "spawn-in-water", Field::switch);
        set(&mut plain.in_lava, section, "spawn-in-lava", Field::switch);
        set(&mut plain.in_void, section, "spawn-in-void", Field::switch);
        set(&mut plain.min_distance_same, section, "min-distance-same", distance);
        set(&mut plain.min_distance_others, section, "min-distance-others", |field| {
            distance(field).map(|blocks| (blocks > 0).then_some(blocks))
        });
        if let Some(flatness) = section.under("flatness") {
            let Flatness { radius, max_variance, max_errors } = &mut self.flatness;
            set(radius, flatness, "radius", |field| field.whole(0..=limits::FLATNESS_RADIUS));
            set(max_variance, flatness, "max-variance", |field| field.whole(0..=4096));
            set(max_errors, flatness, "max-errors", |field| field.whole(0..=1_000_000));
        }
    }

    fn overlay_region(&mut self, section: Field<'_>) {
        let Some(field) = section.stated("spawn-region").and_then(Field::section) else { return };
        let inherited = self.plain.region.take();
        if field.pairs().next().is_none() {
            return;
        }
        let whole_world = -WORLD_EDGE..=WORLD_EDGE;
        let mut region =
            inherited.unwrap_or(Region { x: whole_world.clone(), z: whole_world, exclude: false });
        for (range, min, max) in
            [(&mut region.x, "min-x", "max-x"), (&mut region.z, "min-z", "max-z")]
        {
            let end = |key| field.given(key)?.whole(-WORLD_EDGE..=WORLD_EDGE);
            let (a, b) = (end(min).unwrap_or(*range.start()), end(max).unwrap_or(*range.end()));
            *range = a.min(b)..=a.max(b);
        }
        set(&mut region.exclude, field, "exclude", Field::switch);
        self.plain.region = Some(region);
    }
}

fn set<'a, T>(slot: &mut T, section: Field<'a>, key: &str, read: impl Fn(Field<'a>) -> Option<T>) {
    if let Some(value) = section.given(key).and_then(read) {
        *slot = value;
    }
}

/// An empty list is stated too: it lifts the profile's limit.
fn set_list<'a, T: Ord, Values: IntoIterator<Item = T>>(
    slot: &mut BTreeSet<T>,
    section: Field<'a>,
    key: &str,
    read: impl Fn(Field<'a>) -> Values,
) {
    if section.stated(key).is_some() {
        *slot = section.list(key).into_iter().flat_map(read).collect();
    }
}

fn weight(field: Field<'_>) -> Option<f64> {
    let weight = field.number(0.0..=1e9)?;
    if weight == 0.0 {
        field
            .note("a `weight` of 0 is taken from `probability`, so the ruin still grows")
            .help("To stop it, set `enabled: false`");
    }
    Some(weight)
}

fn attempts(field: Field<'_>) -> Option<u32> {
    let written = field.whole(0..=1_000_000)?;
    let attempts = written.clamp(1, MOST_ATTEMPTS);
    if attempts != written {
        field.warn(format!("this counts as {attempts}: attempts go from 1 to {MOST_ATTEMPTS}"));
    }
    Some(attempts)
}
