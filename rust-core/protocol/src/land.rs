//! What a survey learns of the land.

use serde::{Deserialize, Serialize};

/// The kind of a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Environment {
    Normal,
    Nether,
    End,
    Custom,
}

/// Why a box is not free.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    /// Some of it is outside the world border.
    Border,
    /// It touches a piece of a structure that the game generated, such as a village's house.
    Structure { name: String },
    /// Some of it is claimed. `by` is the plugin, or a registered provider's name.
    Claim { by: String },
    /// A claim plugin is installed and did not answer, so the land may be anyone's.
    HookFailed { by: String, reason: String },
}
