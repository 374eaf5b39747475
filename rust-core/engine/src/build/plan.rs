//! Lays an order over the blocks of one chunk, and keeps the cells that change.

use std::collections::BTreeSet;

use quarry_content::TargetMask;
use quarry_protocol::{BlockPos, Bounds, Rotation};
use quarry_structure::Structure;

use super::earthwork::Earthwork;
use super::part::{Selection, palette_index};
use super::{Order, Part};
use crate::terrain::{Matter, Scene};
use crate::text::block_name;

const AIR: &str = "minecraft:air";

/// The structure's palette as it is written, made once for a job.
#[derive(Debug)]
pub(super) struct Turned {
    states: Vec<String>,
    is_air: Vec<bool>,
}

impl Turned {
    pub fn new(structure: &Structure, rotation: Rotation) -> Self {
        let states: Vec<_> =
            structure.palette().iter().map(|it| it.rotated(rotation).to_string()).collect();
        Self {
            is_air: states.iter().map(|state| Matter::of(state) == Matter::Air).collect(),
            states,
        }
    }
}

pub(super) fn plan(order: &Order, turned: &Turned, scene: &Scene<'_>) -> Part {
    let (terrain, frame, structure) = (scene.blocks, order.frame, &order.template.structure);
    let (back, frame_size) = (order.rotation.inverse(), frame.size());
    let source = |pos| frame.contains(pos).then(|| back.turn(pos - frame.min, frame_size));
    let earthworks: Vec<Earthwork> = scene
        .columns()
        .map(|column| {
            let has_block = |y: &i32| {
                let state = source(BlockPos::new(column.x, *y, column.z))
                    .and_then(|pos| structure.cell(pos));
                state.is_some_and(|state| !turned.is_air[state])
            };
            // A sunk ruin has a second floor, at ground level.
            let floor = [order.level().max(frame.min.y), frame.min.y].into_iter().find(has_block);
            Earthwork::plan(order, column, floor)
        })
        .collect();
    let mask = order.template.target_mask.as_ref();
    let may_replace: Vec<bool> =
        terrain.palette.iter().map(|state| mask.is_none_or(|it| allows(it, state))).collect();

    let mut before = Selection::new(terrain.bounds, &terrain.palette);
    let mut after = Selection::new(terrain.bounds, &turned.states);
    for (cell, pos) in terrain.bounds.positions().enumerate() {
        let Some(old) = palette_index(terrain, cell) else { continue };
        let (old_state, old_data) = (&terrain.palette[old], terrain.block_entity(cell));
        let placed = source(pos)
            .and_then(|pos| Some((structure.cell(pos)?, pos)))
            .filter(|_| may_replace[old]);
        if let Some((new, source)) = placed {
            let new_data = structure.block_entity(source);
            if turned.states[new] != *old_state || new_data.is_some() || old_data.is_some() {
                before.set(cell, old, old_data);
                after.set(cell, new, new_data);
            }
            continue;
        }
        let found = scene.matter(cell);
        let lost_its_footing = || {
            let below = cell.checked_sub(earthworks.len());
            found == Matter::Plant
                && order.fitting.is_some()
                && below.is_some_and(|it| after.blocks.state(it).is_some())
        };
        let new = earthworks[cell % earthworks.len()]
            .state_at(pos.y, found)
            .or_else(|| lost_its_footing().then_some(AIR));
        if let Some(new) = new.filter(|new| new != old_state) {
            before.set(cell, old, old_data);
            after.set_state(cell, new);
        }
    }
    // What a mechanism may change is kept as it is now, before anyone can put something there.
    for pos in order
        .worked_blocks()
        .filter_map(|it| it.intersection(terrain.bounds))
        .flat_map(Bounds::positions)
    {
        let is_plain = |cell: &usize| {
            before.blocks.state(*cell).is_none() && terrain.block_entity(*cell).is_none()
        };
        let cell = terrain.bounds.index_of(pos).filter(is_plain);
        if let Some((cell, old)) = cell.and_then(|cell| Some((cell, palette_index(terrain, cell)?)))
        {
            before.set(cell, old, None);
            after.set_state(cell, &terrain.palette[old]);
        }
    }
    Part { before: before.blocks, after: after.blocks }
}

fn allows(mask: &TargetMask, state: &str) -> bool {
    let (name, matter) = (block_name(state), Matter::of(state));
    // Cave air is air to anyone who writes a mask.
    let is_in = |names: &BTreeSet<String>| {
        names.contains(name) || (matter == Matter::Air && names.contains(AIR))
    };
    let lists_none = !mask.replaceable && mask.included.is_empty();
    !is_in(&mask.excluded)
        && (lists_none || is_in(&mask.included) || (mask.replaceable && matter.is_replaceable()))
}
