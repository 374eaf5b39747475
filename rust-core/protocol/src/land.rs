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
