//! Creatures that the core owns.

use serde::{Deserialize, Serialize};

use crate::Item;

/// A creature's owner, slot and epoch, which only the core reads. The host keeps it as a string
/// under `quarryruins:lease` in the creature's persistent data.
///
/// A creature with a lease never despawns by distance, picks nothing up, does not catch fire in
/// daylight and cannot use a portal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lease(pub String);

/// Whether a leased creature is saved. A conversion or a split hands it on with the lease.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tenure {
    /// Never written to disk. The host removes it when its chunk unloads or the core stops.
    #[default]
    Fight,
    /// Saved with its chunk, with a byte under `quarryruins:resident` in its persistent data.
    Resident,
}

/// A creature that stands still and silent, and cannot be hurt, pushed, led or traded with. With
/// `citizens` it is that plugin's NPC, which that plugin does not save, if it can be made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Npc {
    pub yaw: f32,
    pub citizens: bool,
    /// A player's name.
    pub skin: Option<String>,
}

/// What to spawn. The server adds nothing random to it: no gear, baby or jockey.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureSpec {
    /// A key, or `MythicMobs:<name>`. That plugin gives its mob its own size, gear and strength
    /// from `level`, so the scales, the size and the equipment do not apply.
    pub mob: String,
    pub level: u32,
    pub tenure: Tenure,
    pub npc: Option<Npc>,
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
    /// Its chunk unloaded, or its rider quit. A resident was saved.
    Unloaded,
    /// It blew itself up, as a creeper does.
    Exploded,
    /// It despawned, another plugin removed it, or it cannot be found.
    Vanished,
}
