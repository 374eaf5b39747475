//! The procedural builders, judged only by the blocks and points that they give out.

mod buried;
mod fights;
mod land;
mod supports;
mod variety;
mod walk;

use std::ops::Deref;
use std::sync::LazyLock;

use land::{Form, Land};
use quarry_structure::builder::{Builder, Built, Goal, Guard};

/// Set `QUARRY_BUILDER_SEEDS` to search further.
const SEEDS: u64 = 14;
const BIOMES: [&str; 14] = [
    "minecraft:plains",
    "minecraft:desert",
    "minecraft:snowy_plains",
    "minecraft:jungle",
    "minecraft:swamp",
    "minecraft:savanna",
    "minecraft:badlands",
    "minecraft:taiga",
    "minecraft:cherry_grove",
    "minecraft:warm_ocean",
    "minecraft:warped_forest",
    "minecraft:soul_sand_valley",
    "minecraft:basalt_deltas",
    "pack:unheard_of",
];

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let seeds = std::env::var("QUARRY_BUILDER_SEEDS").map(|text| text.parse().expect("a number"));
    let sample = |builder: Builder, seed: u64| {
        let biome = BIOMES[seed as usize % BIOMES.len()];
        Sample::new(builder, seed, biome, builder.build(seed, Some(biome)))
    };
    let seeds = 0..seeds.unwrap_or(SEEDS);
    seeds.flat_map(|seed| Builder::ALL.map(|builder| sample(builder, seed))).collect()
});

struct Sample {
    builder: Builder,
    seed: u64,
    biome: &'static str,
    label: String,
    built: Built,
    land: Land,
}

impl Deref for Sample {
    type Target = Land;

    fn deref(&self) -> &Land {
        &self.land
    }
}

impl Sample {
    fn new(builder: Builder, seed: u64, biome: &'static str, built: Built) -> Self {
        let (ground, above) = match builder {
            Builder::Isle => (i32::MIN, "air"),
            Builder::Cistern => (i32::MAX, "air"),
            Builder::Sanctum => (built.depth, "water"),
            _ => (built.depth, "air"),
        };
        let land = Land::new(built.structure.clone(), ground, above);
        let label = format!("{builder:?}, seed {seed}, {biome}");
        Self { builder, seed, biome, label, built, land }
    }

    fn guards(&self) -> impl Iterator<Item = &Guard> {
        let boss = if let Goal::Gate(boss) = &self.built.goal { Some(boss) } else { None };
        self.built.guards.iter().chain(boss)
    }
}

/// Runs `faults` on every sample, and fails with the first few that it finds.
fn check(faults: impl Fn(&Sample) -> Vec<String>) {
    let first = |sample: &Sample| Some(format!("{}: {}", sample.label, faults(sample).first()?));
    let found: Vec<_> = SAMPLES.iter().filter_map(first).collect();
    assert!(
        found.is_empty(),
        "{} ruins have faults: {:#?}",
        found.len(),
        &found[..found.len().min(25)]
    );
}
