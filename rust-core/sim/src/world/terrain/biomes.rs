//! The Overworld's biomes: their soil, and what grows on it.

#[derive(Clone, Copy, Debug)]
pub(super) struct Biome {
    pub name: &'static str,
    pub top: &'static str,
    pub soil: &'static str,
    /// The wood, and the share of five-block squares that have a tree.
    pub trees: (&'static str, f64),
    /// What stands on the ground, and the share of blocks that have one of them.
    pub plants: (&'static [&'static str], f64),
    pub snowy: bool,
}

const GRASS: &str = "grass_block[snowy=false]";
const MEADOW: &[&str] = &["short_grass", "short_grass", "tall_grass", "poppy", "dandelion"];
const WOODLAND: &[&str] = &["short_grass", "lilac", "brown_mushroom", "lily_of_the_valley"];
const NORTHERN: &[&str] = &["fern", "large_fern", "sweet_berry_bush[age=3]", "short_grass"];
const TROPICAL: &[&str] = &["fern", "short_grass", "short_grass", "bamboo", "melon"];
const DRY: &[&str] = &["dead_bush", "cactus[age=0]"];

const fn grassy(name: &'static str, trees: (&'static str, f64), plants: &'static [&str]) -> Biome {
    Biome { name, top: GRASS, soil: "dirt", trees, plants: (plants, 0.2), snowy: false }
}

const fn bare(name: &'static str, top: &'static str, soil: &'static str) -> Biome {
    Biome { name, top, soil, trees: ("oak", 0.0), plants: (DRY, 0.0), snowy: false }
}

const fn frozen(biome: Biome) -> Biome {
    Biome { snowy: true, plants: (DRY, 0.0), ..biome }
}

const fn snowed(name: &'static str, trees: f64) -> Biome {
    frozen(Biome { top: "grass_block[snowy=true]", ..grassy(name, ("spruce", trees), NORTHERN) })
}

const PLAINS: Biome = grassy("plains", ("oak", 0.005), MEADOW);
const FOREST: Biome = grassy("forest", ("oak", 0.7), WOODLAND);
const TAIGA: Biome = grassy("taiga", ("spruce", 0.6), NORTHERN);
const SAVANNA: Biome = grassy("savanna", ("acacia", 0.08), MEADOW);
const DESERT: Biome = Biome { plants: (DRY, 0.01), ..bare("desert", "sand", "sandstone") };
const BADLANDS: Biome =
    Biome { plants: (DRY, 0.01), ..bare("badlands", "red_sand", "orange_terracotta") };

/// From cold to hot, and in each row from dry to wet.
pub(super) const INLAND: [[Biome; 4]; 5] = [
    [
        snowed("snowy_plains", 0.005),
        snowed("snowy_plains", 0.005),
        snowed("snowy_taiga", 0.6),
        snowed("snowy_taiga", 0.6),
    ],
    [
        PLAINS,
        FOREST,
        TAIGA,
        Biome { top: "podzol[snowy=false]", name: "old_growth_spruce_taiga", ..TAIGA },
    ],
    [
        grassy("flower_forest", ("oak", 0.3), MEADOW),
        PLAINS,
        grassy("birch_forest", ("birch", 0.7), WOODLAND),
        grassy("dark_forest", ("dark_oak", 0.95), WOODLAND),
    ],
    [SAVANNA, PLAINS, FOREST, grassy("jungle", ("jungle", 0.9), TROPICAL)],
    [DESERT, DESERT, SAVANNA, BADLANDS],
];

/// Each from cold to hot.
pub(super) const UPLAND: [Biome; 5] = [
    frozen(bare("snowy_slopes", "snow_block", "stone")),
    grassy("windswept_hills", ("spruce", 0.03), MEADOW),
    grassy("meadow", ("birch", 0.003), MEADOW),
    grassy("cherry_grove", ("cherry", 0.3), &["pink_petals", "short_grass"]),
    BADLANDS,
];
pub(super) const OCEAN: [Biome; 5] = [
    frozen(bare("frozen_ocean", "gravel", "stone")),
    bare("cold_ocean", "gravel", "stone"),
    bare("ocean", "gravel", "stone"),
    bare("lukewarm_ocean", "sand", "sandstone"),
    bare("warm_ocean", "sand", "sandstone"),
];
pub(super) const DEEP_OCEAN: [&str; 5] =
    ["deep_frozen_ocean", "deep_cold_ocean", "deep_ocean", "deep_lukewarm_ocean", "warm_ocean"];

/// Each as it is in the cold, and elsewhere.
pub(super) const PEAKS: [Biome; 2] =
    [frozen(bare("frozen_peaks", "packed_ice", "stone")), bare("stony_peaks", "stone", "calcite")];
pub(super) const RIVER: [Biome; 2] =
    [frozen(bare("frozen_river", "gravel", "dirt")), bare("river", "sand", "clay")];
pub(super) const BEACH: [Biome; 2] =
    [frozen(bare("snowy_beach", "sand", "sandstone")), bare("beach", "sand", "sandstone")];
pub(super) const SWAMP: Biome = grassy("swamp", ("oak", 0.2), &["blue_orchid", "short_grass"]);
