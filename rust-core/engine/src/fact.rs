//! What one feature tells the others.

use quarry_protocol::{AnchorId, Occupant, PlayerId, WorldId};

use crate::build::Cause;
use crate::terrain::Refusal;

#[derive(Debug)]
pub(crate) enum Fact {
    AnchorBuilt {
        anchor: AnchorId,
        cause: Cause,
    },
    /// A ruin that was to grow failed its last checks.
    SpotLost {
        anchor: AnchorId,
        refusal: Refusal,
    },
    /// `fighters` hurt at least one of its mobs in this round.
    AnchorCleared {
        anchor: AnchorId,
        fighters: Vec<PlayerId>,
    },
    AdoptionLapsed {
        anchor: AnchorId,
    },
    AnchorRecycled {
        anchor: AnchorId,
    },
    BlocksChanged {
        world: WorldId,
        occupants: Vec<Occupant>,
        /// A ruin was taken away, which may have been all that they stood on.
        restored: bool,
    },
    /// It fits at none of the spawn points of a ruin that has re-armed.
    CreatureHasNoRoom {
        anchor: AnchorId,
    },
    CreatureHurt {
        anchor: AnchorId,
        by: Option<PlayerId>,
        damage: f32,
    },
    /// A member of a roster died. `mob` is what it was spawned as, whatever it became.
    CreatureKilled {
        anchor: AnchorId,
        point: String,
        mob: String,
        killer: Option<PlayerId>,
    },
}
