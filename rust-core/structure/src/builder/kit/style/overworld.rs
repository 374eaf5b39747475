//! The styles of the Overworld's surface and sky.

use super::super::masonry::*;
use super::{Bed, Style, mentions};

const GRASS: Bed = (
    "grass_block",
    &["short_grass", "short_grass", "short_grass", "short_grass", "fern", "poppy", "oxeye_daisy"],
);
const FERNS: &[&str] = &["fern", "short_grass"];
const SCRUB: &[&str] = &["dead_bush"];

const CALCITE: Family = DIORITE.or("calcite");
const MARBLE: &[Family] = &[DIORITE, CALCITE, CALCITE, POLISHED_DIORITE];

const TEMPERATE: Style = Style {
    marble: Some(MARBLE),
    wall: &[MOSSY_COBBLE, MOSSY_BRICK, BRICK, BRICK, BRICK.or("cracked_stone_bricks"), ANDESITE],
    rough: &[MOSSY_COBBLE, MOSSY_COBBLE, COBBLE, TUFF],
    trim: &[POLISHED_SLATE, SLATE_BRICK],
    paving: &[MOSSY_COBBLE, COBBLE, ANDESITE, POLISHED_ANDESITE, STONE],
    roof: &[GRANITE, CLAY_BRICK, CLAY_BRICK],
    wood: &[SPRUCE],
    soil: &[("moss_block", FERNS), GRASS, GRASS, GRASS, GRASS, ("coarse_dirt", FERNS)],
    track: &["rooted_dirt", "coarse_dirt", "packed_mud"],
    carved: "chiseled_stone_bricks",
    log: "oak_log",
    brush: None,
    leaves: "azalea_leaves[persistent=true]",
    lantern: "lantern",
    drift: Some(("moss_carpet", 0.25)),
    vines: 0.04,
    submerged: false,
    natives: &[],
};

const TAIGA: Style = Style {
    log: "spruce_log",
    roof: &[DARK_OAK, DARK_OAK, SPRUCE],
    soil: &[("podzol", FERNS), ("grass_block", FERNS), ("grass_block", FERNS)],
    leaves: "spruce_leaves[persistent=true]",
    vines: 0.01,
    ..TEMPERATE
};

const SNOWY: Style = Style {
    wall: &[COBBLE, ANDESITE, BRICK, BRICK, BRICK.or("cracked_stone_bricks")],
    rough: &[SLATE, SLATE, TUFF],
    paving: &[COBBLE, ANDESITE, POLISHED_ANDESITE, STONE],
    roof: &[SLATE_TILE, SLATE_TILE, SLATE],
    soil: &[("snow_block", &["snow"])],
    drift: Some(("snow", 0.6)),
    vines: 0.0,
    natives: &[("skeleton", "stray")],
    ..TAIGA
};

const JUNGLY: Style = Style {
    marble: None,
    trim: &[POLISHED_TUFF, TUFF_BRICK],
    wall: &[MOSSY_COBBLE, MOSSY_COBBLE, MOSSY_BRICK, MOSSY_BRICK, BRICK.or("cracked_stone_bricks")],
    roof: &[DARK_PRISMARINE],
    wood: &[JUNGLE],
    soil: &[("moss_block", FERNS), ("grass_block", FERNS), ("grass_block", FERNS)],
    log: "jungle_log",
    leaves: "jungle_leaves[persistent=true]",
    drift: Some(("moss_carpet", 0.42)),
    vines: 0.12,
    ..TEMPERATE
};

const SWAMPY: Style = Style {
    trim: &[MUD_BRICK],
    roof: &[DARK_OAK],
    wood: &[DARK_OAK],
    log: "dark_oak_log",
    leaves: "mangrove_leaves[persistent=true]",
    natives: &[("skeleton", "bogged")],
    ..JUNGLY
};

const DESERT: Style = Style {
    marble: None,
    brush: Some("smooth_sandstone"),
    wall: &[SMOOTH_SANDSTONE, SANDSTONE, SANDSTONE.or("cut_sandstone"), SANDSTONE],
    rough: &[SANDSTONE, SANDSTONE, MUD_BRICK],
    trim: &[SMOOTH_RED_SANDSTONE, RED_SANDSTONE.or("cut_red_sandstone")],
    paving: &[MUD_BRICK, MUD_BRICK.or("packed_mud"), SANDSTONE.or("cut_sandstone")],
    roof: &[GRANITE.or("terracotta"), GRANITE, CLAY_BRICK],
    wood: &[JUNGLE],
    soil: &[("smooth_sandstone", &[])],
    track: &["packed_mud", "packed_mud", "sandstone"],
    carved: "chiseled_sandstone",
    log: "stripped_jungle_log",
    leaves: "acacia_leaves[persistent=true]",
    drift: None,
    vines: 0.0,
    natives: &[("zombie", "husk")],
    ..TEMPERATE
};

const BADLANDS: Style = Style {
    wall: &[SMOOTH_RED_SANDSTONE, RED_SANDSTONE, RED_SANDSTONE.or("cut_red_sandstone")],
    rough: &[GRANITE, GRANITE.or("terracotta")],
    trim: &[SMOOTH_SANDSTONE, SANDSTONE.or("cut_sandstone")],
    roof: &[DARK_OAK],
    wood: &[DARK_OAK],
    soil: &[("terracotta", SCRUB), ("smooth_red_sandstone", &[]), ("smooth_red_sandstone", &[])],
    carved: "chiseled_red_sandstone",
    brush: Some("terracotta"),
    log: "dark_oak_log",
    ..DESERT
};

const SAVANNA: Style = Style {
    wall: &[MUD_BRICK.or("packed_mud"), MUD_BRICK, MUD_BRICK, GRANITE],
    rough: &[GRANITE, COBBLE, ANDESITE],
    trim: &[SMOOTH_SANDSTONE, SANDSTONE.or("cut_sandstone")],
    paving: &[COBBLE, ANDESITE, STONE],
    roof: &[ACACIA],
    wood: &[ACACIA],
    soil: &[("coarse_dirt", SCRUB), ("grass_block", &["short_grass"]), GRASS, GRASS],
    track: TEMPERATE.track,
    log: "acacia_log",
    brush: None,
    natives: &[],
    ..DESERT
};

impl Style {
    pub fn of_land(biome: &str) -> Self {
        let is = |words| mentions(biome, words);
        if is(&["cherry"]) {
            Self { leaves: "cherry_leaves[persistent=true]", log: "cherry_log", ..TEMPERATE }
        } else if is(&["snowy", "frozen", "ice", "jagged"]) || biome == "minecraft:grove" {
            SNOWY
        } else if is(&["badlands", "mesa"]) {
            BADLANDS
        } else if is(&["desert", "beach", "dunes"]) {
            DESERT
        } else if is(&["savanna"]) {
            SAVANNA
        } else if is(&["swamp", "marsh"]) {
            SWAMPY
        } else if is(&["jungle", "rainforest"]) {
            JUNGLY
        } else if is(&["taiga", "windswept", "stony", "dark", "pale"]) {
            TAIGA
        } else if is(&["nether", "crimson", "warped", "soul", "basalt"]) {
            Self::of_nether(biome)
        } else if is(&["end"]) {
            Self::END
        } else {
            TEMPERATE
        }
    }

    /// White stone, on the rock and soil of the land below.
    pub fn aloft(self) -> Self {
        Self {
            wall: MARBLE,
            trim: &[QUARTZ],
            roof: &[PRISMARINE, PRISMARINE_BRICK],
            carved: "chiseled_quartz_block",
            ..self
        }
    }
}
