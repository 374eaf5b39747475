//! A box of blocks, as a template places it.

use std::collections::BTreeMap;

use quarry_protocol::{BlockPos, Bounds};

use crate::BlockState;

/// Positions count from the lowest corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Structure {
    size: BlockPos,
    palette: Vec<BlockState>,
    /// A palette index plus one, or zero where the terrain stays.
    cells: Vec<u32>,
    block_entities: BTreeMap<usize, Vec<u8>>,
}

impl Structure {
    pub fn size(&self) -> BlockPos {
        self.size
    }

    pub fn palette(&self) -> &[BlockState] {
        &self.palette
    }

    /// An index into the palette. `None` where the terrain stays, and outside the box.
    pub fn cell(&self, pos: BlockPos) -> Option<usize> {
        self.cells[self.index_of(pos)?].checked_sub(1).map(|index| index as usize)
    }

    /// In the form of [`quarry_protocol::BlockEntity::file`].
    pub fn block_entity(&self, pos: BlockPos) -> Option<&[u8]> {
        self.block_entities.get(&self.index_of(pos)?).map(Vec::as_slice)
    }

    fn index_of(&self, pos: BlockPos) -> Option<usize> {
        Bounds::with_size(BlockPos::default(), self.size).index_of(pos)
    }
}
