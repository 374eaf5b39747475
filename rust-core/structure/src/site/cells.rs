//! A set of blocks that is small to store.

use quarry_protocol::{BlockPos, Bounds};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellSet {
    bounds: Bounds,
    /// A bit for each cell of `bounds`, the lowest bit first.
    bits: Vec<u32>,
}

const WORD: usize = u32::BITS as usize;

impl CellSet {
    pub fn of(cells: &[BlockPos]) -> Self {
        let bounds = cells.iter().copied().map(Bounds::of_block).reduce(Bounds::union);
        let bounds = bounds.unwrap_or(Bounds::of_block(BlockPos::default()));
        let mut bits = vec![0; bounds.volume().div_ceil(WORD)];
        for index in cells.iter().filter_map(|pos| bounds.index_of(*pos)) {
            bits[index / WORD] |= 1 << (index % WORD);
        }
        Self { bounds, bits }
    }

    pub fn contains(&self, pos: BlockPos) -> bool {
        self.bounds.index_of(pos).is_some_and(|index| {
            self.bits.get(index / WORD).is_some_and(|word| word >> (index % WORD) & 1 == 1)
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = BlockPos> {
        self.bounds.positions().filter(|pos| self.contains(*pos))
    }
}
