//! The six ways that a block can face.

use quarry_protocol::Place;

use crate::Block;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 6] =
        [Self::North, Self::East, Self::South, Self::West, Self::Up, Self::Down];
    pub const LEVEL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// North, for a block that does not say.
    pub fn facing(block: &Block) -> Self {
        let named = |side: &Self| block.property("facing") == Some(side.name());
        Self::ALL.into_iter().find(named).unwrap_or(Self::North)
    }

    /// The block on this side of `place`.
    pub const fn of(self, place: Place) -> Place {
        let (x, y, z) = match self {
            Self::North => (0, 0, -1),
            Self::East => (1, 0, 0),
            Self::South => (0, 0, 1),
            Self::West => (-1, 0, 0),
            Self::Up => (0, 1, 0),
            Self::Down => (0, -1, 0),
        };
        Place { world: place.world, pos: place.pos.offset(x, y, z) }
    }

    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west", "up", "down"][self as usize]
    }

    /// Seen from above.
    pub const fn clockwise(self) -> Self {
        match self {
            Self::Up | Self::Down => self,
            _ => Self::LEVEL[(self as usize + 1) % 4],
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            _ => self.clockwise().clockwise(),
        }
    }
}
