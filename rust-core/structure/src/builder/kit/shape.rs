//! Directions, local coordinates and ground plans.

use quarry_protocol::{BlockPos, Bounds};

use super::Axis;
use crate::Side;

pub const fn at(x: i32, y: i32, z: i32) -> BlockPos {
    BlockPos::new(x, y, z)
}

/// The box with these two opposite corners.
pub fn span(a: BlockPos, b: BlockPos) -> Bounds {
    Bounds {
        min: at(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)),
        max: at(a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)),
    }
}

pub fn between(a: BlockPos, b: BlockPos) -> impl Iterator<Item = BlockPos> {
    span(a, b).positions()
}

impl Side {
    /// The way from `pos` to the line x = z = 0.
    pub(crate) fn inward(pos: BlockPos) -> Self {
        match (pos.x.abs() > pos.z.abs(), pos.x > 0, pos.z > 0) {
            (true, true, _) => Self::West,
            (true, false, _) => Self::East,
            (false, _, true) => Self::North,
            (false, _, false) => Self::South,
        }
    }

    pub(crate) fn right(self) -> Self {
        self.clockwise(1)
    }

    pub(crate) fn left(self) -> Self {
        self.clockwise(3)
    }

    pub(crate) fn axis(self) -> Axis {
        if matches!(self, Self::East | Self::West) { Axis::X } else { Axis::Z }
    }

    pub(crate) fn step(self) -> BlockPos {
        self.at(0, 0, 1)
    }

    /// For one who looks this way from the middle: so far to the right, up and ahead.
    pub(crate) fn at(self, right: i32, y: i32, ahead: i32) -> BlockPos {
        match self {
            Self::North => at(right, y, -ahead),
            Self::East => at(ahead, y, right),
            Self::South => at(-right, y, ahead),
            Self::West => at(-ahead, y, -right),
        }
    }

    pub(crate) fn frame(self, origin: BlockPos) -> Frame {
        Frame { origin, ahead: self }
    }
}

/// Coordinates in which a part is drawn once, for any place and direction.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: BlockPos,
    pub ahead: Side,
}

impl Frame {
    pub fn at(self, right: i32, y: i32, ahead: i32) -> BlockPos {
        self.origin + self.ahead.at(right, y, ahead)
    }

    /// The way to the middle line, from so far to its right.
    pub fn inward(self, right: i32) -> Side {
        if right > 0 { self.ahead.left() } else { self.ahead.right() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Round,
    Octagon,
    Square,
}

impl Plan {
    pub fn covers(self, radius: i32, pos: BlockPos) -> bool {
        let (x, z) = (pos.x.abs(), pos.z.abs());
        x.max(z) <= radius
            && match self {
                Self::Round => x * x + z * z <= radius * radius + radius,
                Self::Octagon => x + z <= radius + (radius + 1) / 2,
                Self::Square => true,
            }
    }

    pub fn disc(self, radius: i32, y: i32) -> impl Iterator<Item = BlockPos> {
        between(at(-radius, y, -radius), at(radius, y, radius))
            .filter(move |pos| self.covers(radius, *pos))
    }

    pub fn ring(self, radius: i32, y: i32) -> impl Iterator<Item = BlockPos> {
        self.disc(radius, y).filter(move |pos| !self.covers(radius - 1, *pos))
    }

    /// How far out the outline is, so far to one side of the middle.
    pub fn edge(self, radius: i32, right: i32) -> i32 {
        (0..=radius).rfind(|&ahead| self.covers(radius, at(right, 0, ahead))).unwrap_or(0)
    }
}
