//! The blocks that players click to open blueprint chests, or to use a keystone.

use std::sync::Arc;

use quarry_protocol::BlockPos;
use quarry_structure::{BlockState, Structure};

use crate::Chest;

const SIDES: [(&str, i32, i32); 4] =
    [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];

/// Puts a chest wherever there would be nothing to click. Any other block stays, and is the chest.
pub(super) fn give_blocks(structure: &mut Arc<Structure>, chests: &[Chest]) {
    for &Chest { pos, .. } in chests {
        if is_open(structure, pos) {
            let is_wet = structure.state(pos).is_some_and(is_water);
            let properties = [
                ("facing", facing(structure, pos)),
                ("type", "single"),
                ("waterlogged", if is_wet { "true" } else { "false" }),
            ];
            let chest = BlockState::from_parts("chest", properties).expect("these are plain words");
            Arc::make_mut(structure).set(pos, &chest);
        }
    }
}

/// Likewise, with a lodestone.
pub(super) fn give_cores(structure: &mut Arc<Structure>, cores: &[BlockPos]) {
    for &pos in cores {
        if is_open(structure, pos) {
            let core = BlockState::from_parts("lodestone", [("", ""); 0]);
            Arc::make_mut(structure).set(pos, &core.expect("this is a plain word"));
        }
    }
}

/// An open side, the one towards the middle if it can.
fn facing(structure: &Structure, pos: BlockPos) -> &'static str {
    let inward = structure.bounds().centre() - pos;
    let best = SIDES.iter().max_by_key(|&&(_, x, z)| {
        (is_open(structure, pos.offset(x, 0, z)), x * inward.x + z * inward.z)
    });
    best.map_or("north", |(side, ..)| side)
}

fn is_open(structure: &Structure, pos: BlockPos) -> bool {
    structure.state(pos).is_none_or(|state| state.is_air() || is_water(state))
}

fn is_water(state: &BlockState) -> bool {
    state.name == "minecraft:water"
}
