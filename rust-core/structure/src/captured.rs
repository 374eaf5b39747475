//! Blocks that were read from a server, as a structure file.

use quarry_protocol::{Blocks, Bounds};

use crate::{Edit, Structure, StructureError, block_entity};

/// Minecraft 1.21.4's, the oldest that the plugin runs on. Only block entities state a version,
/// and no later game misreads its own blocks' names for being told that they are this old.
pub const OLDEST_SERVER: i32 = 4189;

/// A vanilla file of `bounds`, from reads that cover it. Air is saved, so it is placed too.
pub fn captured_file(bounds: Bounds, reads: &[Blocks]) -> Result<Vec<u8>, StructureError> {
    let (mut structure, mut data_version) = (Structure::new(bounds.size())?, None);
    for blocks in reads {
        let first = structure.palette().len();
        for state in &blocks.palette {
            structure.push_state(state.parse()?);
        }
        for (pos, cell) in blocks.bounds.positions().zip(&blocks.cells) {
            if let Some(index) = cell.checked_sub(1) {
                structure.set_cell(pos - bounds.min, first + index as usize);
            }
        }
        for entity in &blocks.block_entities {
            data_version = data_version.max(block_entity::data_version(&entity.file)?);
            let pos = blocks.bounds.pos_at(entity.cell as usize) - bounds.min;
            structure.set_block_entity(pos, entity.file.clone());
        }
    }
    structure.edit_palette(|_| Edit::Keep);
    structure.to_nbt(data_version.unwrap_or(OLDEST_SERVER))
}
