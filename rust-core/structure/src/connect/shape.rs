//! What a block is to its neighbours.

use crate::{BlockState, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    /// Also a cell where the terrain stays.
    #[default]
    Air,
    Cube,
    /// A whole cube that nothing joins, such as leaves.
    Aloof,
    Fence,
    NetherFence,
    Pane,
    Wall,
    Gate(Side),
    Stairs {
        facing: Side,
        is_top: bool,
    },
    /// One that is not half of a pair.
    Chest(Side),
    Door {
        is_upper: bool,
    },
    TallPlant {
        is_upper: bool,
    },
    /// Grass, podzol or mycelium, which look white under snow.
    Turf,
    Snow,
    Wire,
    /// Wire joins it on any side, or only along the axis of this one.
    Power(Option<Side>),
    Tripwire,
    Chorus,
    Vine,
    Other,
}

/// A block that has one of these as the last word of its name is less than a cube.
const PARTIAL: &str = "anvil azalea bamboo banner bed beetroots bell blossom bluet bud bush cactus \
    cake campfire candle carpet carrots cauldron chain chest cluster cobweb cocoa conduit coral \
    cornflower daisy dandelion allium dripleaf dripstone egg fan farmland fern fire flower frame \
    fungus gateway grass grindstone head hook hopper kelp ladder lantern lava lectern lichen light \
    litter mushroom orchid pad path petals pickle plant poppy portal pot potatoes propagule rail \
    rod roots rose sapling scaffolding seagrass sensor shrieker sign skull slab sprouts stand stem \
    stonecutter table torch trapdoor tulip valley vein vines wart water wheat cane column \
    clump crop eyeblossom frogspawn ghast moss shelf spike statue torchflower void wildflowers";
/// The cubes among those.
const CUBES: &str = "sea_lantern jack_o_lantern crafting_table cartography_table fletching_table \
    smithing_table mushroom_stem crimson_stem warped_stem muddy_mangrove_roots";

impl Shape {
    pub fn of(state: &BlockState) -> Self {
        let id = state.id();
        let (is, last) = (|key, value| state.property(key) == Some(value), id.rsplit('_').next());
        let facing = state.facing().unwrap_or(Side::North);
        let is_upper = is("half", "upper");
        match (id, last.unwrap_or(id)) {
            _ if state.is_air() => Self::Air,
            ("nether_brick_fence", _) => Self::NetherFence,
            (_, "fence") => Self::Fence,
            (_, "pane" | "bars") => Self::Pane,
            (_, "wall") => Self::Wall,
            (_, "gate") => Self::Gate(facing),
            (_, "stairs") => Self::Stairs { facing, is_top: is("half", "top") },
            (_, "chest") if is("type", "single") => Self::Chest(facing),
            (_, "door") => Self::Door { is_upper },
            _ if is_upper || is("half", "lower") => Self::TallPlant { is_upper },
            ("grass_block" | "podzol" | "mycelium", _) => Self::Turf,
            ("snow", _) => Self::Snow,
            ("redstone_wire", _) => Self::Wire,
            ("repeater", _) => Self::Power(Some(facing)),
            ("redstone_torch" | "redstone_wall_torch" | "redstone_block" | "detector_rail", _)
            | (_, "lever" | "button" | "plate" | "comparator" | "detector") => Self::Power(None),
            ("tripwire" | "tripwire_hook", _) => Self::Tripwire,
            ("chorus_plant" | "chorus_flower", _) => Self::Chorus,
            ("vine", _) => Self::Vine,
            (_, "leaves" | "pumpkin" | "melon" | "barrier" | "box") | ("jack_o_lantern", _) => {
                Self::Aloof
            }
            _ if is("type", "double") || CUBES.split(' ').any(|cube| cube == id) => Self::Cube,
            (_, last) if PARTIAL.split(' ').any(|word| word == last) => Self::Other,
            _ if id.starts_with("potted_") => Self::Other,
            _ => Self::Cube,
        }
    }

    /// Whether a fence, pane or wall can lean on the `face` of it.
    pub fn is_sturdy(self, face: Side) -> bool {
        match self {
            Self::Stairs { facing, .. } => facing == face,
            other => matches!(other, Self::Cube | Self::Turf),
        }
    }
}

impl BlockState {
    /// Whether no body fits in its cell, or through it.
    pub fn is_wall(&self) -> bool {
        matches!(Shape::of(self), Shape::Cube | Shape::Turf | Shape::Aloof | Shape::Pane)
    }

    /// Whether it takes up enough of its cell that nothing can stand there.
    pub fn is_in_the_way(&self) -> bool {
        use Shape::{Chest, Fence, NetherFence, Stairs, Wall};
        let is_part =
            matches!(Shape::of(self), Chest(_) | Fence | NetherFence | Stairs { .. } | Wall);
        is_part || self.is_wall() || self.id().ends_with("_slab")
    }
}
