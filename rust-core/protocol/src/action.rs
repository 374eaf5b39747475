//! What the core asks the server to do.

use serde::{Deserialize, Serialize};

use crate::{
    Bar, Blocks, Bounds, ChunkPos, CreatureSpec, EntityId, Item, Lease, Place, PlayerId, Stamp,
    TaskId, WatchedBox, WorldId,
};

/// An action on a player or entity that is gone does nothing, unless it says otherwise. One that
/// has an answer is always answered, even when the server throws.
///
/// `ReadBlocks`, `WriteBlocks`, `Vet` and a blocking `HoldChunk` are *block work*. The host queues it,
/// and each tick works through the queue in order until the budget is spent, counting from the
/// start of its call to the core. It always does a few cells, so that the queue cannot stall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Log {
        level: LogLevel,
        text: String,
    },
    /// Comes before any block work, and again after a reload.
    SetBudget {
        micros_per_tick: u32,
    },
    /// Classifies a loaded chunk, replacing its boxes; ignored if the chunk has unloaded since.
    /// From its load until then, every block event in the chunk is asked about.
    Watch {
        chunk: ChunkPos,
        boxes: Vec<WatchedBox>,
    },

    /// Loads the chunk, generating it if need be, and keeps it loaded. Only with `blocking` may
    /// the load block the server; a server with no other kind holds the chunk only if it is
    /// loaded. The core never holds a chunk twice.
    HoldChunk {
        chunk: ChunkPos,
        blocking: bool,
    },
    ReleaseChunk {
        chunk: ChunkPos,
    },
    /// Reads a box inside one chunk, which need not be held: the read fails if the chunk is not
    /// loaded at any step of it, and never loads it. With `capture` it also copies each block entity, and
    /// first closes the windows of those who look into one.
    ReadBlocks {
        task: TaskId,
        world: WorldId,
        bounds: Bounds,
        capture: bool,
    },
    /// Writes inside one held chunk with no physics, then sets the stamp. A block entity that is
    /// written over is emptied first, so that nothing spills, and never survives the write.
    WriteBlocks {
        task: TaskId,
        world: WorldId,
        blocks: Blocks,
        stamp: Stamp,
    },
    /// Looks at a small box at once, and loads no chunk.
    Probe {
        task: TaskId,
        world: WorldId,
        bounds: Bounds,
    },
    /// The biomes of one column at once: at the world's lowest y, and every 4 blocks up from there.
    /// Loads no chunk.
    ReadBiomes {
        task: TaskId,
        world: WorldId,
        x: i32,
        z: i32,
    },
    /// Asks whether a box is free: of claims at any height, and unless `claims_only`, inside the
    /// border and clear of the game's own structures, which are looked for in its loaded chunks.
    /// A claim is found whether or not its chunk is loaded.
    Vet {
        task: TaskId,
        world: WorldId,
        bounds: Bounds,
        claims_only: bool,
    },

    /// Spawns with the feet at the bottom centre of `place`, and loads no chunk. `health` is a
    /// fraction of the maximum.
    Spawn {
        lease: Lease,
        place: Place,
        spec: CreatureSpec,
        health: f32,
    },
    /// Puts a creature that exists under a lease.
    Adopt {
        entity: EntityId,
        lease: Lease,
    },
    /// Removes a creature with no drops. The host need not report that it left.
    Despawn {
        entity: EntityId,
    },
    /// Answered for each by `CreatureSeen`, or by `CreatureLeft` if it is gone.
    Inspect {
        entities: Vec<EntityId>,
    },
    /// Moves a creature or a player to the bottom centre of `place`.
    Teleport {
        entity: EntityId,
        place: Place,
    },

    /// If the player's grant number is `after`, gives the items in order, each whole or not at
    /// all, and raises the number by one with each. Stops at the first that it cannot give.
    Give {
        player: PlayerId,
        after: u64,
        items: Vec<Item>,
    },
    /// Writes the player's inventory and persistent data to disk.
    SavePlayer {
        player: PlayerId,
    },

    Chat {
        player: PlayerId,
        text: String,
    },
    /// To every online player who has the permission.
    Broadcast {
        permission: String,
        text: String,
    },
    ActionBar {
        player: PlayerId,
        text: String,
    },
    Title {
        player: PlayerId,
        title: String,
        subtitle: String,
    },
    /// Heard by this player alone.
    Sound {
        player: PlayerId,
        sound: String,
        pitch: f32,
    },
    /// Shows or updates the player's one boss bar.
    ShowBar {
        player: PlayerId,
        bar: Bar,
    },
    HideBar {
        player: PlayerId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogLevel {
    Info,
    Warning,
    Error,
}
