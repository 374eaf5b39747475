//! Walls up a doorway that leads nowhere and that no cap fits.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::{BlockState, Structure};

use super::Connector;

/// With the commonest block of its wall. A side that is open to its edge has no doorway to fill.
pub(super) fn close(room: &mut Structure, connector: Connector) {
    let wall = wall(room.bounds(), connector);
    let mut counts = BTreeMap::<&BlockState, usize>::new();
    for state in wall.positions().filter_map(|pos| room.state(pos)).filter(|it| !is_gap(it)) {
        *counts.entry(state).or_default() += 1;
    }
    let Some((block, _)) = counts.into_iter().max_by_key(|&(_, count)| count) else { return };
    let block = block.clone();
    for pos in doorway(room, wall, connector).unwrap_or_default() {
        room.set(pos, &block);
    }
}

fn wall(Bounds { mut min, mut max }: Bounds, Connector { pos, step }: Connector) -> Bounds {
    match step {
        BlockPos { x: 0, y: 0, .. } => (min.z, max.z) = (pos.z, pos.z),
        BlockPos { x: 0, .. } => (min.y, max.y) = (pos.y, pos.y),
        _ => (min.x, max.x) = (pos.x, pos.x),
    }
    Bounds { min, max }
}

fn doorway(room: &Structure, wall: Bounds, connector: Connector) -> Option<BTreeSet<BlockPos>> {
    let is_open = |pos| room.state(pos).is_none_or(is_gap);
    // A connector may mark the threshold and not the gap above it.
    let starts = [connector.pos, connector.pos.offset(0, 1, 0)];
    let mut queue: Vec<_> =
        starts.into_iter().filter(|&pos| wall.contains(pos) && is_open(pos)).collect();
    let mut cells: BTreeSet<_> = queue.iter().copied().collect();
    while let Some(pos) = queue.pop() {
        for next in pos.neighbours() {
            let step = next - pos;
            if step == connector.step || step == connector.inward() {
                continue;
            }
            if !wall.contains(next) && step.y >= 0 {
                return None;
            }
            if wall.contains(next) && is_open(next) && cells.insert(next) {
                queue.push(next);
            }
        }
    }
    Some(cells)
}

fn is_gap(state: &BlockState) -> bool {
    state.is_air() || state.id() == "water"
}
