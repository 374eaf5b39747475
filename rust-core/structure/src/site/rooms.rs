//! The pools of rooms. A chamber has eight bays, two in each wall, and a room says what is in them.

use std::ops::RangeInclusive;

use super::canvas::Paint;

pub(super) type Room = &'static [Fitting];

/// As in the north wall: how far from its middle, at what heights, how far north, and of what.
pub(super) type Fitting = (RangeInclusive<i32>, RangeInclusive<i32>, i32, Paint);

const BOTH: RangeInclusive<i32> = 2..=3;
const INNER: RangeInclusive<i32> = 2..=2;
const OUTER: RangeInclusive<i32> = 3..=3;
/// In the wall.
const NICHE: i32 = 5;
/// Against it.
const FRONT: i32 = 4;

const POT: Paint = "decorated_pot[facing=south]|decorated_pot[facing=south]|air";
const REMAINS: Paint = "skeleton_skull[rotation=8]|candle[candles=3]|cobweb|air";

pub(super) const CATACOMB: [Room; 4] = [
    // The ossuary.
    &[
        (BOTH, 0..=4, NICHE, "bone_block[axis=z]"),
        (BOTH, 1..=1, NICHE, REMAINS),
        (BOTH, 3..=3, NICHE, REMAINS),
    ],
    // The tombs.
    &[
        (BOTH, 0..=0, FRONT, "chiseled_tuff_bricks"),
        (BOTH, 1..=1, FRONT, "smooth_quartz_slab|smooth_quartz_slab|smooth_quartz_slab|air"),
        (BOTH, 2..=2, NICHE, "red_candle[candles=3,lit=true]|red_candle[candles=2]"),
        (BOTH, 3..=3, NICHE, "stone_brick_stairs[facing=north,half=top]"),
    ],
    // The hall of urns.
    &[
        (BOTH, 1..=1, NICHE, POT),
        (BOTH, 2..=2, NICHE, "chiseled_tuff"),
        (BOTH, 3..=3, NICHE, "flower_pot|potted_dead_bush|cobweb"),
    ],
    // The chantry.
    &[
        (BOTH, 0..=0, FRONT, "dark_oak_stairs[facing=north]"),
        (OUTER, 1..=4, NICHE, "red_nether_bricks"),
        (INNER, 4..=4, FRONT, "red_wall_banner[facing=south]|black_wall_banner[facing=south]"),
        (INNER, 1..=1, NICHE, "candle[candles=4,lit=true]"),
    ],
];

/// Water stands two blocks deep. No pot is in it, or draining would put a broken one back.
pub(super) const SHRINE: [Room; 4] = [
    // The hall of offerings.
    &[
        (BOTH, 0..=1, FRONT, "chiseled_stone_bricks|mossy_stone_bricks"),
        (BOTH, 2..=2, FRONT, "decorated_pot[facing=south]|cyan_candle[candles=3,lit=true]|air"),
    ],
    // The drowned garden.
    &[
        (BOTH, 0..=4, NICHE, "moss_block|moss_block|mossy_cobblestone"),
        (OUTER, 0..=1, FRONT, "moss_block"),
        (OUTER, 2..=2, FRONT, "flowering_azalea|azalea|moss_carpet"),
        (INNER, 0..=0, FRONT, "seagrass"),
        (INNER, 4..=4, NICHE, "verdant_froglight[axis=y]"),
    ],
    // The gallery of lamps.
    &[
        (BOTH, 1..=1, NICHE, "sea_lantern"),
        (BOTH, 2..=3, NICHE, "air"),
        (INNER, 2..=2, NICHE, "prismarine_wall"),
        (INNER, 3..=3, NICHE, "soul_lantern"),
    ],
    // The sluices.
    &[
        (BOTH, 2..=3, NICHE, "waxed_weathered_copper_grate"),
        (BOTH, 4..=4, NICHE, "waxed_exposed_cut_copper"),
        (BOTH, 1..=1, NICHE, "waxed_exposed_cut_copper"),
        (OUTER, 0..=0, FRONT, "clay|mud"),
    ],
];

pub(super) const OBSERVATORY: [Room; 4] = [
    // The library.
    &[
        (BOTH, 0..=4, NICHE, "bookshelf|bookshelf|bookshelf|spruce_planks"),
        (INNER, 0..=0, FRONT, "lectern[facing=south]|air|air"),
    ],
    // The workshop.
    &[
        (BOTH, 0..=0, FRONT, "cartography_table|stripped_spruce_log[axis=x]|spruce_planks"),
        (BOTH, 1..=1, FRONT, "lightning_rod[facing=up]|candle[candles=2,lit=true]|air"),
        (BOTH, 2..=3, NICHE, "waxed_copper_grate"),
    ],
    // The lens room.
    &[
        (BOTH, 0..=0, NICHE, "amethyst_block"),
        (BOTH, 1..=1, NICHE, "amethyst_cluster[facing=up]|large_amethyst_bud[facing=up]"),
        (BOTH, 2..=2, NICHE, "air"),
        (BOTH, 3..=3, NICHE, "purple_stained_glass"),
    ],
    // The chart room.
    &[
        (
            BOTH,
            1..=3,
            NICHE,
            "blue_glazed_terracotta[facing=south]|blue_concrete|light_blue_terracotta",
        ),
        (OUTER, 0..=0, FRONT, POT),
    ],
];
