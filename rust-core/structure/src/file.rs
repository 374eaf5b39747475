//! What reading a file gives.

use quarry_protocol::BlockPos;

use crate::{Format, Marker, MarkerProblem, Structure};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StructureFile {
    pub format: Format,
    /// As the file states it, right or wrong.
    pub data_version: Option<i32>,
    /// Block names are from 1.13 or later: see [`crate::BlockState::for_server`]. Marker signs are
    /// still signs.
    pub structure: Structure,
    /// Cells that hold neither air of any kind nor structure void.
    pub non_air: usize,
    /// As many as the file stores, whether or not they can be placed.
    pub block_entities: usize,
    /// In the order of their cells.
    pub markers: Vec<Marker>,
    pub marker_problems: Vec<MarkerProblem>,
    /// Signs and spawners whose data can run a command.
    pub commands: Vec<BlockPos>,
    pub dropped: Dropped,
}

/// What a file holds that is not placed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dropped {
    /// Item frames, armour stands and the like.
    pub entities: usize,
    pub biomes: bool,
    /// Block and fluid updates that were waiting.
    pub ticks: usize,
    /// Those after the first.
    pub palettes: usize,
    /// Those outside the box, or in a block that cannot hold them.
    pub block_entities: usize,
}

impl Dropped {
    /// Each thing in a few words, such as `entities (3)`. Empty if everything is placed.
    pub fn list(&self) -> Vec<String> {
        let counts = [
            ("entities", self.entities),
            ("scheduled ticks", self.ticks),
            ("further palettes", self.palettes),
            ("data that fits no block", self.block_entities),
        ];
        let counted = counts.iter().filter(|&&(_, count)| count > 0);
        let counted = counted.map(|(what, count)| format!("{what} ({count})"));
        counted.chain(self.biomes.then(|| "biomes".to_owned())).collect()
    }
}
