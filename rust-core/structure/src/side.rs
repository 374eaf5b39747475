//! The four ways that a block can face.

use quarry_protocol::BlockPos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    /// Clockwise, seen from above.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// As a block state writes them.
    pub const NAMES: [&str; 4] = ["north", "east", "south", "west"];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    #[must_use]
    pub const fn clockwise(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }

    /// The cell on this side of `pos`.
    pub const fn of(self, pos: BlockPos) -> BlockPos {
        let (x, z) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize];
        pos.offset(x, 0, z)
    }
}
