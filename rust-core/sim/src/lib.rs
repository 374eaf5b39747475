//! A simulated Minecraft server that hosts the real core, and the scripts that play on it.
//!
//! [`Server`] keeps the contract of [`quarry_protocol`] as the Java shim does on Paper or Spigot.
//! It drives the real runtime and a real SQLite file, in a temporary copy of the plugin's folder.
//! It knows no rule of the game that the plugin adds, so it cannot help the core to pass. Time is
//! simulated and every choice comes from a seed: the same calls give the same run.
//!
//! [`script`] plays `.play` files on it.

mod folder;
mod journal;
mod names;
mod options;
mod player;
pub mod script;
mod server;
mod shim;
pub mod soak;
mod world;

pub use folder::{DatabaseBackup, FolderError, PluginFolder};
pub use journal::{CONSOLE, Channel, Line, without_colours};
pub use options::{Options, Platform};
pub use player::{Inventory, Player, Screen};
pub use server::{
    CLAIM_PLUGIN, Cost, Direction, Fault, Flaw, Loss, RanCommand, Server, Shot, TICK, WorldBackup,
};
pub use shim::PluginState;
pub use world::{Block, Landscape, Mob};
