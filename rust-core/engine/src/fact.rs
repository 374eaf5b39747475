//! What one feature tells the others.

use quarry_protocol::{AnchorId, Occupant, PlayerId, WorldId};

#[derive(Debug)]
pub(crate) enum Fact {
    AnchorBuilt,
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
