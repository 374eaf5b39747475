//! What the core asks the server to do.

use serde::{Deserialize, Serialize};

use crate::{
    Bar, BlockPos, Blocks, Bounds, ChunkPos, CraftingRecipe, CreatureSpec, Currency, EntityId,
    Facing, Form, Icon, Item, Lease, Mark, Marker, Menu, Missile, Notice, Particles, Place,
    Placeholder, PlayerId, Proposal, ScreenId, Stamp, StatusEffect, TaskId, WatchedBox, WorldId,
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
    /// Replaces the names of the blocks whose placing and breaking are reported wherever they are.
    SetNotableBlocks {
        blocks: Vec<String>,
    },
    /// Replaces our recipes, and unlocks them for every player.
    SetRecipes {
        recipes: Vec<CraftingRecipe>,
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
    /// The light that a mob would see in each block now, from sky and blocks. Loads no chunk.
    ReadLight {
        task: TaskId,
        world: WorldId,
        blocks: Vec<BlockPos>,
    },
    /// The game's structures that reach into a loaded chunk.
    ReadStructures {
        task: TaskId,
        chunk: ChunkPos,
    },
    /// Rolls one of the game's loot tables as for a chest at `place`. It loads no chunk, but for
    /// the search that the server itself makes when it rolls a treasure map.
    RollTable {
        task: TaskId,
        table: String,
        place: Place,
        seed: u64,
    },
    /// Puts items in the container at `place` and sets the stamp on its chunk, both or neither.
    /// Slots count in that block alone. An item whose slot is taken goes in a free one, and one
    /// that finds none is dropped on top.
    Stock {
        task: TaskId,
        place: Place,
        items: Vec<Icon>,
        stamp: Stamp,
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
    /// Takes the lease off a creature, which is from then on saved like any other.
    Release {
        entity: EntityId,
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
        /// `None` keeps the way that it looks.
        facing: Option<Facing>,
    },
    /// Fires from the face of the block at `from` that is nearest to `at`, at the centre of `at`.
    /// Nothing happens in a chunk that is not loaded.
    Shoot {
        from: Place,
        at: BlockPos,
        missile: Missile,
    },

    /// If the player's grant number is `after`, gives the items in order, each whole or not at
    /// all, and raises the number by one with each. Stops at the first that it cannot give.
    Give {
        player: PlayerId,
        after: u64,
        items: Vec<Item>,
    },
    /// If the player's grant number is `after`, takes that many items with the mark, the held
    /// stack first, and raises the number by one. It takes all of them or none.
    Take {
        player: PlayerId,
        after: u64,
        mark: Mark,
        amount: u32,
    },
    /// Replaces the lore of each stack with this mark in the player's inventory.
    Relabel {
        player: PlayerId,
        mark: Mark,
        lore: Vec<String>,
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
    /// A title that does not fade in or out, so that one can follow another without a flicker.
    Caption {
        player: PlayerId,
        title: String,
        subtitle: String,
        ticks: u32,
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
    /// Heard by everyone near.
    SoundAt {
        place: Place,
        sound: String,
        volume: f32,
        pitch: f32,
    },
    ShowParticles {
        particles: Particles,
    },
    /// Outlines blocks of the player's world through walls, for this player alone, in place of any
    /// that are outlined for them now. Loads no chunk and saves nothing.
    Highlight {
        player: PlayerId,
        blocks: Vec<BlockPos>,
        ticks: u32,
    },
    /// Shows blocks to this player alone, beside any that were previewed for them before. The world
    /// does not change and no chunk loads. Block entities are left out. Nothing is shown in a chunk
    /// that is not loaded, or to a player in another world, and a client forgets what it was shown
    /// in a chunk that goes out of its view. The core keeps a tick's previews small.
    Preview {
        player: PlayerId,
        world: WorldId,
        blocks: Blocks,
    },
    /// Shows the player the real blocks again, wherever they were previewed until now.
    ClearPreview {
        player: PlayerId,
    },
    /// Replaces the markers that this player alone sees, through walls. They last until then, or
    /// until the player leaves the world or quits. Loads no chunk and saves nothing, so a marker
    /// in a chunk that is not loaded, or that unloads, is not shown until it is sent again.
    ShowMarkers {
        player: PlayerId,
        world: WorldId,
        markers: Vec<Marker>,
    },
    /// As a potion would give it, so a stronger or longer one stays. It shows no particles.
    Affect {
        player: PlayerId,
        effect: StatusEffect,
    },
    /// While it is not allowed the player regains no health. It is allowed again when they quit.
    SetHealing {
        player: PlayerId,
        allowed: bool,
    },

    /// Opens the menu, or changes its icons in place if this screen is open with the same title
    /// and rows.
    ShowMenu {
        player: PlayerId,
        screen: ScreenId,
        menu: Menu,
    },
    ShowForm {
        player: PlayerId,
        screen: ScreenId,
        form: Form,
    },
    /// Only if that screen is the one that is open.
    CloseScreen {
        player: PlayerId,
        screen: ScreenId,
    },

    /// With no leading slash. It runs as the player, with their own permissions, or as the console.
    RunCommand {
        player: Option<PlayerId>,
        command: String,
    },
    /// Adds to a player's balance in another plugin, or takes from it all or nothing if the amount
    /// is negative. The player may be offline.
    Pay {
        task: TaskId,
        player: PlayerId,
        currency: Currency,
        hundredths: i64,
    },
    ReadBalance {
        task: TaskId,
        player: PlayerId,
        currency: Currency,
    },
    /// Asks PlaceholderAPI for each placeholder, written with its `%` signs. Always answered.
    Consult {
        task: TaskId,
        player: PlayerId,
        placeholders: Vec<String>,
    },
    /// Replaces a player's values, which the host gives to any thread until they quit. With no
    /// player, it replaces the values for names that a player lacks.
    SetPlaceholders {
        player: Option<PlayerId>,
        values: Vec<Placeholder>,
    },
    /// Fires a cancellable event of the Java API. Always answered.
    Propose {
        task: TaskId,
        proposal: Proposal,
    },
    /// Fires an event of the Java API.
    Announce {
        notice: Notice,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogLevel {
    Info,
    Warning,
    Error,
}
