//! Blocks from before 1.13, when a block was an id and four bits, and the rest of its state came
//! from its block entity and its neighbours.

mod data;
mod names;
mod table;

use std::collections::BTreeMap;

pub(crate) use table::{number_of, of_number};

use crate::nbt::Compound;
use crate::{Edit, Structure, StructureError, connect};

/// The data version of 17w47a, the snapshot that gave blocks their present names.
pub(crate) const FLATTENING: i32 = 1451;

/// Brings old names up to date, and says whether the file as a whole is from before 1.13. Files
/// lack a data version or state a wrong one, so it counts only when the palette leaves a doubt.
pub(crate) fn rename_blocks(structure: &mut Structure, data_version: Option<i32>) -> bool {
    let count = |age| structure.palette().iter().filter(|&s| names::age(s) == Some(age)).count();
    let (old, new) = (count(names::Age::Old), count(names::Age::New));
    let is_old = old > new || old == new && data_version.is_some_and(|v| v < FLATTENING);
    if is_old || old > 0 {
        structure.edit_palette(|state| {
            let is_old = names::age(state).map_or(is_old, |age| age == names::Age::Old);
            match names::flattened(state).filter(|_| is_old) {
                Some(state) => Edit::Rename(state),
                None => Edit::Keep,
            }
        });
    }
    is_old
}

/// Adds what an old state lacks. `block_entities` is by cell, and loses those that became states.
pub(crate) fn complete(
    structure: &mut Structure,
    block_entities: &mut BTreeMap<usize, Compound>,
) -> Result<(), StructureError> {
    block_entities.retain(|&cell, entity| {
        let pos = structure.bounds().pos_at(cell);
        let Some((state, keeps_data)) = structure.state(pos).and_then(|s| data::state(s, entity))
        else {
            return true;
        };
        let index = structure.push_state(state);
        structure.set_cell(pos, index);
        keeps_data
    });
    connect::connect_old(structure)
}
