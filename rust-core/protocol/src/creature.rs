//! Creatures that the core owns.

use serde::{Deserialize, Serialize};

use crate::Item;

/// A creature's owner, slot and epoch, which only the core reads. The host keeps it as a string
/// under `quarryruins:lease` in the creature's persistent data.
///
/// A creature with a lease is never written to disk, never despawns by distance, picks nothing
/// up, does not catch fire in daylight and cannot use a portal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lease(pub String);

/// What to spawn. The server adds nothing random to it: no gear, baby or jockey.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureSpec {
    pub mob: String,
    pub name: Option<String>,
    /// In place of the mob's own maximum health.
    pub max_health: Option<f32>,
    /// Multiplies the maximum health.
    pub health_scale: f32,
    /// Multiplies the attack damage, where the mob has that attribute.
    pub damage_scale: f32,
    /// For slimes and magma cubes; set before the health.
    pub size: Option<u32>,
    /// None of it drops.
    pub equipment: Vec<Equipped>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equipped {
    pub slot: EquipmentSlot,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EquipmentSlot {
    MainHand,
    OffHand,
    Head,
    Chest,
    Legs,
    Feet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SpawnRefusal {
    /// The world is on Peaceful and the mob cannot exist there.
    Peaceful,
    /// Another plugin cancelled the spawn, or the server threw.
    Cancelled,
    UnknownMob,
    ChunkNotLoaded,
}

/// How a creature left the world with no death event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Departure {
    /// Its chunk unloaded.
    Unloaded,
    /// It blew itself up, as a creeper does.
    Exploded,
    /// It despawned, another plugin removed it, or it cannot be found.
    Vanished,
}
