//! Which of a structure's blocks are placed, and as what.

use std::collections::{BTreeMap, BTreeSet};

use quarry_structure::{BlockState, Edit};

/// Blocks whose names end alike in one of these have the same properties. The longer ends come first.
const SHAPES: [&str; 24] = [
    "_wall_hanging_sign",
    "_hanging_sign",
    "_wall_sign",
    "_sign",
    "_wall_banner",
    "_banner",
    "_stairs",
    "_slab",
    "_wall",
    "_fence_gate",
    "_fence",
    "_trapdoor",
    "_door",
    "_button",
    "_pane",
    "_bars",
    "_log",
    "_wood",
    "_hyphae",
    "_leaves",
    "_bed",
    "_candle",
    "_glazed_terracotta",
    "_shulker_box",
];

/// `source-mask`, `source-skip` and `replace-blocks`.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// Empty allows every block.
    pub only: BTreeSet<String>,
    pub skipped: BTreeSet<String>,
    pub replaced: BTreeMap<String, BlockState>,
}

impl Filter {
    pub fn edit(&self, state: &BlockState) -> Edit {
        let name = &state.name;
        if self.skipped.contains(name) || !(self.only.is_empty() || self.only.contains(name)) {
            return Edit::Remove;
        }
        let Some(to) = self.replaced.get(name) else { return Edit::Keep };
        if to.id() == "structure_void" {
            return Edit::Remove;
        }
        if to.name != *name && (shape(name).is_none() || shape(name) != shape(&to.name)) {
            return Edit::Replace(to.clone());
        }
        // Stairs of another stone still face the same way, and a sign keeps its text.
        let mut properties = state.properties.clone();
        properties.extend(to.properties.clone());
        Edit::Rename(BlockState { name: to.name.clone(), properties })
    }
}

fn shape(name: &str) -> Option<&'static str> {
    SHAPES.into_iter().find(|end| name.ends_with(end))
}
