//! Worlds, and what a survey learns of their land.

use serde::{Deserialize, Serialize};

use crate::{BlockPos, Bounds};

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

/// What changes in a world as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sky {
    /// 24,000 a day, from sunrise. Sleeping moves it on; a command or a game rule can set it back
    /// or stop it.
    pub day_ticks: u64,
    /// The ticks that the world has run for.
    pub game_ticks: u64,
    pub weather: Weather,
    pub spawn: BlockPos,
}

impl Sky {
    /// From when monsters come out until they begin to burn.
    pub const fn is_night(self) -> bool {
        matches!(self.day_ticks % 24_000, 13_000..23_000)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Thunder,
}

/// A structure that the game generated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldStructure {
    pub key: String,
    pub pieces: Vec<Bounds>,
}
