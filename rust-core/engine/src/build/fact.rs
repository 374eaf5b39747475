//! What happens to the land.

use quarry_protocol::{AnchorId, Occupant, Place, SiteId, WorldId};

use super::Cause;
use crate::terrain::Refusal;

/// How something that a feature asked of the builder went.
#[derive(Debug)]
pub(crate) enum BuildFact {
    SiteBuilt {
        site: SiteId,
    },
    /// Its land was claimed. Nothing was written, and nothing is kept.
    SiteRefused {
        site: SiteId,
        refusal: Refusal,
    },
    /// The anchor that is now being built for the Java API, or the reason that there is none.
    Commissioned {
        ticket: u64,
        outcome: Result<AnchorId, String>,
    },
}

#[derive(Debug)]
pub(crate) enum LandFact {
    AnchorBuilt {
        anchor: AnchorId,
        cause: Cause,
    },
    /// A ruin that was to grow failed its last checks.
    SpotLost {
        anchor: AnchorId,
        refusal: Refusal,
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
}

/// A restore has ended, and left blocks where the snapshot of a migrated ruin had no land.
#[derive(Debug)]
pub(crate) struct LandUnknown {
    pub anchor: AnchorId,
}

/// A chest, a bed or the like that a player put in a migrated ruin before the move.
#[derive(Debug)]
pub(crate) struct HomeFound {
    pub place: Place,
    pub block: String,
}
