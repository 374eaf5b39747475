//! Players, and what they are shown.

use serde::{Deserialize, Serialize};

use crate::{Place, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerState {
    /// The block that the feet are in.
    pub place: Place,
    pub spectator: bool,
    /// The experience level.
    pub level: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gesture {
    SwapHands,
    /// The drop key, with no window open.
    Drop,
}

/// Who does something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    /// `None` for the console, RCON and command blocks.
    pub player: Option<PlayerId>,
    /// Those of [`crate::Setup::permissions`] that the server grants them now.
    pub permissions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub text: String,
    /// From 0 to 1.
    pub progress: f32,
    pub color: BarColor,
    pub style: BarStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BarColor {
    Pink,
    Blue,
    Red,
    Green,
    Yellow,
    Purple,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BarStyle {
    Solid,
    Segmented6,
    Segmented10,
    Segmented12,
    Segmented20,
}
