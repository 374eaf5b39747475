//! Positions, boxes and quarter turns, in blocks.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::WorldId;

/// Where the game's worlds end, on each side of 0.
pub const HORIZON: i32 = 29_999_984;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct BlockPos {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl BlockPos {
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    /// Saturates, so that a position far outside any world stays outside it.
    pub const fn offset(self, x: i32, y: i32, z: i32) -> Self {
        Self::new(self.x.saturating_add(x), self.y.saturating_add(y), self.z.saturating_add(z))
    }

    /// The six that share a face with it, from the one below to the one above.
    pub fn neighbours(self) -> [Self; 6] {
        [(0, -1, 0), (1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, 1, 0)]
            .map(|(x, y, z)| self.offset(x, y, z))
    }

    pub const fn chunk(self, world: WorldId) -> ChunkPos {
        ChunkPos { world, x: self.x >> 4, z: self.z >> 4 }
    }

    pub fn distance(self, other: Self) -> f64 {
        let squared = |a: i32, b: i32| (f64::from(a) - f64::from(b)).powi(2);
        (squared(self.x, other.x) + squared(self.y, other.y) + squared(self.z, other.z)).sqrt()
    }
}

impl Add for BlockPos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y, other.z)
    }
}

impl Sub for BlockPos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl fmt::Display for BlockPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.z)
    }
}

/// A block of one world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub world: WorldId,
    pub pos: BlockPos,
}

impl Place {
    pub const fn chunk(self) -> ChunkPos {
        self.pos.chunk(self.world)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ChunkPos {
    pub world: WorldId,
    pub x: i32,
    pub z: i32,
}

impl ChunkPos {
    /// The chunk's blocks at every height.
    pub const fn column(self) -> Bounds {
        Bounds {
            min: BlockPos::new(self.x << 4, i32::MIN, self.z << 4),
            max: BlockPos::new((self.x << 4) + 15, i32::MAX, (self.z << 4) + 15),
        }
    }
}

/// A box of blocks. Both corners are inside it, and `min` is nowhere above `max`.
///
/// Its cells are numbered from 0 at `min`, x fastest, then z, then y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds {
    pub min: BlockPos,
    pub max: BlockPos,
}

impl Bounds {
    pub const fn with_size(min: BlockPos, size: BlockPos) -> Self {
        Self { min, max: min.offset(size.x - 1, size.y - 1, size.z - 1) }
    }

    pub const fn of_block(pos: BlockPos) -> Self {
        Self { min: pos, max: pos }
    }

    pub fn size(self) -> BlockPos {
        (self.max - self.min).offset(1, 1, 1)
    }

    pub fn volume(self) -> usize {
        let size = self.size();
        size.x as usize * size.y as usize * size.z as usize
    }

    pub const fn centre(self) -> BlockPos {
        let Self { min, max } = self;
        min.offset((max.x - min.x) / 2, (max.y - min.y) / 2, (max.z - min.z) / 2)
    }

    pub fn contains(self, pos: BlockPos) -> bool {
        (self.min.x..=self.max.x).contains(&pos.x)
            && (self.min.y..=self.max.y).contains(&pos.y)
            && (self.min.z..=self.max.z).contains(&pos.z)
    }

    pub const fn grown(self, blocks: i32) -> Self {
        Self {
            min: self.min.offset(-blocks, -blocks, -blocks),
            max: self.max.offset(blocks, blocks, blocks),
        }
    }

    pub const fn raised(self, blocks: i32) -> Self {
        Self { min: self.min.offset(0, blocks, 0), max: self.max.offset(0, blocks, 0) }
    }

    pub const fn at_every_height(self) -> Self {
        Self {
            min: BlockPos { y: i32::MIN, ..self.min },
            max: BlockPos { y: i32::MAX, ..self.max },
        }
    }

    /// The lowest layer.
    pub const fn floor(self) -> Self {
        Self { min: self.min, max: BlockPos { y: self.min.y, ..self.max } }
    }

    /// Whether someone whose feet are in this block stands in the box or on top of it.
    pub fn holds_or_bears(self, feet: BlockPos) -> bool {
        self.contains(feet) || self.contains(feet.offset(0, -1, 0))
    }

    /// Whether the column passes through the box.
    pub fn covers(self, x: i32, z: i32) -> bool {
        self.contains(BlockPos::new(x, self.min.y, z))
    }

    /// The number of the column's lowest cell.
    pub fn column_index(self, x: i32, z: i32) -> Option<usize> {
        self.index_of(BlockPos::new(x, self.min.y, z))
    }

    /// The least box that holds both.
    pub fn union(self, other: Self) -> Self {
        let (a, b) = (self, other);
        let min = BlockPos::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y), a.min.z.min(b.min.z));
        let max = BlockPos::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y), a.max.z.max(b.max.z));
        Self { min, max }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (a, b) = (self, other);
        let min = BlockPos::new(a.min.x.max(b.min.x), a.min.y.max(b.min.y), a.min.z.max(b.min.z));
        let max = BlockPos::new(a.max.x.min(b.max.x), a.max.y.min(b.max.y), a.max.z.min(b.max.z));
        (min.x <= max.x && min.y <= max.y && min.z <= max.z).then_some(Self { min, max })
    }

    pub fn index_of(self, pos: BlockPos) -> Option<usize> {
        self.contains(pos).then(|| {
            let (size, at) = (self.size(), pos - self.min);
            (at.y as usize * size.z as usize + at.z as usize) * size.x as usize + at.x as usize
        })
    }

    pub fn pos_at(self, index: usize) -> BlockPos {
        let size = self.size();
        let (width, depth) = (size.x as usize, size.z as usize);
        let row = index / width;
        self.min.offset((index % width) as i32, (row / depth) as i32, (row % depth) as i32)
    }

    /// Every block, in the order of the cells' numbers.
    pub fn positions(self) -> impl Iterator<Item = BlockPos> {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| {
            (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| BlockPos::new(x, y, z)))
        })
    }

    pub fn chunks(self, world: WorldId) -> impl Iterator<Item = ChunkPos> {
        let (low, high) = (self.min.chunk(world), self.max.chunk(world));
        (low.z..=high.z).flat_map(move |z| (low.x..=high.x).map(move |x| ChunkPos { world, x, z }))
    }
}

/// A turn about the vertical, clockwise seen from above: north becomes east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rotation {
    #[default]
    None,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Rotation {
    pub const ALL: [Self; 4] = [Self::None, Self::Quarter, Self::Half, Self::ThreeQuarters];

    pub fn from_degrees(degrees: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|rotation| rotation.degrees() == degrees)
    }

    pub const fn degrees(self) -> u32 {
        self as u32 * 90
    }

    pub const fn inverse(self) -> Self {
        Self::ALL[(4 - self as usize) % 4]
    }

    pub const fn turn_size(self, size: BlockPos) -> BlockPos {
        match self {
            Self::None | Self::Half => size,
            Self::Quarter | Self::ThreeQuarters => BlockPos::new(size.z, size.y, size.x),
        }
    }

    /// Where `pos` goes when a box of `size` is turned. Both count from the box's lowest corner.
    pub const fn turn(self, pos: BlockPos, size: BlockPos) -> BlockPos {
        match self {
            Self::None => pos,
            Self::Quarter => BlockPos::new(size.z - 1 - pos.z, pos.y, pos.x),
            Self::Half => BlockPos::new(size.x - 1 - pos.x, pos.y, size.z - 1 - pos.z),
            Self::ThreeQuarters => BlockPos::new(pos.z, pos.y, size.x - 1 - pos.x),
        }
    }
}
