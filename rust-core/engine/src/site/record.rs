//! One ancient site.

use quarry_protocol::{BlockPos, ChunkPos, Place, SiteId, WorldId};
use quarry_structure::site::{Archetype, Floor, Patch, Plan, seeded_find};
use serde::{Deserialize, Serialize};

use crate::build::Cell;
use crate::record::Record;

/// Nothing in it changes once it is built. What players have done there is the dig's to keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Site {
    pub id: SiteId,
    pub world: WorldId,
    /// At the height of the tell's paving.
    pub centre: BlockPos,
    pub kind: Kind,
    pub archetype: Archetype,
    pub footprint: Vec<ChunkPos>,
    pub plan: Plan,
    pub(super) built: bool,
    /// Its land was given back. The record stays, so that its id is not used again.
    #[serde(default)]
    pub(super) razed: bool,
}

/// Which generator made its stratum 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Carved,
    Adopted { structure: String },
}

impl Record for Site {
    const KIND: &'static str = "site";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Site {
    pub const fn place(&self, pos: BlockPos) -> Place {
        Place { world: self.world, pos }
    }

    /// From its centre, as on a map.
    pub fn distance(&self, pos: BlockPos) -> f64 {
        self.centre.distance(BlockPos { y: self.centre.y, ..pos })
    }

    pub fn is_structure(&self, pos: BlockPos) -> bool {
        self.plan.masonry.contains(pos)
    }

    pub fn floor(&self, stratum: u8) -> Option<&Floor> {
        self.plan.floors.get(usize::from(stratum))
    }

    /// The stratum whose room, walls, floor or roof hold the block.
    pub fn floor_at(&self, pos: BlockPos) -> Option<u8> {
        self.plan.floors.iter().zip(0..).find(|(it, _)| it.bounds.contains(pos)).map(|(_, it)| it)
    }

    /// A find that can be brushed.
    pub fn find_cell(&self, pos: BlockPos) -> Cell {
        Cell { block_entity: seeded_find(&self.plan.find), ..Cell::new(pos, &self.plan.find) }
    }
}

pub(crate) fn cells(patch: &Patch) -> Vec<Cell> {
    patch.cells().map(|(pos, state)| Cell::new(pos, state)).collect()
}
