//! What a design is told of its place.

use quarry_protocol::{BlockPos, Bounds};

use super::{Archetype, Fit};
use crate::Side;

/// No block of a site is further from its centre, along x or z.
pub const REACH_BLOCKS: i32 = 7;
/// No block of a site is higher above its tell's paving.
pub const TELL_BLOCKS: i32 = 20;
/// A shaft is this far from the centre, in a recess of the wall.
pub(super) const SHAFT_BLOCKS: i32 = 5;
/// Below a floor's feet: the paving, and what bears the finds in it.
pub(super) const BED_BLOCKS: i32 = 2;
/// Of a chamber, from feet to roof.
pub(super) const HEIGHT_BLOCKS: i32 = 6;

#[derive(Clone, Debug)]
pub struct Setting {
    pub archetype: Archetype,
    pub seed: u64,
    pub budget: Budget,
    /// The chunk's centre, at the height of the tell's paving.
    pub centre: BlockPos,
    /// Where the shaft is, seen from the centre.
    pub back: Side,
    /// For each column within [`REACH_BLOCKS`], x fastest.
    pub plots: Vec<Plot>,
    /// The room of an adopted structure, which is then stratum 0.
    pub hall: Option<Fit>,
    /// The height of feet in each chamber, from the top down. Their [`pocket`]s do not overlap.
    pub chambers: Vec<i32>,
}

/// How many of each a site is to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub surface_finds: u32,
    pub room_finds: u32,
    pub room_traps: u32,
}

impl Budget {
    /// What any room and any tell have space for, with as many finds again to spare.
    pub const MOST: Self = Self { surface_finds: 24, room_finds: 12, room_traps: 4 };
}

impl Default for Budget {
    fn default() -> Self {
        Self { surface_finds: 8, room_finds: 6, room_traps: 2 }
    }
}

/// One column of the surface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    /// The highest block of ground.
    pub bed: i32,
    /// The top of the plants or snow on it, or else the bed.
    pub growth: i32,
    /// The top of the water on it.
    pub water: Option<i32>,
    /// There is ground under the bed, so that a find in it would not fall.
    pub is_firm: bool,
    /// A tree stays: leaves that lost their trunk with no physics would hang there for good.
    pub has_trunk: bool,
}

impl Setting {
    /// On level land with grass at y 63, with its chambers close under y 0.
    pub fn sample(archetype: Archetype, seed: u64) -> Self {
        let plot = Plot { bed: 63, growth: 63, is_firm: true, ..Plot::default() };
        let centre = BlockPos::new(8, 63, 8);
        let height = pocket(centre).size().y;
        Self {
            archetype,
            seed,
            budget: Budget::default(),
            centre,
            back: Side::North,
            plots: vec![plot; columns(centre).volume()],
            hall: None,
            chambers: (0..4).map(|stratum| -1 - HEIGHT_BLOCKS - stratum * height).collect(),
        }
    }

    pub(super) fn plot(&self, pos: BlockPos) -> Plot {
        let index = columns(self.centre).column_index(pos.x, pos.z);
        index.and_then(|index| self.plots.get(index)).copied().unwrap_or_default()
    }
}

/// One layer of the columns that a site may touch.
pub const fn columns(centre: BlockPos) -> Bounds {
    around(centre, REACH_BLOCKS, 0, 0)
}

/// All that a chamber takes up, given where feet are at its centre.
pub const fn pocket(feet: BlockPos) -> Bounds {
    around(feet, SHAFT_BLOCKS + 1, -BED_BLOCKS, HEIGHT_BLOCKS)
}

/// One layer of a shaft with its lining.
pub fn shaft(centre: BlockPos, side: Side) -> Bounds {
    around(away(centre, side, SHAFT_BLOCKS), 1, 0, 0)
}

/// One layer of the house over the shaft, in which no tree may stand.
pub fn house(centre: BlockPos, back: Side) -> Bounds {
    around(away(centre, back, SHAFT_BLOCKS - 1), 2, 0, 0)
}

pub(super) fn away(from: BlockPos, side: Side, blocks: i32) -> BlockPos {
    (0..blocks).fold(from, |pos, _| side.of(pos))
}

pub(super) const fn around(pos: BlockPos, reach: i32, low: i32, high: i32) -> Bounds {
    Bounds { min: pos.offset(-reach, low, -reach), max: pos.offset(reach, high, reach) }
}
