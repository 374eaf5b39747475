//! What happens to leased creatures.

use quarry_protocol::{AnchorId, PlayerId};

#[derive(Debug)]
pub(crate) enum CreatureFact {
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
