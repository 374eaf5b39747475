//! What the server saves as one: a chunk's blocks, block entities and persistent data.

use std::collections::BTreeMap;
use std::sync::Arc;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, Stamp};

use super::{Block, BlockEntityData};

const SECTION_CELLS: usize = 16 * 16 * 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Chunk {
    /// By height over 16, with `None` for a block as generated. A save shares them until a write.
    sections: BTreeMap<i32, Arc<Vec<Option<Block>>>>,
    pub block_entities: BTreeMap<BlockPos, BlockEntityData>,
    pub stamps: BTreeMap<String, u32>,
    pub inhabited_ticks: u64,
}

impl Chunk {
    /// `None` where nothing was ever written.
    pub fn block(&self, pos: BlockPos) -> Option<&Block> {
        self.sections.get(&(pos.y >> 4))?[cell(pos)].as_ref()
    }

    /// Sets the block with a new and empty block entity, and returns the old one.
    pub fn replace(&mut self, pos: BlockPos, block: Block) -> Option<BlockEntityData> {
        let old = if block.has_block_entity() {
            self.block_entities.insert(pos, BlockEntityData::default())
        } else {
            self.block_entities.remove(&pos)
        };
        self.set_state(pos, block);
        old
    }

    /// For a change of properties, which keeps the block entity.
    pub fn set_state(&mut self, pos: BlockPos, block: Block) {
        let section = self.sections.entry(pos.y >> 4);
        let section = section.or_insert_with(|| Arc::new(vec![None; SECTION_CELLS]));
        Arc::make_mut(section)[cell(pos)] = Some(block);
    }

    /// Nothing was written above it.
    pub fn top(&self) -> Option<i32> {
        self.sections.last_key_value().map(|(y, _)| (y << 4) + 15)
    }

    pub fn written(&self, at: ChunkPos) -> impl Iterator<Item = (BlockPos, &Block)> {
        self.sections.iter().flat_map(move |(y, cells)| {
            let corner = BlockPos::new(at.x << 4, y << 4, at.z << 4);
            let section = Bounds::with_size(corner, BlockPos::new(16, 16, 16));
            cells.iter().enumerate().filter_map(move |(index, block)| {
                block.as_ref().map(|block| (section.pos_at(index), block))
            })
        })
    }

    pub fn stamp_list(&self) -> Vec<Stamp> {
        let stamp = |(owner, &revision): (&String, &u32)| Stamp { owner: owner.clone(), revision };
        self.stamps.iter().map(stamp).collect()
    }
}

const fn cell(pos: BlockPos) -> usize {
    ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize
}
