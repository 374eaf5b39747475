//! Where a site's parts are. It is stored with the site as JSON, so the names of its fields are
//! part of the database format, and a design may change without moving what is built.

use quarry_protocol::{BlockPos, Bounds};
use serde::{Deserialize, Serialize};

use super::CellSet;

/// In the world's coordinates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Around every block that the site sets.
    pub bounds: Bounds,
    /// The site's own structure: no rubble, find, plate, pot, plant or water.
    pub masonry: CellSet,
    /// The state of [`Trap::signal`] while the traps are inert.
    pub detail: String,
    /// The state of a find.
    pub find: String,
    pub tell: Tell,
    /// From stratum 0 down. Never empty.
    pub floors: Vec<Floor>,
    /// The finds that were left out, because they would have fallen.
    pub refused_finds: u32,
}

/// What shows of a site above ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tell {
    /// With the finds around it.
    pub bounds: Bounds,
    /// Feet.
    pub stand: BlockPos,
    /// The rubble in the shaft's mouth, from the top down.
    pub choke: Vec<BlockPos>,
    pub finds: Vec<BlockPos>,
}

/// One stratum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    /// With its walls, floor and roof.
    pub bounds: Bounds,
    /// Between them. Its lowest layer is where feet are.
    pub room: Bounds,
    /// Feet, at the foot of the ladder that leads here.
    pub stand: BlockPos,
    /// Feet, with room for a mob three blocks high.
    pub guardian: BlockPos,
    /// An empty chest.
    pub vault: BlockPos,
    /// Turns the seal into a ladder. Empty on the deepest floor.
    pub descent: Patch,
    pub finds: Vec<BlockPos>,
    /// Paving that can become a find: it has support, and nothing stands on it.
    pub spare_finds: Vec<BlockPos>,
    /// A catacomb's four. They are built unlit.
    pub braziers: Vec<BlockPos>,
    /// A shrine's.
    pub plug: Option<BlockPos>,
    /// Takes the water away, and turns the plug into a grate.
    pub drain: Patch,
    pub traps: Vec<Trap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// At the height of feet.
    pub plate: BlockPos,
    /// Empty, and facing the plate's column with nothing between.
    pub dispenser: BlockPos,
}

impl Trap {
    /// The block that shows whether the trap is armed.
    pub const fn signal(self) -> BlockPos {
        self.dispenser.offset(0, 1, 0)
    }
}

/// A change of blocks that comes in play: each new state, with its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch(Vec<(String, CellSet)>);

impl Patch {
    pub fn cells(&self) -> impl Iterator<Item = (BlockPos, &str)> {
        self.0.iter().flat_map(|(state, cells)| cells.iter().map(move |pos| (pos, state.as_str())))
    }

    pub fn contains(&self, pos: BlockPos) -> bool {
        self.0.iter().any(|(_, cells)| cells.contains(pos))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(BlockPos, String)> for Patch {
    fn from_iter<T: IntoIterator<Item = (BlockPos, String)>>(cells: T) -> Self {
        let mut by_state = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (pos, state) in cells {
            by_state.entry(state).or_default().push(pos);
        }
        Self(by_state.into_iter().map(|(state, cells)| (state, CellSet::of(&cells))).collect())
    }
}
