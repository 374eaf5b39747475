//! The styles of the sea, the deep, the Nether and the End.

use super::super::masonry::*;
use super::{Bed, Style, mentions};

const WEED: &[&str] = &["seagrass", "seagrass", "kelp"];
const REEF: &[&str] = &[
    "seagrass",
    "tube_coral[waterlogged=true]",
    "fire_coral_fan[waterlogged=true]",
    "horn_coral[waterlogged=true]",
    "brain_coral_fan[waterlogged=true]",
    "sea_pickle[pickles=3,waterlogged=true]",
];
const RACK: Bed = ("netherrack", &[]);
const CRIMSON_BED: Bed = ("crimson_nylium", &["crimson_roots", "crimson_roots", "crimson_fungus"]);
const WARPED_BED: Bed = ("warped_nylium", &["warped_roots", "nether_sprouts", "warped_fungus"]);

const SEA: Style = Style {
    wall: &[MOSSY_BRICK, PRISMARINE, PRISMARINE_BRICK, PRISMARINE_BRICK],
    rough: &[MOSSY_COBBLE, COBBLE, PRISMARINE],
    trim: &[DARK_PRISMARINE],
    paving: &[MOSSY_COBBLE, MOSSY_BRICK, BRICK, BRICK.or("cracked_stone_bricks")],
    roof: &[PRISMARINE, PRISMARINE_BRICK],
    soil: &[("clay", WEED), ("tuff", WEED), ("andesite", WEED)],
    carved: "sea_lantern",
    leaves: "mossy_cobblestone",
    drift: Some(("seagrass", 0.25)),
    submerged: true,
    ..Style::DEEP
};

const WARM_SEA: Style = Style {
    wall: &[PRISMARINE, SANDSTONE, SANDSTONE.or("cut_sandstone"), SMOOTH_SANDSTONE],
    rough: &[SANDSTONE, SANDSTONE, PRISMARINE],
    paving: &[PRISMARINE, PRISMARINE_BRICK, SANDSTONE.or("cut_sandstone")],
    soil: &[("smooth_sandstone", REEF)],
    drift: Some(("fire_coral_fan[waterlogged=true]", 0.25)),
    ..SEA
};

const NETHER: Style = Style {
    wall: &[
        BLACKSTONE.or("smooth_basalt"),
        BLACKSTONE,
        BLACK_BRICK,
        BLACK_BRICK,
        BLACK_BRICK.or("cracked_polished_blackstone_bricks"),
    ],
    rough: &[BLACKSTONE.or("smooth_basalt"), BLACKSTONE, BLACKSTONE],
    trim: &[RED_NETHER_BRICK],
    paving: &[BLACKSTONE.or("smooth_basalt"), BLACKSTONE.or("polished_basalt"), POLISHED_BLACK],
    roof: &[NETHER_BRICK, NETHER_BRICK, NETHER_BRICK.or("cracked_nether_bricks")],
    wood: &[CRIMSON],
    soil: &[CRIMSON_BED, RACK, RACK, RACK],
    track: &["soul_soil"],
    carved: "chiseled_polished_blackstone",
    log: "polished_basalt",
    leaves: "nether_wart_block",
    brush: None,
    marble: None,
    lantern: "lantern",
    drift: None,
    vines: 0.0,
    submerged: false,
    natives: &[],
};

impl Style {
    pub const DEEP: Self = Self {
        wall: &[SLATE, SLATE_BRICK, SLATE_BRICK, SLATE_BRICK.or("cracked_deepslate_bricks")],
        rough: &[SLATE, TUFF, MOSSY_COBBLE],
        trim: &[POLISHED_TUFF, TUFF_BRICK],
        paving: &[MOSSY_BRICK, BRICK, POLISHED_ANDESITE, BRICK.or("cracked_stone_bricks")],
        roof: &[SLATE_TILE],
        wood: &[SPRUCE],
        soil: &[("moss_block", &["moss_carpet", "fern", "short_grass"])],
        track: &["coarse_dirt"],
        carved: "chiseled_tuff_bricks",
        log: "spruce_log",
        leaves: "azalea_leaves[persistent=true]",
        ..NETHER
    };

    pub const END: Self = Self {
        wall: &[END_BRICK.or("end_stone"), END_BRICK, END_BRICK, END_BRICK],
        rough: &[BLACKSTONE.or("crying_obsidian"), BLACKSTONE, BLACKSTONE, POLISHED_BLACK],
        trim: &[PURPUR],
        paving: &[END_BRICK],
        roof: &[PURPUR],
        wood: &[WARPED],
        soil: &[("end_stone", &[])],
        track: &["end_stone_bricks"],
        carved: "pearlescent_froglight",
        log: "purpur_pillar",
        leaves: "amethyst_block",
        lantern: "soul_lantern",
        ..NETHER
    };

    pub fn of_sea(biome: &str) -> Self {
        if mentions(biome, &["warm", "lukewarm"]) { WARM_SEA } else { SEA }
    }

    pub fn of_nether(biome: &str) -> Self {
        let cold = Self {
            trim: &[POLISHED_SLATE],
            roof: &[DARK_PRISMARINE],
            lantern: "soul_lantern",
            ..NETHER
        };
        if mentions(biome, &["warped"]) {
            let soil = &[WARPED_BED];
            Self { soil, wood: &[WARPED], leaves: "warped_wart_block", ..cold }
        } else if mentions(biome, &["soul"]) {
            Self { soil: &[("soul_soil", &[])], leaves: "bone_block", ..cold }
        } else if mentions(biome, &["basalt"]) {
            Self { soil: &[("basalt", &[]), ("blackstone", &[])], leaves: "basalt", ..NETHER }
        } else if mentions(biome, &["crimson"]) {
            Self { soil: &[CRIMSON_BED], ..NETHER }
        } else {
            NETHER
        }
    }
}
