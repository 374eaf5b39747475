//! What happened on the server.

use serde::{Deserialize, Serialize};

use crate::{
    Actor, BlockPos, Blocks, ChunkPos, Departure, EntityId, Environment, Fill, GiveOutcome, Item,
    Lease, Objection, Occupant, Pack, PayOutcome, Place, PlayerId, PlayerState, ScreenClick,
    ScreenId, Sky, SpawnRefusal, Stamp, Standing, TaskId, WorldId, WorldStructure,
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
    /// Follows `WorldLoaded`, and then comes once a second.
    SkySeen {
        world: WorldId,
        sky: Sky,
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
    /// Follows `ChunkLoaded`, on Spigot some ticks later, after the `CreatureAppeared` of each
    /// leased creature that was saved in the chunk.
    EntitiesLoaded {
        chunk: ChunkPos,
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
    /// Answers `ReadLight`, from 0 to 15 for each block. 0 where the chunk is not loaded.
    LightRead {
        task: TaskId,
        levels: Vec<u32>,
    },
    /// Answers `ReadStructures`. Empty if the chunk is not loaded.
    StructuresRead {
        task: TaskId,
        structures: Vec<WorldStructure>,
    },
    /// Answers `RollTable`. `None` if the server has no such table, or it threw.
    TableRolled {
        task: TaskId,
        items: Option<Vec<Item>>,
    },
    /// Answers `Stock`. False if the chunk is not loaded or the block is no container.
    Stocked {
        task: TaskId,
        done: bool,
    },
    /// Answers `Vet`.
    Vetted {
        task: TaskId,
        objection: Option<Objection>,
    },
    /// A player placed a block or emptied a bucket, and nothing cancelled it. It is in a watched
    /// box, or the block is a notable one. `block` is the name with no properties.
    BlockPlaced {
        place: Place,
        block: String,
        by: PlayerId,
    },
    /// Likewise for a block that a player broke, also in a chunk not yet classified.
    BlockBroken {
        place: Place,
        block: String,
        by: PlayerId,
    },
    /// The current of a redstone block in a watched box rose from 0.
    Powered {
        place: Place,
    },

    /// `grant_number` is 0 when the player has none. `from_disk` is false for a player who was
    /// online before the core started.
    PlayerJoined {
        player: PlayerId,
        name: String,
        state: PlayerState,
        grant_number: u64,
        from_disk: bool,
        /// They play through Floodgate, and can be sent forms.
        bedrock: bool,
    },
    /// At most once a tick for each player, and only when the state changed.
    PlayerMoved {
        player: PlayerId,
        state: PlayerState,
    },
    PlayerQuit {
        player: PlayerId,
    },
    /// Sent if it differs from the last, which at a join is the default. The host looks after a
    /// join, a `Give`, a `Take`, a change of hand, a closed window and a marked item's drop or
    /// pickup, and before a `ScreenClicked` and the queries that say so.
    Carries {
        player: PlayerId,
        pack: Pack,
    },
    /// Likewise. The host looks after a join, every two seconds, and before those queries.
    StandingChanged {
        player: PlayerId,
        standing: Standing,
    },
    /// The block in the player's world that their crosshair is on, within 64 blocks and loaded
    /// chunks. Sent if it differs from the last, which at a join is `None`. The host looks only
    /// before a `UseItem` and a player's `Command`.
    PlayerAims {
        player: PlayerId,
        block: Option<BlockPos>,
    },
    /// Answers `Give` and `Take`, with the player's number as it is now. Not sent for an offline player.
    Given {
        player: PlayerId,
        grant_number: u64,
        outcome: GiveOutcome,
    },

    /// A player clicked a slot of a menu, with or without shift, or a form's button. The second
    /// half of a double click, a number key, a drop and a drag are not clicks.
    ScreenClicked {
        actor: Actor,
        click: ScreenClick,
    },
    /// The screen is not shown, or no longer, whoever closed or replaced it.
    ScreenClosed {
        player: PlayerId,
        screen: ScreenId,
    },
    /// Answers `ShowForm` when the form could not be sent.
    FormFailed {
        player: PlayerId,
        screen: ScreenId,
    },

    /// Replaces [`crate::Catalog::plugins`], since a plugin can offer its economy late, or stop.
    PluginsChanged {
        plugins: Vec<String>,
    },
    /// What the host's own part of the last `ticks` ticks took: looking at players, applying
    /// actions, and block work. Sent about once a second, by a host that has a real clock.
    TimeSpent {
        ticks: u32,
        looking_nanos: u64,
        applying_nanos: u64,
        block_work_nanos: u64,
        queued_block_work: u32,
    },
    /// Answers `Pay`.
    Paid {
        task: TaskId,
        outcome: PayOutcome,
    },
    /// Answers `ReadBalance`, in hundredths. `None` if the plugin does not answer.
    BalanceRead {
        task: TaskId,
        hundredths: Option<i64>,
    },
    /// Answers `Consult`, with a value for each placeholder that was answered.
    Consulted {
        task: TaskId,
        values: Vec<Option<String>>,
    },
    /// Answers `Propose`.
    Decided {
        task: TaskId,
        allowed: bool,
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
        lease: Lease,
        place: Place,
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
    /// Answers `Inspect` for one creature, and comes just before a resident leaves as `Unloaded`.
    CreatureSeen {
        entity: EntityId,
        place: Place,
        health: f32,
        /// It has a target, trades, rides, is ridden or is on a lead.
        busy: bool,
    },
    /// A player tamed a leased creature, and nothing cancelled it.
    CreatureTamed {
        entity: EntityId,
        by: PlayerId,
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
