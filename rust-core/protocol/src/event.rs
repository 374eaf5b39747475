//! What happened on the server.

use serde::{Deserialize, Serialize};

use crate::{
    Blocks, ChunkPos, Departure, EntityId, Environment, Fill, GiveOutcome, Lease, Objection,
    Occupant, Place, PlayerId, PlayerState, SpawnRefusal, Stamp, TaskId, WorldId,
};

/// Events are sent in the order in which they happened. A creature's `health` is a fraction of
/// its maximum, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Comes before any other event of that world. Both heights are inside the world.
    WorldLoaded {
        world: WorldId,
        name: String,
        environment: Environment,
        min_y: i32,
        max_y: i32,
    },
    /// Its chunks, and the holds on them, go with it.
    WorldUnloaded {
        world: WorldId,
    },
    /// `from_disk` is false for a chunk that was loaded before the core started, and for one that
    /// comes back from the server's memory, as Paper's can without having been saved.
    /// `inhabited_ticks` is how long players have been near it: 0 for a new or pre-generated chunk.
    ChunkLoaded {
        chunk: ChunkPos,
        stamps: Vec<Stamp>,
        from_disk: bool,
        inhabited_ticks: u64,
    },
    ChunkUnloaded {
        chunk: ChunkPos,
    },

    /// Answers `HoldChunk`, after any `ChunkLoaded` that it caused, with the stamps as they are now.
    ChunkHeld {
        chunk: ChunkPos,
        stamps: Vec<Stamp>,
    },
    /// Answers `HoldChunk` when the chunk could not be loaded. Nothing is held.
    ChunkNotHeld {
        chunk: ChunkPos,
    },
    /// Answers `ReadBlocks`.
    BlocksRead {
        task: TaskId,
        blocks: Blocks,
    },
    /// Answers `WriteBlocks`. `occupants` are those whose bodies touch the box now. `problems`
    /// names each state or block entity that the server could not make, and so left out.
    BlocksWritten {
        task: TaskId,
        occupants: Vec<Occupant>,
        problems: Vec<String>,
    },
    /// Answers `ReadBlocks`, `WriteBlocks` or `Vet` that could not be finished. No stamp was set.
    BlockWorkFailed {
        task: TaskId,
        reason: String,
    },
    /// Answers `Probe`, with one fill for each cell.
    Probed {
        task: TaskId,
        fills: Vec<Fill>,
    },
    /// Answers `ReadBiomes`. Empty if the chunk is not loaded.
    BiomesRead {
        task: TaskId,
        biomes: Vec<String>,
    },
    /// Answers `Vet`.
    Vetted {
        task: TaskId,
        objection: Option<Objection>,
    },
    /// A player placed a block or emptied a bucket in a watched box, and nothing cancelled it.
    /// `block` is the name with no properties.
    BlockPlaced {
        place: Place,
        block: String,
    },

    /// `grant_number` is 0 when the player has none. `from_disk` is false for a player who was
    /// online before the core started.
    PlayerJoined {
        player: PlayerId,
        name: String,
        state: PlayerState,
        grant_number: u64,
        from_disk: bool,
    },
    /// At most once a tick for each player, and only when the state changed.
    PlayerMoved {
        player: PlayerId,
        state: PlayerState,
    },
    PlayerQuit {
        player: PlayerId,
    },
    /// Answers `Give`, with the player's number as it is now. Not sent for an offline player.
    Given {
        player: PlayerId,
        grant_number: u64,
        outcome: GiveOutcome,
    },

    /// Answers `Spawn`. The host sends no `CreatureAppeared` for this entity.
    Spawned {
        lease: Lease,
        entity: EntityId,
    },
    /// Answers `Spawn`.
    SpawnRefused {
        lease: Lease,
        refusal: SpawnRefusal,
    },
    /// An entity with a lease entered the world other than by `Spawn`: it was loaded, cloned by
    /// another plugin, or made by a conversion or a split, whose event comes first.
    CreatureAppeared {
        entity: EntityId,
    },
    /// A leased creature was hurt. `by` is the player behind it: the attacker, the shooter, a
    /// pet's owner or whoever lit the TNT. `damage` is at most the health that it had left.
    CreatureHurt {
        entity: EntityId,
        by: Option<PlayerId>,
        damage: f32,
        health: f32,
    },
    /// A leased creature's death event, which nothing cancelled.
    CreatureDied {
        entity: EntityId,
        killer: Option<PlayerId>,
    },
    /// A leased creature left the world, other than by dying or converting.
    CreatureLeft {
        entity: EntityId,
        departure: Departure,
    },
    /// Answers `Inspect` for one creature.
    CreatureSeen {
        entity: EntityId,
        place: Place,
        health: f32,
    },
    /// A leased creature became another mob. The host has copied the lease to it.
    CreatureConverted {
        entity: EntityId,
        into: EntityId,
    },
    /// A leased slime split, about a second after it died. The host has copied the lease to them.
    CreatureSplit {
        lease: Lease,
        children: Vec<EntityId>,
    },
    /// A vex was summoned, by whatever mob.
    CreatureSummoned {
        entity: EntityId,
        mob: String,
        place: Place,
    },
}
