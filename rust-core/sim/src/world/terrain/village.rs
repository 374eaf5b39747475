//! Villages: the one kind of the game's own structures that is simulated.

use quarry_protocol::{BlockPos, Bounds};

use super::column::{Patch, block};
use super::noise::Noise;
use super::overworld::{SEA_Y, ground};

/// As in the game, a square of 34 chunks has one village at most.
const SQUARE: i32 = 34 * 16;
/// No house is further than this from the village's centre.
const REACH: i32 = 48;
const HOUSE: BlockPos = BlockPos::new(7, 5, 7);

/// A part of a structure that the game generated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub structure: &'static str,
    pub bounds: Bounds,
}

impl Piece {
    pub(super) const fn house(structure: &'static str, corner: BlockPos) -> Self {
        Self { structure, bounds: Bounds::with_size(corner, HOUSE) }
    }

    pub(super) fn build(&self, patch: &mut Patch) {
        let Bounds { min, max } = self.bounds;
        // A desert's houses are of a block that the desert is made of too.
        let (floor, walls) = match self.structure {
            "minecraft:village_desert" => ("sandstone", "sandstone"),
            _ => ("cobblestone", "oak_planks"),
        };
        patch.fill(self.bounds, &block(walls));
        patch.fill(Bounds { min, max: BlockPos { y: min.y, ..max } }, &block(floor));
        patch.fill(self.bounds.grown(-1), &block("air"));
        patch.fill(Bounds { min: min.offset(3, 1, 0), max: min.offset(3, 2, 0) }, &block("air"));
    }
}

/// The houses of the village in whose square a position lies, if they can reach its chunk.
pub(super) fn near(noise: Noise, pos: BlockPos) -> Vec<Piece> {
    let (x, z) = (pos.x.div_euclid(SQUARE), pos.z.div_euclid(SQUARE));
    let along = |salt, square| {
        square * SQUARE + REACH + noise.pick(salt, x, z, (SQUARE - 2 * REACH) as usize)
    };
    let (x, z) = (along(60, x), along(61, z));
    if (pos.x - x).abs().max((pos.z - z).abs()) > REACH + 16 {
        return Vec::new();
    }
    let structure = match ground(noise, x, z).1.name {
        "plains" | "meadow" => "minecraft:village_plains",
        "desert" => "minecraft:village_desert",
        "savanna" => "minecraft:village_savanna",
        "taiga" => "minecraft:village_taiga",
        "snowy_plains" => "minecraft:village_snowy",
        _ => return Vec::new(),
    };
    let plots = (0..25).map(|plot| (x + (plot % 5 - 2) * 18, z + (plot / 5 - 2) * 18));
    let plots = plots.filter(|(x, z)| noise.chance(62, *x, *z) < 0.5);
    let corners = plots.map(|(x, z)| BlockPos::new(x, ground(noise, x + 3, z + 3).0, z));
    corners.filter(|it| it.y >= SEA_Y).map(|corner| Piece::house(structure, corner)).collect()
}
