//! Loading the plugin's folder, through the crate's public API.

mod blueprints;
mod bundled;
mod config;
mod diagnostics;
mod folder;
mod kiln;
mod limits;
mod loot;
mod messages;
mod spellings;
mod structures;
mod templates;
