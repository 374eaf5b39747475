//! Ancient sites, as hosts are told of them.

use serde::{Deserialize, Serialize};

use crate::{BlockPos, Bounds, SiteId, WorldId};

/// As it was built: a find that is listed may have been brushed since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SiteInfo {
    pub id: SiteId,
    pub archetype: String,
    /// The key of the world's structure that holds stratum 0, unless that was carved.
    pub adopted: Option<String>,
    pub world: WorldId,
    /// Around all of it.
    pub bounds: Bounds,
    /// Where a player can stand beside the tell.
    pub surface: BlockPos,
    /// Those around the tell.
    pub finds: Vec<BlockPos>,
    /// The rubble in the mouth of the shaft.
    pub choke: Vec<BlockPos>,
    /// From stratum 0 down.
    pub floors: Vec<FloorInfo>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorInfo {
    /// With its walls.
    pub room: Bounds,
    /// Where a player can stand in it.
    pub stand: BlockPos,
    pub vault: BlockPos,
    pub plug: Option<BlockPos>,
    pub finds: Vec<BlockPos>,
    pub braziers: Vec<BlockPos>,
    pub plates: Vec<BlockPos>,
    /// Some blocks of the site's own structure that play no other part.
    pub wall: Vec<BlockPos>,
    /// The seal, which becomes a ladder when the vault is emptied. Empty on the deepest floor.
    pub descent: Vec<BlockPos>,
}
