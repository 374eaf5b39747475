//! What happens in a fight.

use quarry_protocol::{AnchorId, PlayerId};

#[derive(Debug)]
pub(crate) enum FightFact {
    /// `fighters` hurt at least one of its mobs in this round.
    AnchorCleared { anchor: AnchorId, fighters: Vec<PlayerId> },
}
