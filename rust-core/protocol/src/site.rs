//! Ancient sites, as hosts are told of them.

use serde::{Deserialize, Serialize};

use crate::{BlockPos, Bounds, SiteId, WorldId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SiteInfo {
    pub id: SiteId,
    pub archetype: String,
    pub world: WorldId,
    /// Where a player can stand beside the tell.
    pub surface: BlockPos,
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
}
