//! Blocks that were read, seen column by column.

use quarry_content::Heightmap;
use quarry_protocol::{BlockPos, Blocks};

use super::Matter;

#[derive(Debug)]
pub(crate) struct Scene<'a> {
    pub blocks: &'a Blocks,
    /// By cell value. A cell that could not be read is taken to be built.
    matters: Vec<Matter>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Column<'a> {
    scene: &'a Scene<'a>,
    pub x: i32,
    pub z: i32,
    lowest_cell: usize,
    cells_per_layer: usize,
}

impl<'a> Scene<'a> {
    pub fn new(blocks: &'a Blocks) -> Self {
        let matters =
            [Matter::Built].into_iter().chain(blocks.palette.iter().map(|state| Matter::of(state)));
        Self { blocks, matters: matters.collect() }
    }

    pub fn matter(&self, cell: usize) -> Matter {
        let value = self.blocks.cells.get(cell).and_then(|value| self.matters.get(*value as usize));
        value.copied().unwrap_or(Matter::Built)
    }

    /// `None` outside what was read.
    pub fn matter_at(&self, pos: BlockPos) -> Option<Matter> {
        self.blocks.bounds.index_of(pos).map(|cell| self.matter(cell))
    }

    pub fn has_built(&self) -> bool {
        (0..self.blocks.cells.len()).any(|cell| self.matter(cell) == Matter::Built)
    }

    /// In the order of the cells of one layer.
    pub fn columns(&self) -> impl Iterator<Item = Column<'_>> {
        let (bounds, size) = (self.blocks.bounds, self.blocks.bounds.size());
        let cells_per_layer = size.x as usize * size.z as usize;
        (0..cells_per_layer).map(move |lowest_cell| {
            let BlockPos { x, z, .. } = bounds.pos_at(lowest_cell);
            Column { scene: self, x, z, lowest_cell, cells_per_layer }
        })
    }
}

impl<'a> Column<'a> {
    /// `None` above and below what was read.
    pub fn matter(self, y: i32) -> Option<Matter> {
        self.cell(y).map(|cell| self.scene.matter(cell))
    }

    pub fn state(self, y: i32) -> Option<&'a str> {
        self.scene.blocks.state(self.cell(y)?)
    }

    /// The highest block at or below `from` that is wanted.
    pub fn highest(self, from: i32, wanted: impl Fn(Matter) -> bool) -> Option<i32> {
        let bounds = self.scene.blocks.bounds;
        (bounds.min.y..=from.min(bounds.max.y)).rev().find(|y| self.matter(*y).is_some_and(&wanted))
    }

    /// The lowest block at or above `from` that is wanted.
    pub fn lowest(self, from: i32, wanted: impl Fn(Matter) -> bool) -> Option<i32> {
        let bounds = self.scene.blocks.bounds;
        (from.max(bounds.min.y)..=bounds.max.y).find(|y| self.matter(*y).is_some_and(&wanted))
    }

    /// The block that the heightmap takes for the ground, at or below `from`.
    pub fn ground(self, from: i32, heightmap: Heightmap) -> Option<i32> {
        self.highest(from, |matter| match matter {
            Matter::Ground | Matter::Bedrock | Matter::Built => true,
            Matter::Water | Matter::Lava => heightmap != Heightmap::OceanFloor,
            Matter::Trunk => !matches!(heightmap, Heightmap::TrueGround | Heightmap::OceanFloor),
            Matter::Canopy => {
                matches!(heightmap, Heightmap::WorldSurface | Heightmap::MotionBlocking)
            }
            Matter::Plant => heightmap == Heightmap::WorldSurface,
            Matter::Air => false,
        })
    }

    fn cell(self, y: i32) -> Option<usize> {
        let bounds = self.scene.blocks.bounds;
        let layer =
            (bounds.min.y..=bounds.max.y).contains(&y).then(|| (y - bounds.min.y) as usize)?;
        Some(self.lowest_cell + layer * self.cells_per_layer)
    }
}
