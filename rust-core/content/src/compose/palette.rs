//! A set of rooms, and where they join.

use std::sync::Arc;

use quarry_protocol::{BlockPos, Rotation};
use quarry_structure::Structure;

use super::Piece;

#[derive(Debug)]
pub(crate) struct Palette {
    /// At least 1. Caps do not count.
    pub max_rooms: u32,
    /// The most that a layout measures along x and along z.
    pub max_span: i32,
    /// Indexes of the tiles that a layout can start with. Never empty.
    pub starts: Vec<usize>,
    pub tiles: Vec<Tile>,
}

#[derive(Debug)]
pub(crate) struct Tile {
    pub piece: Piece,
    pub structure: Arc<Structure>,
    pub weight: f64,
    pub min_count: u32,
    pub max_count: u32,
    pub role: Role,
    pub connectors: Vec<Connector>,
    /// Added to the weight for each copy that it would touch.
    pub repetition_penalty: f64,
    pub no_repeat: bool,
    pub turns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Room,
    /// It has one connector, and only closes others.
    Cap,
}

/// A cell in the outermost layer of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Connector {
    pub pos: BlockPos,
    /// One block along an axis, out of the room.
    pub step: BlockPos,
}

impl Palette {
    /// The most copies of `tile` in one layout.
    pub(super) fn most_of(&self, tile: &Tile) -> u32 {
        match tile.role {
            Role::Room => tile.max_count.min(self.max_rooms),
            Role::Cap => tile.max_count,
        }
    }

    /// What every room that a layout can start with has of each side.
    pub fn start_size(&self) -> BlockPos {
        let sizes = self.starts.iter().map(|&index| self.tiles[index].structure.size());
        let least =
            |a: BlockPos, b: BlockPos| BlockPos::new(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z));
        sizes.reduce(least).expect("there is a start")
    }
}

impl Tile {
    /// Whether one of its connectors can meet `other`, in a room that is not turned.
    pub fn can_meet(&self, other: Connector) -> bool {
        let turns = if self.turns { &Rotation::ALL[..] } else { &[Rotation::None] };
        let meets = |own: &Connector| turns.iter().any(|&it| own.turned_step(it) == other.inward());
        self.connectors.iter().any(meets)
    }
}

impl Connector {
    pub fn outside(self) -> BlockPos {
        self.pos + self.step
    }

    pub fn inward(self) -> BlockPos {
        BlockPos::default() - self.step
    }

    pub fn is_vertical(self) -> bool {
        self.step.y != 0
    }

    pub fn turned_step(self, rotation: Rotation) -> BlockPos {
        rotation.turn(self.step, BlockPos::new(1, 1, 1))
    }
}
