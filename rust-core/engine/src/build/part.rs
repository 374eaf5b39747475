//! What an anchor changes in one chunk, and what was there before.

use quarry_protocol::{BlockEntity, BlockPos, Blocks, Bounds};

/// Both have the same box, and touch the same cells: those that the ruin changes, or that
/// its mechanisms may.
///
/// That of a migrated ruin knows less. `before` lacks the cells that its snapshot lacks, and a state
/// in the palette of `after` that no cell has is a block that the ruin may have in any cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub before: Blocks,
    pub after: Blocks,
}

/// The last block that a player placed at a position inside an anchor's box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerBlock {
    pub pos: BlockPos,
    pub block: String,
}

/// The same blocks, with nothing in their containers.
pub(super) fn unstocked(mut blocks: Blocks) -> Blocks {
    let emptied = blocks.block_entities.iter().filter_map(|entity| {
        let file = quarry_structure::without_loot(&entity.file)?;
        Some(BlockEntity { cell: entity.cell, file })
    });
    blocks.block_entities = emptied.collect();
    blocks
}

pub(super) fn palette_index(blocks: &Blocks, cell: usize) -> Option<usize> {
    let index = blocks.cells.get(cell)?.checked_sub(1)? as usize;
    (index < blocks.palette.len()).then_some(index)
}

/// Collects cells, those with block entities in rising order, with a palette of just the states that they use.
pub(super) struct Selection<'a> {
    pub blocks: Blocks,
    source: &'a [String],
    /// For each state of `source`, its cell value in `blocks` once it is used.
    values: Vec<u32>,
}

impl<'a> Selection<'a> {
    pub fn new(bounds: Bounds, source: &'a [String]) -> Self {
        let cells = vec![Blocks::UNTOUCHED; bounds.volume()];
        let blocks = Blocks { bounds, palette: Vec::new(), cells, block_entities: Vec::new() };
        Self { blocks, source, values: vec![Blocks::UNTOUCHED; source.len()] }
    }

    /// For the few states that `source` lacks.
    pub fn set_state(&mut self, cell: usize, state: &str) {
        let palette = &mut self.blocks.palette;
        let index = palette.iter().rposition(|known| known == state).unwrap_or_else(|| {
            palette.push(state.to_owned());
            palette.len() - 1
        });
        self.blocks.cells[cell] = index as u32 + 1;
    }

    pub fn set(&mut self, cell: usize, state: usize, block_entity: Option<&[u8]>) {
        if self.values[state] == Blocks::UNTOUCHED {
            self.blocks.palette.push(self.source[state].clone());
            self.values[state] = self.blocks.palette.len() as u32;
        }
        self.blocks.cells[cell] = self.values[state];
        if let Some(file) = block_entity {
            self.blocks.block_entities.push(BlockEntity { cell: cell as u32, file: file.to_vec() });
        }
    }
}
