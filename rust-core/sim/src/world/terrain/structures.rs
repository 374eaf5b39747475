//! The game's own structures: villages from the seed, and whatever a test adds.

use quarry_protocol::{BlockPos, Bounds, WorldStructure};

use super::column::{Patch, block};
use super::noise::Noise;
use super::overworld::{SEA_Y, ground};

/// As in the game, a square of 34 chunks has one village at most.
const SQUARE: i32 = 34 * 16;
/// No house is further than this from the village's centre.
const REACH: i32 = 48;
const HOUSE: BlockPos = BlockPos::new(7, 5, 7);

/// A village's pieces are houses, and any other structure's are closed rooms.
pub(super) fn build(structure: &WorldStructure, patch: &mut Patch) {
    for &bounds in &structure.pieces {
        match structure.key.strip_prefix("minecraft:village_") {
            // A desert's houses are of a block that the desert is made of too.
            Some("desert") => build_house(bounds, "sandstone", "sandstone", patch),
            Some(_) => build_house(bounds, "cobblestone", "oak_planks", patch),
            None => build_room(bounds, "stone_bricks", patch),
        }
    }
}

fn build_house(bounds: Bounds, floor: &str, walls: &str, patch: &mut Patch) {
    build_room(bounds, walls, patch);
    let Bounds { min, max } = bounds;
    patch.fill(Bounds { min, max: BlockPos { y: min.y, ..max } }, &block(floor));
    patch.fill(Bounds { min: min.offset(3, 1, 0), max: min.offset(3, 2, 0) }, &block("air"));
}

fn build_room(bounds: Bounds, walls: &str, patch: &mut Patch) {
    patch.fill(bounds, &block(walls));
    patch.fill(bounds.grown(-1), &block("air"));
}

pub(super) fn village(key: &str, corners: impl IntoIterator<Item = BlockPos>) -> WorldStructure {
    let houses = corners.into_iter().map(|corner| Bounds::with_size(corner, HOUSE));
    WorldStructure { key: key.into(), pieces: houses.collect() }
}

/// The village in whose square a position lies, if it can reach that chunk.
pub(super) fn village_near(noise: Noise, pos: BlockPos) -> Option<WorldStructure> {
    let (x, z) = (pos.x.div_euclid(SQUARE), pos.z.div_euclid(SQUARE));
    let along = |salt, square| {
        square * SQUARE + REACH + noise.pick(salt, x, z, (SQUARE - 2 * REACH) as usize)
    };
    let (x, z) = (along(60, x), along(61, z));
    if (pos.x - x).abs().max((pos.z - z).abs()) > REACH + 16 {
        return None;
    }
    let structure = match ground(noise, x, z).1.name {
        "plains" | "meadow" => "minecraft:village_plains",
        "desert" => "minecraft:village_desert",
        "savanna" => "minecraft:village_savanna",
        "taiga" => "minecraft:village_taiga",
        "snowy_plains" => "minecraft:village_snowy",
        _ => return None,
    };
    let plots = (0..25).map(|plot| (x + (plot % 5 - 2) * 18, z + (plot / 5 - 2) * 18));
    let plots = plots.filter(|(x, z)| noise.chance(62, *x, *z) < 0.5);
    let corners = plots.map(|(x, z)| BlockPos::new(x, ground(noise, x + 3, z + 3).0, z));
    Some(village(structure, corners.filter(|it| it.y >= SEA_Y)))
}
