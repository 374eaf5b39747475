//! What happens to leased creatures.

use quarry_protocol::{AnchorId, EntityId, Place, PlayerId, SpawnRefusal};

use super::Owner;

/// About the members of an anchor's roster.
#[derive(Debug)]
pub(crate) enum CreatureFact {
    /// It fits at none of the spawn points of a ruin that has re-armed.
    HasNoRoom {
        anchor: AnchorId,
    },
    Hurt {
        anchor: AnchorId,
        by: Option<PlayerId>,
        damage: f32,
    },
    /// A member of a roster died. `mob` is what it was spawned as, whatever it became.
    Killed {
        anchor: AnchorId,
        point: String,
        mob: String,
        killer: Option<PlayerId>,
    },
}

/// About a creature of any owner but [`Owner::Anchor`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct News {
    pub owner: Owner,
    /// What it was summoned as. A resident's role is its mob.
    pub role: String,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Happening {
    /// It is in the world. `first` is false on a return from parking.
    Arrived {
        entity: EntityId,
        place: Place,
        first: bool,
    },
    Hurt {
        by: Option<PlayerId>,
        damage: f32,
        health: f32,
    },
    /// It no longer counts. `mob` is what it was spawned as, whatever it became.
    Killed {
        mob: String,
        killer: Option<PlayerId>,
        place: Place,
    },
    NoRoom,

    /// A resident died, vanished or was tamed.
    Lost,
    /// So did one that had lost its slot, and stayed because it was busy.
    OrphanLost,
    /// A resident was not where it was saved, and its slot is free.
    Missing,
    Seen {
        entity: EntityId,
        place: Place,
        busy: bool,
    },
    /// No resident came of a search.
    Thwarted(Obstacle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Obstacle {
    NoRoom,
    /// There is room only too near a player.
    Players,
    /// There is room only in the wrong light.
    Light,
    Refused(SpawnRefusal),
}
