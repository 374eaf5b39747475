//! What each archetype is made of.

use super::Archetype;
use super::canvas::{Canvas, Cell, Frame, Paint};
use super::monument;
use super::rooms::{self, Room};

pub(super) struct Style {
    pub wall: Paint,
    /// Footings and linings.
    pub rough: Paint,
    /// The courses at the foot and the head of a wall.
    pub trim: Paint,
    pub pillar: Paint,
    pub roof: Paint,
    /// Upside down, with its back to the north.
    pub corbel: Paint,
    /// Rising to the south.
    pub step: Paint,
    /// Each ring of a room, from the altar's out.
    pub paving: [Paint; 3],
    /// The paving from the altar to the middle of each wall.
    pub path: Paint,
    /// What grows or gathers under the roof, and on the floor.
    pub age: [Paint; 2],
    /// One state: the altar, the seal of a descent, and the signal of an inert trap.
    pub detail: Paint,
    /// One state.
    pub find: Paint,
    pub plate: Paint,
    /// Of a trap's dispenser above the feet.
    pub muzzle: i32,
    pub signature: Signature,
    /// What hangs over the altar.
    pub crown: &'static [(Cell, Paint)],
    pub rooms: &'static [Room],
    /// What stands on the tell's paving.
    pub monument: fn(&mut Canvas, Frame),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signature {
    Braziers,
    Flood,
    /// It is the sky's doing, and needs no block.
    Night,
}

pub(super) const fn of(archetype: Archetype) -> &'static Style {
    match archetype {
        Archetype::Catacomb => &CATACOMB,
        Archetype::SunkenShrine => &SHRINE,
        Archetype::Observatory => &OBSERVATORY,
    }
}

const CATACOMB: Style = Style {
    wall: "stone_bricks|stone_bricks|cracked_stone_bricks|tuff_bricks",
    rough: "cobbled_deepslate|cobbled_deepslate|tuff",
    trim: "deepslate_bricks|deepslate_bricks|cracked_deepslate_bricks",
    pillar: "bone_block[axis=y]",
    roof: "deepslate_tiles|deepslate_tiles|cracked_deepslate_tiles",
    corbel: "deepslate_brick_stairs[facing=north,half=top]",
    step: "red_nether_brick_stairs[facing=south]",
    paving: [
        "polished_blackstone_bricks",
        "deepslate_tiles|cracked_deepslate_tiles",
        "polished_deepslate|deepslate_bricks",
    ],
    path: "red_nether_bricks",
    age: ["cobweb", "candle[candles=2]|skeleton_skull[rotation=6]"],
    detail: "chiseled_deepslate",
    find: "suspicious_gravel",
    plate: "stone_pressure_plate",
    muzzle: 1,
    signature: Signature::Braziers,
    crown: &[([0, 5, 0], "iron_chain[axis=y]"), ([0, 4, 0], "crying_obsidian")],
    rooms: &rooms::CATACOMB,
    monument: monument::mausoleum,
};

const SHRINE: Style = Style {
    wall: "prismarine_bricks|prismarine_bricks|prismarine|mossy_stone_bricks",
    rough: "mossy_cobblestone|mossy_stone_bricks|stone_bricks",
    trim: "dark_prismarine",
    pillar: "quartz_pillar[axis=y]",
    roof: "dark_prismarine|dark_prismarine|prismarine",
    corbel: "dark_prismarine_stairs[facing=north,half=top]",
    step: "quartz_stairs[facing=south]",
    paving: ["dark_prismarine", "prismarine_bricks", "mossy_stone_bricks|prismarine"],
    path: "smooth_quartz",
    age: ["air", "seagrass"],
    detail: "waxed_oxidized_chiseled_copper",
    find: "suspicious_sand",
    plate: "warped_pressure_plate",
    // Water would wash the signal's torch away.
    muzzle: 2,
    signature: Signature::Flood,
    crown: &[([0, 5, 0], "iron_chain[axis=y]"), ([0, 4, 0], "sea_lantern")],
    rooms: &rooms::SHRINE,
    monument: monument::pagoda,
};

const OBSERVATORY: Style = Style {
    wall: "cut_sandstone|smooth_sandstone|smooth_sandstone|sandstone",
    rough: "sandstone",
    trim: "waxed_cut_copper|waxed_cut_copper|waxed_exposed_cut_copper",
    pillar: "calcite",
    roof: "blue_concrete|blue_concrete|blue_terracotta|blue_concrete|blue_terracotta|glowstone",
    corbel: "smooth_sandstone_stairs[facing=north,half=top]",
    step: "waxed_cut_copper_stairs[facing=south]",
    paving: [
        "calcite",
        "blue_concrete|blue_concrete|blue_terracotta",
        "blue_terracotta|blue_concrete",
    ],
    path: "yellow_terracotta",
    age: ["cobweb|air", "small_amethyst_bud[facing=up]"],
    detail: "chiseled_red_sandstone",
    find: "suspicious_sand",
    plate: "birch_pressure_plate",
    muzzle: 3,
    signature: Signature::Night,
    crown: &[
        ([0, 5, 0], "iron_chain[axis=y]"),
        ([0, 4, 0], "ochre_froglight[axis=y]"),
        ([-1, 4, 0], "end_rod[facing=west]"),
        ([1, 4, 0], "end_rod[facing=east]"),
        ([0, 4, -1], "end_rod[facing=north]"),
        ([0, 4, 1], "end_rod[facing=south]"),
    ],
    rooms: &rooms::OBSERVATORY,
    monument: monument::dome,
};
