//! Blocks in bulk, and the marks that writing them leaves on a chunk.

use serde::{Deserialize, Serialize};

use crate::{BlockPos, Bounds, EntityId};

/// An integer under `quarryruins:stamp/<owner>` in a chunk's persistent data. The server saves
/// it with the blocks, so it tells which writes survived a crash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub owner: String,
    pub revision: u32,
}

/// A box of blocks inside one chunk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blocks {
    pub bounds: Bounds,
    /// Block states as the server writes them: `minecraft:chest[facing=north,type=single]`.
    pub palette: Vec<String>,
    /// One for each cell of `bounds`: a palette index plus one, or [`Blocks::UNTOUCHED`].
    pub cells: Vec<u32>,
    /// In the order of their cells.
    pub block_entities: Vec<BlockEntity>,
}

impl Blocks {
    /// In a write, a cell to leave as it is. In a read, a cell whose block entity could not be
    /// captured, which the core then leaves alone.
    pub const UNTOUCHED: u32 = 0;

    pub fn state(&self, cell: usize) -> Option<&str> {
        let index = self.cells.get(cell)?.checked_sub(1)?;
        self.palette.get(index as usize).map(String::as_str)
    }

    pub fn block_entity(&self, cell: usize) -> Option<&[u8]> {
        let found = self.block_entities.binary_search_by_key(&cell, |entity| entity.cell as usize);
        found.ok().map(|index| self.block_entities[index].file.as_slice())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlockEntity {
    pub cell: u32,
    /// A gzipped vanilla structure file of this one block. The server upgrades it from its own
    /// data version as it loads it. The cell's state overrides the state in the file.
    pub file: Vec<u8>,
}

/// A block, as it matters to something that would stand in or on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fill {
    /// Air, or a block that can be walked through.
    Open,
    /// Too low to block the way, like a carpet or a layer of snow.
    Cover,
    /// It blocks the way but is no whole cube, like a slab, a path, a fence or bars. A body can
    /// stand on it, and can be in its cell without being buried.
    Partial,
    Solid,
    /// Water, or a block that can be swum through, like kelp.
    Water,
    Lava,
    /// It hurts or traps: fire, magma, cactus, powder snow, a berry bush, a wither rose.
    Hazard,
    /// The chunk is not loaded, or the height is outside the world.
    Unknown,
}

/// A living entity, players included, and the block that its feet are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub entity: EntityId,
    pub feet: BlockPos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatchedBox {
    pub bounds: Bounds,
    /// What the host goes by while the core is down.
    pub locked: bool,
}
