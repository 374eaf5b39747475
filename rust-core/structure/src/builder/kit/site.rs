//! The drawing in progress. It grows to hold whatever is set.

use std::collections::BTreeSet;

use quarry_protocol::BlockPos;
use rustc_hash::{FxHashMap, FxHashSet};

use super::chance::{Dice, Noise};
use super::{Block, between};
use crate::builder::{Cache, Guard};

#[derive(Debug)]
pub struct Site {
    pub dice: Dice,
    pub noise: Noise,
    /// The terrain stays in every other cell.
    pub(super) cells: FxHashMap<BlockPos, Block>,
    pub(super) kept: FxHashSet<BlockPos>,
    /// Ground over which hills and trees are cleared to the top of the box.
    pub(super) cleared: BTreeSet<BlockPos>,
    pub(super) guards: Vec<Guard>,
    pub(super) caches: Vec<Cache>,
    /// See [`crate::builder::Built::depth`].
    pub(super) sunken: bool,
}

impl Site {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed),
            noise: Noise(seed),
            cells: FxHashMap::default(),
            kept: FxHashSet::default(),
            cleared: BTreeSet::new(),
            guards: Vec::new(),
            caches: Vec::new(),
            sunken: false,
        }
    }

    /// Places the ruin by its layer y = 0, and not by its lowest.
    pub fn sink(&mut self) {
        self.sunken = true;
    }

    pub fn get(&self, pos: BlockPos) -> Option<Block> {
        self.cells.get(&pos).copied()
    }

    /// In the order of their positions, so that a seed gives the same ruin everywhere.
    pub(super) fn cells_where(&self, keep: impl Fn(BlockPos, Block) -> bool) -> Vec<BlockPos> {
        let kept = self.cells.iter().filter(|(pos, block)| keep(**pos, **block));
        let mut cells: Vec<_> = kept.map(|(pos, _)| *pos).collect();
        cells.sort_unstable();
        cells
    }

    pub fn is_cube(&self, pos: BlockPos) -> bool {
        self.get(pos).is_some_and(Block::is_cube)
    }

    /// Air, or not drawn yet and above the ground.
    pub fn is_open(&self, pos: BlockPos) -> bool {
        self.get(pos).map_or(pos.y > 0, Block::is_air)
    }

    pub fn set(&mut self, pos: BlockPos, block: Block) {
        self.cells.insert(pos, block);
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = BlockPos>, block: Block) {
        for pos in cells {
            self.set(pos, block);
        }
    }

    pub fn fill(&mut self, a: BlockPos, b: BlockPos, block: Block) {
        self.paint(between(a, b), block);
    }

    /// From `foot` upward.
    pub fn stack(&mut self, foot: BlockPos, blocks: &[Block]) {
        for (up, block) in (0..).zip(blocks) {
            self.set(foot.offset(0, up, 0), *block);
        }
    }

    /// Sets the cell only if it is open, and not kept so.
    pub fn add(&mut self, pos: BlockPos, block: Block) {
        if self.is_open(pos) && !self.kept.contains(&pos) {
            self.set(pos, block);
        }
    }

    /// Spares the box from damage and clutter, as a way that players need.
    pub fn keep(&mut self, a: BlockPos, b: BlockPos) {
        self.kept.extend(between(a, b));
    }

    /// Opens the box, and keeps it open.
    pub fn passage(&mut self, a: BlockPos, b: BlockPos) {
        self.fill(a, b, Block::Air);
        self.keep(a, b);
    }
}
