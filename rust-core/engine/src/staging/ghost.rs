//! Which blocks of a plan are previewed, in pieces small enough for a tick.

use std::collections::{BTreeMap, BinaryHeap};
use std::ops::RangeInclusive;
use std::sync::Arc;

use quarry_protocol::{BlockPos, Blocks, Bounds, TaskId};
use quarry_structure::{BlockState, Structure};

use crate::generation::Plan;

/// A piece is a slice of one chunk.
const PIECE: BlockPos = BlockPos::new(16, 4, 16);

#[derive(Debug)]
pub(super) struct Ghost {
    pub task: TaskId,
    /// From the bottom up.
    pub pieces: Arc<[Blocks]>,
    /// A block that could be seen is left out.
    pub is_partial: bool,
}

/// In the order in which they get what the cap allows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// It has an open side. Those nearest to the outside come first.
    Seen {
        depth: i32,
    },
    /// It shows what is dug out of the land.
    Air,
    Buried,
}

impl Ghost {
    /// Too slow for the server thread.
    pub fn of(task: TaskId, plan: &Plan, heights: RangeInclusive<i32>, cap: usize) -> Self {
        let (structure, rotation) = (&plan.template().structure, plan.rotation());
        let (cells, is_partial) = choose(structure, cap);
        let states: Vec<_> =
            structure.palette().iter().map(|it| it.rotated(rotation).to_string()).collect();
        let mut pieces = BTreeMap::<_, Vec<_>>::new();
        for (source, state) in cells {
            let pos = plan.frame.min + rotation.turn(source, structure.size());
            if heights.contains(&pos.y) {
                let key = [(pos.y, PIECE.y), (pos.x, PIECE.x), (pos.z, PIECE.z)];
                let key = key.map(|(coordinate, side)| coordinate.div_euclid(side));
                pieces.entry(key).or_default().push((pos, states[state].as_str()));
            }
        }
        Self { task, pieces: pieces.values().filter_map(|it| piece(it)).collect(), is_partial }
    }
}

/// Each with its place in the palette.
fn choose(structure: &Structure, cap: usize) -> (Vec<(BlockPos, usize)>, bool) {
    let air: Vec<_> = structure.palette().iter().map(BlockState::is_air).collect();
    let (is_open, last) =
        (|pos| structure.cell(pos).is_none_or(|it| air[it]), structure.bounds().max);
    let (mut chosen, mut is_partial) = (BinaryHeap::new(), false);
    for pos in structure.bounds().positions() {
        let Some(state) = structure.cell(pos) else { continue };
        let worth = if air[state] {
            Worth::Air
        } else if pos.neighbours().into_iter().any(is_open) {
            let far = last - pos;
            Worth::Seen { depth: pos.x.min(pos.z).min(far.x).min(far.y).min(far.z) }
        } else {
            Worth::Buried
        };
        chosen.push((worth, pos.y, pos, state));
        if chosen.len() > cap {
            is_partial |= matches!(chosen.pop(), Some((Worth::Seen { .. }, ..)));
        }
    }
    let cells = chosen.into_sorted_vec().into_iter().map(|(_, _, pos, state)| (pos, state));
    (cells.collect(), is_partial)
}

fn piece(shown: &[(BlockPos, &str)]) -> Option<Blocks> {
    let bounds = shown.iter().map(|(pos, _)| Bounds::of_block(*pos)).reduce(Bounds::union)?;
    let (mut palette, mut cells) = (Vec::new(), vec![Blocks::UNTOUCHED; bounds.volume()]);
    for &(pos, state) in shown {
        let index = palette.iter().position(|known| known == state).unwrap_or_else(|| {
            palette.push(state.to_owned());
            palette.len() - 1
        });
        cells[bounds.index_of(pos)?] = index as u32 + 1;
    }
    Some(Blocks { bounds, palette, cells, block_entities: Vec::new() })
}
