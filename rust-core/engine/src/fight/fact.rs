//! What happens in a fight.

use quarry_protocol::{AnchorId, PlayerId};

#[derive(Debug)]
pub(crate) enum FightFact {
    /// Once for each player while the anchor stays awake, whatever its state.
    Approached { anchor: AnchorId, player: PlayerId },
    /// `fighters` are those to pay, the largest share first. They may be offline.
    AnchorCleared { anchor: AnchorId, fighters: Vec<PlayerId> },
    /// An anchor has woken, re-armed or started a stage, or a realm has begun or failed. It comes
    /// before the ledger looks for room for the new mobs.
    Turned,
}

/// The ruins around the player, or their progress, may have changed.
#[derive(Debug)]
pub(crate) struct ViewChanged {
    pub player: PlayerId,
}
