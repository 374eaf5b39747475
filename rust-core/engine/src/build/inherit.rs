//! The parts of a ruin that another plugin built, from that plugin's snapshot.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Blocks, Bounds, ChunkPos};
use quarry_structure::Structure;

use super::Part;
use super::part::Selection;
use crate::anchor::Heritage;
use crate::{Anchor, adoption};

/// All that is known of its blocks.
#[derive(Debug)]
pub(crate) struct Remains<'a> {
    /// The land before the ruin, and where its lowest corner lies.
    pub snapshot: Option<(&'a Structure, BlockPos)>,
    /// What was placed in the frame, before it was turned.
    pub structure: Option<&'a Structure>,
    /// In the world. Mechanisms may have changed these.
    pub worked: Vec<Bounds>,
    /// Blocks that the ruin may have, at places that nobody recorded.
    pub strays: BTreeSet<String>,
    /// Those places may be anywhere in the box, and not just where it has a block or a mechanism.
    pub is_uncharted: bool,
}

/// One of a ruin's structures, with its palette as it is written.
struct Layer<'a> {
    structure: &'a Structure,
    states: Vec<String>,
}

impl Remains<'_> {
    pub fn parts(&self, anchor: &Anchor) -> Vec<(ChunkPos, Part)> {
        let land = self.snapshot.map(|(structure, _)| Layer {
            states: structure.palette().iter().map(ToString::to_string).collect(),
            structure,
        });
        let ruin = self.structure.map(|structure| {
            let turned = structure.palette().iter().map(|it| it.rotated(anchor.rotation));
            Layer { states: turned.map(|it| it.to_string()).collect(), structure }
        });
        let part = |chunk: ChunkPos| {
            let bounds = anchor.bounds.intersection(chunk.column())?;
            Some((chunk, self.part(anchor, bounds, land.as_ref(), ruin.as_ref())))
        };
        anchor.chunks().filter_map(part).collect()
    }

    fn part(
        &self,
        anchor: &Anchor,
        bounds: Bounds,
        land: Option<&Layer<'_>>,
        ruin: Option<&Layer<'_>>,
    ) -> Part {
        let corner = self.snapshot.map(|(_, corner)| corner).unwrap_or_default();
        let mut before = Selection::new(bounds, land.map_or(&[], |it| &it.states));
        let mut after = Selection::new(bounds, ruin.map_or(&[], |it| &it.states));
        for (cell, pos) in bounds.positions().enumerate() {
            let old = land.and_then(|it| it.at(pos - corner));
            let new = ruin.and_then(|it| it.at(anchor.source_of(pos)));
            let may_differ = || self.is_uncharted || self.worked.iter().any(|it| it.contains(pos));
            match (old, new) {
                (Some(old), Some(new)) if old.is_like(new) && !may_differ() => {}
                (Some(old), Some(new)) => {
                    before.set(cell, old.index, old.data);
                    after.set(cell, new.index, new.data);
                }
                (None, Some(new)) => after.set(cell, new.index, None),
                // A container that the ruin may have left alone is somebody's by now.
                (Some(old), None) if old.data.is_none() && may_differ() => {
                    before.set(cell, old.index, None);
                    after.set_state(cell, old.state);
                }
                _ => {}
            }
        }
        // A restore would empty a player's chest that it took for the ruin's.
        let strays = self.strays.iter().filter(|it| !adoption::is_sign_of_a_home(it));
        after.blocks.palette.extend(strays.cloned());
        Part { before: before.blocks, after: after.blocks }
    }
}

#[derive(Clone, Copy)]
struct Block<'a> {
    index: usize,
    state: &'a str,
    data: Option<&'a [u8]>,
}

impl Layer<'_> {
    fn at(&self, pos: BlockPos) -> Option<Block<'_>> {
        let index = self.structure.cell(pos)?;
        Some(Block { index, state: &self.states[index], data: self.structure.block_entity(pos) })
    }
}

impl Block<'_> {
    fn is_like(self, other: Self) -> bool {
        self.state == other.state && self.data.is_none() && other.data.is_none()
    }
}

impl Part {
    /// Whether the ruin may have a block where the land before it is not known.
    pub(crate) fn has_gaps(&self, anchor: &Anchor) -> bool {
        let is_unknown = |old: &u32| *old == Blocks::UNTOUCHED;
        let mut cells = self.before.cells.iter().zip(&self.after.cells);
        cells.any(|(old, new)| is_unknown(old) && *new != Blocks::UNTOUCHED)
            || (anchor.has(Heritage::Uncharted) && self.before.cells.iter().all(is_unknown))
    }
}
