//! What is stored of an anchor's mechanisms.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{AnchorId, BlockPos, Bounds, Timestamp};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::drain::drained;
use crate::record::Record;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memory {
    anchor: AnchorId,
    /// The anchor's, as last seen.
    pub round: u32,
    /// The highest stage of that round whose triggers have been set off.
    pub stage: u32,
    /// By id, for those that have fired.
    pub traces: BTreeMap<String, Trace>,
    /// A realm has opened the way through every stage.
    pub is_lent: bool,
    /// The fills that were made for it, which are undone unless it is won.
    pub lent: Vec<Bounds>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Trace {
    /// `None` if only its fills were made.
    pub fired_at: Option<Timestamp>,
    /// Re-arming leaves it as it is, since it would pay again.
    pub is_kept: bool,
    pub filled: Vec<Bounds>,
}

impl Record for Memory {
    const KIND: &'static str = "mechanisms";

    fn key(&self) -> String {
        self.anchor.to_string()
    }
}

#[derive(Debug, Default)]
pub(super) struct Memories {
    all: FxHashMap<AnchorId, Memory>,
    changed: BTreeSet<AnchorId>,
}

impl Memories {
    pub fn new(stored: Vec<Memory>) -> Self {
        Self { all: stored.into_iter().map(|it| (it.anchor, it)).collect(), ..Self::default() }
    }

    pub fn get(&self, anchor: AnchorId) -> Option<&Memory> {
        self.all.get(&anchor)
    }

    pub fn trace(&self, anchor: AnchorId, id: &str) -> Option<&Trace> {
        self.get(anchor)?.traces.get(id)
    }

    /// It is saved at the end of the call.
    pub fn edit(&mut self, anchor: AnchorId) -> &mut Memory {
        self.changed.insert(anchor);
        self.all.entry(anchor).or_insert_with(|| Memory { anchor, ..Memory::default() })
    }

    pub fn forget(&mut self, anchor: AnchorId) {
        self.changed.extend(self.all.remove(&anchor).map(|_| anchor));
    }

    pub fn flush(&mut self, cx: &mut Context) {
        for anchor in drained(&mut self.changed) {
            match self.all.get(&anchor) {
                Some(memory) => cx.put(memory),
                None => cx.forget::<Memory>(anchor.to_string()),
            }
        }
    }
}

impl Memory {
    /// The blocks of `areas` that no remembered fill has changed.
    pub fn unfilled(&self, areas: Vec<Bounds>) -> Vec<Bounds> {
        let holes = self.traces.values().flat_map(|trace| &trace.filled);
        holes.fold(areas, |areas, hole| {
            areas.into_iter().flat_map(|it| without(it, *hole)).collect()
        })
    }
}

/// Up to six boxes, which do not overlap.
fn without(area: Bounds, hole: Bounds) -> Vec<Bounds> {
    let Some(Bounds { min: low, max: high }) = area.intersection(hole) else { return vec![area] };
    let (Bounds { min, max }, at) = (area, BlockPos::new);
    let pieces = [
        (min, at(max.x, low.y - 1, max.z)),
        (at(min.x, high.y + 1, min.z), max),
        (at(min.x, low.y, min.z), at(max.x, high.y, low.z - 1)),
        (at(min.x, low.y, high.z + 1), at(max.x, high.y, max.z)),
        (at(min.x, low.y, low.z), at(low.x - 1, high.y, high.z)),
        (at(high.x + 1, low.y, low.z), at(max.x, high.y, high.z)),
    ];
    let boxes = pieces.into_iter().map(|(min, max)| Bounds { min, max });
    boxes.filter(|it| it.contains(it.min)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_without_a_hole_has_each_other_block_once() {
        let area = Bounds::with_size(BlockPos::default(), BlockPos::new(4, 3, 5));
        for corner in area.grown(2).positions() {
            let hole = Bounds::with_size(corner, BlockPos::new(2, 1, 2));
            let mut left: Vec<_> =
                without(area, hole).into_iter().flat_map(Bounds::positions).collect();
            left.sort_by_key(|pos| area.index_of(*pos));
            assert!(left.into_iter().eq(area.positions().filter(|pos| !hole.contains(*pos))));
        }
    }
}
