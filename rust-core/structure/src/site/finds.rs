//! Suspicious blocks.

use fastnbt::nbt;
use quarry_protocol::BlockPos;

use super::canvas::Canvas;
use crate::{BlockState, OLDEST_SERVER, block_entity_file};

/// The block entity of a find of that state. The server reports a brushing only if the block holds
/// an item, and a loot table would displace that. A player gets it only while the plugin is off.
pub fn seeded_find(state: &str) -> Option<Vec<u8>> {
    let data = nbt!({
        "id": "minecraft:brushable_block",
        "item": { "id": "minecraft:brick", "count": 1 },
    });
    block_entity_file(&state.parse().ok()?, data, OLDEST_SERVER).ok()
}

/// Makes `count` of the spots into finds. Gives those, and the rest.
pub(super) fn bury(
    canvas: &mut Canvas,
    mut spots: Vec<BlockPos>,
    count: u32,
) -> (Vec<BlockPos>, Vec<BlockPos>) {
    canvas.dice.shuffle(&mut spots);
    let spare = spots.split_off(spots.len().min(count as usize));
    seed(canvas, &spots);
    (spots, spare)
}

pub(super) fn seed(canvas: &mut Canvas, spots: &[BlockPos]) {
    let (state, data) = (BlockState::of(canvas.style.find), seeded_find(canvas.style.find));
    spots.iter().for_each(|pos| canvas.put_state(*pos, &state, data.clone()));
}
