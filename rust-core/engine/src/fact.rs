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
    /// A ruin that was to grow failed its last checks, and nothing was written.
    SpotLost {
        anchor: AnchorId,
        refusal: Refusal,
    },
    /// `fighters` hurt at least one of its mobs in this round.
    AnchorCleared {
        anchor: AnchorId,
        fighters: Vec<PlayerId>,
    },
    AnchorRecycled {
        anchor: AnchorId,
    },
    BlocksChanged {
        world: WorldId,
        occupants: Vec<Occupant>,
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
