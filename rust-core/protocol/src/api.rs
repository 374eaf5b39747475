//! What crosses for the Java API: other plugins' calls, and the events that they hear.

use serde::{Deserialize, Serialize};

use crate::{AnchorId, AnchorInfo, Bounds, Item, Place, PlayerId, Rotation, SiteId, WorldId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ApiCall {
    /// Makes one of our items, such as `quarryruins:relic_coin`. Answered by `Verdict::Items`,
    /// with none for an unknown id.
    Item { id: String, amount: u32 },
    /// Answered by `Verdict::Lines`.
    Templates,
    /// Builds a ruin with its lowest corner at `place`, as `/qr spawn` does. It ends in one
    /// [`Notice::Ordered`] with the caller's `ticket`. With no rotation, the template decides.
    Spawn { ticket: u64, template: String, place: Place, rotation: Option<Rotation> },
    /// Answered by `Allow`, or by `Deny` if no such ruin stands.
    Remove { id: AnchorId },
    /// Answered by `Anchors`, with those that stand within `radius`, nearest first.
    Near { place: Place, radius: u32 },
    /// Answered by `Anchors`, with all that stand, in the order of their ids.
    Ruins,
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
    /// The ruin that a call asked for is built, or else why it will not be.
    Ordered {
        ticket: u64,
        anchor: Option<AnchorInfo>,
        refusal: String,
    },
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
