//! A box of blocks, as a template places it.

use std::collections::BTreeMap;

use quarry_protocol::{BlockPos, Bounds, Rotation};

use crate::{BlockState, StructureError, limits};

/// Positions count from the lowest corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Structure {
    size: BlockPos,
    palette: Vec<BlockState>,
    /// A palette index plus one, or zero where the terrain stays.
    cells: Vec<u32>,
    block_entities: BTreeMap<usize, Vec<u8>>,
}

/// What [`Structure::edit_palette`] does with every cell of one state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Keep,
    /// The same block under another name: its block entities stay.
    Rename(BlockState),
    /// Another block: its block entities go.
    Replace(BlockState),
    /// The terrain stays there.
    Remove,
}

impl Structure {
    /// A box in which the terrain stays everywhere.
    pub fn new(size: BlockPos) -> Result<Self, StructureError> {
        let sides = [size.x, size.y, size.z];
        if !sides.iter().all(|side| (1..=limits::SIDE_BLOCKS).contains(side)) {
            return Err(StructureError::Size(size));
        }
        let volume = Bounds::with_size(BlockPos::default(), size).volume();
        if volume > limits::VOLUME_BLOCKS {
            return Err(StructureError::Size(size));
        }
        let cells = vec![0; volume];
        Ok(Self { size, palette: Vec::new(), cells, block_entities: BTreeMap::new() })
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::with_size(BlockPos::default(), self.size)
    }

    pub fn size(&self) -> BlockPos {
        self.size
    }

    pub fn palette(&self) -> &[BlockState] {
        &self.palette
    }

    /// Each state of the palette with the number of its cells, the commonest first.
    pub fn counts(&self) -> Vec<(&BlockState, usize)> {
        let mut counts: Vec<_> = self.palette.iter().map(|state| (state, 0)).collect();
        for &cell in self.cells.iter().filter(|&&cell| cell != 0) {
            counts[cell as usize - 1].1 += 1;
        }
        counts.sort_by_key(|&(state, count)| (std::cmp::Reverse(count), state));
        counts
    }

    /// An index into the palette. `None` where the terrain stays, and outside the box.
    pub fn cell(&self, pos: BlockPos) -> Option<usize> {
        self.cells[self.index_of(pos)?].checked_sub(1).map(|index| index as usize)
    }

    /// In the form of [`quarry_protocol::BlockEntity::file`].
    pub fn block_entity(&self, pos: BlockPos) -> Option<&[u8]> {
        self.block_entities.get(&self.index_of(pos)?).map(Vec::as_slice)
    }

    /// `None` where the terrain stays, and outside the box.
    pub fn state(&self, pos: BlockPos) -> Option<&BlockState> {
        self.cell(pos).map(|index| &self.palette[index])
    }

    /// Replaces the cell and drops its block entity. Does nothing outside the box.
    pub fn set(&mut self, pos: BlockPos, state: &BlockState) {
        if self.bounds().contains(pos) {
            let index = self.palette.iter().position(|known| known == state).unwrap_or_else(|| {
                self.palette.push(state.clone());
                self.palette.len() - 1
            });
            self.set_cell(pos, index);
        }
    }

    pub fn fill(&mut self, bounds: Bounds, state: &BlockState) {
        for pos in bounds.intersection(self.bounds()).into_iter().flat_map(Bounds::positions) {
            self.set(pos, state);
        }
    }

    /// Sets what `other` sets, turned, with its lowest corner after the turn at `min`. Whatever
    /// falls outside the box is left out.
    pub fn paste(&mut self, other: &Self, min: BlockPos, rotation: Rotation) {
        let mut known: BTreeMap<_, _> = self.palette.iter().cloned().zip(0..).collect();
        let mut indices = vec![None; other.palette.len()];
        for from in other.bounds().positions() {
            let to = min + rotation.turn(from, other.size);
            let Some(cell) = other.cell(from).filter(|_| self.bounds().contains(to)) else {
                continue;
            };
            let index = *indices[cell].get_or_insert_with(|| {
                let state = other.palette[cell].rotated(rotation);
                *known.entry(state).or_insert_with_key(|state| self.push_state(state.clone()))
            });
            self.set_cell(to, index);
            if let Some(file) = other.block_entity(from) {
                self.set_block_entity(to, file.to_vec());
            }
        }
    }

    /// `file` comes from [`crate::block_entity_file`]. Does nothing where no block is set.
    pub fn set_block_entity(&mut self, pos: BlockPos, file: Vec<u8>) {
        if let Some(index) = self.index_of(pos).filter(|&index| self.cells[index] != 0) {
            self.block_entities.insert(index, file);
        }
    }

    /// The block stays.
    pub fn remove_block_entity(&mut self, pos: BlockPos) -> Option<Vec<u8>> {
        self.block_entities.remove(&self.index_of(pos)?)
    }

    /// Asks about each state in use. Afterwards the palette holds each such state once.
    pub fn edit_palette(&mut self, mut edit: impl FnMut(&BlockState) -> Edit) {
        let old_palette = std::mem::take(&mut self.palette);
        let mut numbers = BTreeMap::new();
        // For each old state: its new cell value, and whether its block entities stay.
        let mut outcomes: Vec<Option<(u32, bool)>> = vec![None; old_palette.len()];
        for (index, cell) in self.cells.iter_mut().enumerate().filter(|(_, cell)| **cell != 0) {
            let old = *cell as usize - 1;
            let (number, keeps_data) = *outcomes[old].get_or_insert_with(|| {
                let (state, keeps_data) = match edit(&old_palette[old]) {
                    Edit::Keep => (old_palette[old].clone(), true),
                    Edit::Rename(state) => (state, true),
                    Edit::Replace(state) => (state, false),
                    Edit::Remove => return (0, false),
                };
                let number = numbers.entry(state).or_insert_with_key(|state| {
                    self.palette.push(state.clone());
                    self.palette.len() as u32
                });
                (*number, keeps_data)
            });
            *cell = number;
            if !keeps_data {
                self.block_entities.remove(&index);
            }
        }
    }

    /// For a reader, which then sets cells by their index in the file's own palette.
    pub(crate) fn start_palette(&mut self, palette: Vec<BlockState>) {
        self.palette = palette;
    }

    /// Gives its index. The palette may then hold it twice, until [`Self::edit_palette`].
    pub(crate) fn push_state(&mut self, state: BlockState) -> usize {
        self.palette.push(state);
        self.palette.len() - 1
    }

    pub(crate) fn set_cell(&mut self, pos: BlockPos, palette_index: usize) {
        if let Some(index) = self.index_of(pos) {
            self.cells[index] = palette_index as u32 + 1;
            self.block_entities.remove(&index);
        }
    }

    fn index_of(&self, pos: BlockPos) -> Option<usize> {
        self.bounds().index_of(pos)
    }
}
