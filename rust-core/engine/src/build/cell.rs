//! Blocks given one by one, and the compact form in which a site's are stored.

use std::collections::BTreeMap;
use std::iter;

use quarry_protocol::{BlockEntity, BlockPos, Blocks, Bounds, ChunkPos, WorldId};
use serde::{Deserialize, Serialize};

use super::part::Selection;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub pos: BlockPos,
    pub state: String,
    /// In the form of [`BlockEntity::file`].
    pub block_entity: Option<Vec<u8>>,
}

impl Cell {
    pub fn new(pos: BlockPos, state: impl Into<String>) -> Self {
        Self { pos, state: state.into(), block_entity: None }
    }
}

/// In the order of a box's cells. Of two in one place, the later stays.
pub(super) fn by_chunk(world: WorldId, mut cells: Vec<Cell>) -> BTreeMap<ChunkPos, Vec<Cell>> {
    cells.reverse();
    cells.sort_by_key(|Cell { pos, .. }| (pos.y, pos.z, pos.x));
    cells.dedup_by_key(|cell| cell.pos);
    let mut chunks = BTreeMap::<_, Vec<_>>::new();
    for cell in cells {
        chunks.entry(cell.pos.chunk(world)).or_default().push(cell);
    }
    chunks
}

pub(super) fn bounds(cells: &[Cell]) -> Option<Bounds> {
    cells.iter().map(|cell| Bounds::of_block(cell.pos)).reduce(Bounds::union)
}

/// [`Blocks`] with each run of equal cells as a value and a length.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Packed {
    bounds: Bounds,
    palette: Vec<String>,
    runs: Vec<(u32, usize)>,
    block_entities: Vec<(u32, Vec<u8>)>,
}

impl Packed {
    /// `cells` are one chunk's from [`by_chunk`].
    pub fn new(cells: &[Cell]) -> Option<Self> {
        let bounds = bounds(cells)?;
        let mut selection = Selection::new(bounds, &[]);
        let mut block_entities = Vec::new();
        for cell in cells {
            let index = bounds.index_of(cell.pos)?;
            selection.set_state(index, &cell.state);
            block_entities.extend(cell.block_entity.clone().map(|file| (index as u32, file)));
        }
        Some(Self { block_entities, ..Self::of(&selection.blocks) })
    }

    pub fn of(Blocks { bounds, palette, cells, block_entities }: &Blocks) -> Self {
        Self {
            bounds: *bounds,
            palette: palette.clone(),
            runs: cells.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect(),
            block_entities: block_entities.iter().map(|it| (it.cell, it.file.clone())).collect(),
        }
    }

    /// `None` if the runs do not fill the box.
    pub fn unpack(self) -> Option<Blocks> {
        let Self { bounds, palette, runs, block_entities } = self;
        let length = runs.iter().try_fold(0_usize, |sum, (_, length)| sum.checked_add(*length))?;
        (length == bounds.volume()).then(|| Blocks {
            bounds,
            palette,
            cells: runs.into_iter().flat_map(|(value, n)| iter::repeat_n(value, n)).collect(),
            block_entities: block_entities
                .into_iter()
                .map(|(cell, file)| BlockEntity { cell, file })
                .collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_back_from_their_packed_form_and_the_later_wins() {
        let at = |x, y| BlockPos::new(x, y, 3);
        let cells = vec![
            Cell::new(at(2, 70), "stone"),
            Cell::new(at(16, 0), "other chunk"),
            Cell { block_entity: Some(vec![7]), ..Cell::new(at(1, -40), "chest") },
            Cell::new(at(2, 70), "sand"),
        ];
        let chunks = by_chunk(WorldId::default(), cells);
        assert_eq!(chunks.len(), 2);
        let packed = Packed::new(chunks.values().next().unwrap()).unwrap();
        assert_eq!(packed.runs.len(), 3);
        let blocks = packed.unpack().unwrap();
        let index = |pos| blocks.bounds.index_of(pos).unwrap();
        assert_eq!(blocks.state(index(at(2, 70))), Some("sand"));
        assert_eq!(blocks.state(index(at(2, 0))), None);
        assert_eq!(blocks.block_entity(index(at(1, -40))), Some(&[7][..]));
    }
}
