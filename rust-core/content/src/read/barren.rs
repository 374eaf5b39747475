//! Placements that no spot can meet. They load, since a data pack can make any world.

use std::ops::RangeInclusive;

use quarry_protocol::Environment::{self, Custom, End, Nether, Normal};
use quarry_protocol::HORIZON;

use crate::diagnostic::listed;
use crate::names::{Names, short};
use crate::yaml::Field;
use crate::{Layer, Placement, Region};

const WATER: &str = "minecraft:water";
const LAVA: &str = "minecraft:lava";
const NETHER_BIOMES: [&str; 5] =
    ["basalt_deltas", "crimson_forest", "nether_wastes", "soul_sand_valley", "warped_forest"];
const END_BIOMES: [&str; 5] =
    ["end_barrens", "end_highlands", "end_midlands", "small_end_islands", "the_end"];

#[derive(PartialEq, Eq)]
pub(super) struct Fault {
    /// It is shown at the first of these that the file has.
    keys: &'static [&'static str],
    why: String,
    help: &'static str,
}

impl Fault {
    fn new(keys: &'static [&'static str], why: impl Into<String>, help: &'static str) -> Self {
        Self { keys, why: why.into(), help }
    }

    pub fn report(&self, section: Field<'_>) {
        let at = self.keys.iter().find_map(|key| section.given(key)).unwrap_or(section);
        at.warn(format!("this can never match: {}", self.why)).help(self.help);
    }
}

/// For a structure that is `height` blocks high.
pub(super) fn faults(placement: &Placement, height: i32, names: &Names<'_>) -> Vec<Fault> {
    let found = [
        odds(placement),
        biomes(placement, names),
        heights(placement, height),
        sea(placement),
        ground(placement),
        placement.region.as_ref().and_then(region),
    ];
    found.into_iter().flatten().collect()
}

fn odds(placement: &Placement) -> Option<Fault> {
    const HELP: &str = "Raise it, or write `enabled: false` if that is what you want";
    if placement.spawn_chance == 0.0 {
        return Some(Fault::new(&["spawn-chance"], "`spawn-chance` is 0", HELP));
    }
    (placement.weight == 0.0)
        .then(|| Fault::new(&["probability"], "`probability` is 0, and there is no `weight`", HELP))
}

fn allows(placement: &Placement, environment: Environment) -> bool {
    let listed = &placement.environments;
    listed.is_empty() || listed.contains(&environment) || listed.contains(&Custom)
}

fn biomes(placement: &Placement, names: &Names<'_>) -> Option<Fault> {
    let known: Vec<_> = placement.biomes.iter().filter(|it| names.has_biome(it)).collect();
    let is_found = |biome: &&String| match short(biome) {
        name if name.contains(':') => true,
        name if NETHER_BIOMES.contains(&name) => allows(placement, Nether),
        name if END_BIOMES.contains(&name) => allows(placement, End),
        _ => allows(placement, Normal),
    };
    (!known.is_empty() && !known.iter().any(is_found)).then(|| {
        let biomes = listed(known.iter().map(|biome| short(biome)));
        let why = format!("its `environments` have none of the biomes {biomes}");
        let help = "Name biomes of that environment, or write `biomes: []` for all of them";
        Fault::new(&["biomes", "environments"], why, help)
    })
}

/// From the lowest to the highest y at which the game's own worlds can hold a ruin.
fn room(placement: &Placement) -> RangeInclusive<i32> {
    if allows(placement, Normal) {
        -63..=319
    } else if allows(placement, End) {
        0..=255
    } else {
        1..=126
    }
}

fn heights(placement: &Placement, height: i32) -> Option<Fault> {
    if placement.environments.contains(&Custom) {
        return None;
    }
    let (bottom, top) = room(placement).into_inner();
    let (lowest, highest) = match &placement.layer {
        Layer::Fixed(y) => (*y, *y),
        Layer::Surface(band) | Layer::Sky(band) => (bottom + band.start(), top + band.end()),
        Layer::Underground(band) => (bottom - band.end(), top - band.start()),
        Layer::OceanSurface | Layer::Seabed => (bottom, top),
    };
    let fits = bottom <= highest + placement.y_offset
        && (lowest + placement.y_offset).max(bottom) + height - 1 <= top;
    (!fits).then(|| {
        let why = format!("the ruin would not lie between y {bottom} and {top}, as it must there");
        let help =
            "Change `layer`, `y-band` or `y-offset`, unless a data pack makes the world taller";
        Fault::new(&["y-band", "y-offset", "layer", "y"], why, help)
    })
}

fn sea(placement: &Placement) -> Option<Fault> {
    let needs_sea = matches!(placement.layer, Layer::OceanSurface | Layer::Seabed);
    (needs_sea && !allows(placement, Normal)).then(|| {
        let help = "Add `NORMAL` to them, or choose another `layer`";
        Fault::new(&["layer", "y", "environments"], "its `environments` have no sea", help)
    })
}

fn ground(placement: &Placement) -> Option<Fault> {
    const KEYS: &[&str] = &["whitelist-ground", "blacklist-ground"];
    let Placement { whitelist_ground: white, blacklist_ground: black, layer, .. } = placement;
    let is_surface = matches!(layer, Layer::Surface(_));
    let is_barred = |block: &String| {
        black.contains(block)
            || is_surface
                && (block == WATER && !placement.in_water || block == LAVA && !placement.in_lava)
    };
    if !white.is_empty() && white.iter().all(is_barred) {
        let help = "Look at `blacklist-ground`, `spawn-in-water` and `spawn-in-lava`";
        return Some(Fault::new(KEYS, "every block of `whitelist-ground` is ruled out", help));
    }
    let bars_water = black.contains(WATER) || !white.is_empty() && !white.contains(WATER);
    (*layer == Layer::OceanSurface && bars_water).then(|| {
        Fault::new(KEYS, "the ground of `ocean-surface` is water", "Let the ground lists allow it")
    })
}

fn region(Region { x, z, exclude }: &Region) -> Option<Fault> {
    let is_whole = |side: &RangeInclusive<i32>| side.contains(&-HORIZON) && side.contains(&HORIZON);
    let (why, help) = match exclude {
        true if is_whole(x) && is_whole(z) => (
            "`spawn-region` excludes the whole world",
            "Give it `min-x`, `max-x`, `min-z` and `max-z`",
        ),
        false if x.start() == x.end() || z.start() == z.end() => {
            ("`spawn-region` has no area", "Widen it, or remove it for the whole world")
        }
        _ => return None,
    };
    Some(Fault::new(&["spawn-region"], why, help))
}
