//! The kind of server to simulate.

use crate::Landscape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// Loads chunks without blocking, and their entities with them.
    #[default]
    Paper,
    /// Blocks to load a chunk, and its entities come later.
    Spigot,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub platform: Platform,
    /// Of the main world.
    pub landscape: Landscape,
    /// Decides the land, the server's own chances, and the entropy that it gives the core.
    pub seed: u64,
    /// Chunks are loaded this far from a player.
    pub view_chunks: i32,
    /// How long the chunks around a player take to load. The one they stand in loads at once.
    pub view_delay_ticks: u64,
    /// The least that a chunk which the plugin asks for takes to load. It may take twice that.
    pub load_delay_ticks: u64,
    /// How long after a chunk its entities arrive on Spigot.
    pub entity_delay_ticks: u64,
    /// Stands in for the shim's stopwatch, so that the budget is the same on every machine.
    pub cells_per_milli: u32,
    /// The other plugins that are installed, by the names of [`quarry_protocol::plugin`].
    pub plugins: Vec<String>,
    /// Keeps every action for [`crate::Server::actions`].
    pub record_actions: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            platform: Platform::Paper,
            landscape: Landscape::Flat,
            seed: 0,
            view_chunks: 8,
            view_delay_ticks: 0,
            load_delay_ticks: 2,
            entity_delay_ticks: 40,
            cells_per_milli: 2000,
            plugins: Vec::new(),
            record_actions: false,
        }
    }
}
