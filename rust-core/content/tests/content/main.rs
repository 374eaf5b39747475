//! Loading the plugin's folder, through the crate's public API.

mod blueprints;
mod builders;
mod bundled;
mod config;
mod diagnostics;
mod folder;
mod generation;
mod ground;
mod kiln;
mod layouts;
mod limits;
mod loot;
mod markers;
mod messages;
mod palettes;
mod profiles;
mod recipes;
mod spellings;
mod structures;
mod templates;
mod undercroft;
mod variants;
