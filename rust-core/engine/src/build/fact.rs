//! What happens to the land.

use quarry_protocol::{AnchorId, Occupant, WorldId};

use super::Cause;
use crate::terrain::Refusal;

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
