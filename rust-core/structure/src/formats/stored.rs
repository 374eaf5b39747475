//! What every reader gives, and the steps from there that all formats share.

use std::collections::BTreeMap;

use quarry_protocol::BlockPos;

use crate::block_entity::{self, Prepared};
use crate::nbt::Compound;
use crate::{
    Dropped, Edit, Format, Marker, Structure, StructureError, StructureFile, legacy, limits,
};

pub(super) struct Stored {
    pub structure: Structure,
    pub data_version: Option<i32>,
    /// Whether the palette came from numeric ids, and so is already brought up to date.
    pub is_numeric: bool,
    /// Those whose place is unreadable or taken are not here, but in `dropped`.
    pub block_entities: Vec<(BlockPos, Compound)>,
    pub dropped: Dropped,
}

impl Stored {
    pub fn finish(self, format: Format) -> Result<StructureFile, StructureError> {
        let Self { mut structure, data_version, is_numeric, block_entities, mut dropped } = self;
        let stored = block_entities.len() + dropped.block_entities;
        StructureError::check_count(stored, limits::BLOCK_ENTITIES, "block entities")?;
        structure.edit_palette(|state| match state.id() {
            "structure_void" => Edit::Remove,
            _ => Edit::Keep,
        });
        let blocks = structure.counts().into_iter().filter(|(state, _)| !state.is_air());
        let non_air = blocks.map(|(_, count)| count).sum();

        let bounds = structure.bounds();
        let by_cell = |(pos, data)| Some((bounds.index_of(pos)?, data));
        let mut cells: BTreeMap<_, _> = block_entities.into_iter().filter_map(by_cell).collect();
        dropped.block_entities = stored - cells.len();

        let is_old = is_numeric || legacy::rename_blocks(&mut structure, data_version);
        if is_old {
            legacy::complete(&mut structure, &mut cells)?;
        }

        let (mut markers, mut marker_problems, mut commands) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, data) in cells {
            let pos = bounds.pos_at(cell);
            let Some(state) = structure.state(pos) else {
                dropped.block_entities += 1;
                continue;
            };
            match Marker::of_sign(pos, state, &data) {
                Some(Ok(marker)) => markers.push(marker),
                Some(Err(problem)) => marker_problems.push(problem),
                None => {}
            }
            commands.extend(block_entity::runs_command(state, &data).then_some(pos));
            match block_entity::prepare(state, data, data_version, is_old)? {
                Prepared::File(file) => structure.set_block_entity(pos, file),
                Prepared::Needless => {}
                Prepared::Misfit => dropped.block_entities += 1,
            }
        }
        let signs = markers.len() + marker_problems.len();
        StructureError::check_count(signs, limits::MARKERS, "marker signs")?;
        Ok(StructureFile {
            format,
            data_version,
            structure,
            non_air,
            block_entities: stored,
            markers,
            marker_problems,
            commands,
            dropped,
        })
    }
}

/// The size of a Sponge or MCEdit file, whose sides are unsigned shorts.
pub(super) fn unsigned_size(sides: [i32; 3]) -> BlockPos {
    let [x, y, z] = sides.map(|side| if side < 0 { side & 0xffff } else { side });
    BlockPos::new(x, y, z)
}

pub(super) fn not_in_palette(pos: BlockPos) -> StructureError {
    StructureError::Damaged(format!("the block at {pos} is not in the palette"))
}

pub(super) fn wrong_length(what: &str, size: BlockPos) -> StructureError {
    let BlockPos { x, y, z } = size;
    StructureError::Damaged(format!("its {what} do not match its size, {x} x {y} x {z}"))
}
