//! What players see and feel, beyond text.

use serde::{Deserialize, Serialize};

use crate::{BlockPos, Bounds, PlayerId, WorldId};

/// An exact position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Point {
    pub fn centre_of(pos: BlockPos) -> Self {
        Self { x: f64::from(pos.x) + 0.5, y: f64::from(pos.y) + 0.5, z: f64::from(pos.z) + 0.5 }
    }
}

/// In degrees, as the debug screen shows them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facing {
    pub yaw: f32,
    pub pitch: f32,
}

/// `count` particles around each point. One that needs data other than a colour is given a plain
/// value, or left out if there is none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Particles {
    /// `None` for everyone near.
    pub viewer: Option<PlayerId>,
    pub world: WorldId,
    pub particle: String,
    pub points: Vec<Point>,
    pub count: u32,
    /// In blocks, along each axis.
    pub spread: f32,
    /// `0xRRGGBB` and a size, for the particles that take them.
    pub color: u32,
    pub size: f32,
}

/// An outlined box, with a label above it unless that is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marker {
    pub bounds: Bounds,
    /// `0xRRGGBB`.
    pub color: u32,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatusEffect {
    pub effect: String,
    /// 0 is level I.
    pub amplifier: u32,
    pub ticks: u32,
}

/// What a trap fires. It cannot be picked up, is never saved, and lights and breaks no block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missile {
    Arrow { tipped: Option<StatusEffect> },
    Trident,
    FireCharge,
}
