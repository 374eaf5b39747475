//! What crosses for the Java API: other plugins' calls, and the events that they hear.

use serde::{Deserialize, Serialize};

use crate::{AnchorInfo, Bounds, Item, PlayerId, SiteId, WorldId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ApiCall {
    /// Makes one of our items, such as `quarryruins:relic_coin`. Answered by `Verdict::Items`,
    /// with none for an unknown id.
    Item { id: String, amount: u32 },
    /// Answered by `Verdict::Lines`.
    Templates,
}

/// What is about to happen, unless another plugin objects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Proposal {
    Spawn { template: String, world: WorldId, bounds: Bounds },
    Loot { player: PlayerId, anchor: Option<AnchorInfo>, table: String, items: Vec<Item> },
}

/// What has happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Spawned {
        anchor: AnchorInfo,
    },
    StageStarted {
        anchor: AnchorInfo,
    },
    Cleared {
        anchor: AnchorInfo,
        players: Vec<PlayerId>,
    },
    SentinelFelled {
        site: SiteId,
        killer: Option<PlayerId>,
    },
    /// `net` is in hundredths.
    VaultExtracted {
        site: SiteId,
        stratum: u32,
        player: PlayerId,
        net: u64,
    },
    StratumReached {
        site: SiteId,
        stratum: u32,
        player: PlayerId,
    },
}
