//! Generated blocks, kept as runs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, WorldId};

use crate::Block;

static AIR: LazyLock<Block> = LazyLock::new(|| Block::of("air"));

/// [`Block::of`], which is too slow to call for every column, done once for each state.
pub(super) fn block(state: &str) -> Block {
    thread_local!(static KNOWN: RefCell<BTreeMap<String, Block>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| match known.get(state) {
        Some(block) => block.clone(),
        None => known.entry(state.into()).or_insert(Block::of(state)).clone(),
    })
}

/// Each run with its highest y, from the bottom up. Air lies above the last.
#[derive(Clone, Debug, Default)]
pub(super) struct Column(Vec<(i32, Block)>);

impl Column {
    pub fn on_bedrock(y: i32) -> Self {
        Self(vec![(y - 1, AIR.clone()), (y, block("bedrock"))])
    }

    pub fn top(&self) -> i32 {
        self.0.last().map_or(i32::MIN, |(top, _)| *top)
    }

    pub fn block(&self, y: i32) -> &Block {
        self.0.iter().find(|(top, _)| y <= *top).map_or(&*AIR, |(_, block)| block)
    }

    /// Fills up to `top`, where the column is lower.
    pub fn raise(&mut self, top: i32, block: &Block) {
        if top > self.top() {
            self.0.push((top, block.clone()));
        }
    }

    pub fn set(&mut self, heights: RangeInclusive<i32>, block: &Block) {
        let (low, high) = heights.into_inner();
        let below = (low - 1, self.block(low - 1).clone());
        let start = self.0.partition_point(|(top, _)| *top < low - 1);
        let end = self.0.partition_point(|(top, _)| *top <= high);
        self.0.splice(start..end, [below, (high, block.clone())]);
    }
}

/// The columns of one chunk.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    pub bounds: Bounds,
    columns: Vec<Column>,
}

impl Patch {
    pub(super) fn new(x: i32, z: i32, column: impl Fn(i32, i32) -> Column) -> Self {
        let bounds = ChunkPos { world: WorldId::default(), x: x >> 4, z: z >> 4 }.column();
        Self { bounds, columns: (0..256).map(|at| column(x + at % 16, z + at / 16)).collect() }
    }

    pub fn block(&self, pos: BlockPos) -> &Block {
        self.columns[index(pos)].block(pos.y)
    }

    pub fn top(&self) -> i32 {
        self.columns.iter().map(Column::top).max().unwrap_or(i32::MIN)
    }

    /// Whatever of the box lies in this chunk.
    pub fn fill(&mut self, bounds: Bounds, block: &Block) {
        let Some(Bounds { min, max }) = bounds.intersection(self.bounds) else { return };
        for pos in (Bounds { min, max: BlockPos { y: min.y, ..max } }).positions() {
            self.columns[index(pos)].set(min.y..=max.y, block);
        }
    }

    /// Only the cells of the box that hold `old`.
    pub fn replace(&mut self, bounds: Bounds, old: &str, new: &Block) {
        let old = block(old);
        for pos in bounds.intersection(self.bounds).into_iter().flat_map(Bounds::positions) {
            if self.block(pos).name() == old.name() {
                self.columns[index(pos)].set(pos.y..=pos.y, new);
            }
        }
    }
}

const fn index(pos: BlockPos) -> usize {
    ((pos.z & 15) << 4 | pos.x & 15) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_can_be_set_inside_across_and_above_the_others() {
        let mut column = Column::on_bedrock(0);
        column.raise(5, &block("stone"));
        for (heights, state) in [(2..=2, "dirt"), (4..=6, "water"), (9..=9, "ice"), (1..=1, "tuff")]
        {
            column.set(heights, &block(state));
        }
        let found: Vec<_> = (-1..=10).map(|y| column.block(y).to_string()).collect();
        assert_eq!(
            found.join(" "),
            "air bedrock tuff dirt stone water water water air air ice air"
        );
    }
}
