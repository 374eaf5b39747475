//! A reader for each kind of file.

mod base;
mod blueprint;
mod chest;
mod config;
mod foundation;
mod generation;
mod goal;
mod item;
mod layer;
mod library;
mod loot;
mod marker;
mod mask;
mod messages;
mod palette;
mod place;
mod profile;
mod rule;
mod shelf;
mod spawn;
mod structure;
mod template;
mod tile;
mod variant;

pub(crate) use config::ConfigFile;
pub(crate) use generation::Standing;
pub(crate) use library::Library;
pub(crate) use loot::LootTables;
pub(crate) use messages::messages;
pub(crate) use profile::Profiles;

use crate::names::Names;

/// What a template is read against.
pub(crate) struct Context<'a> {
    pub names: &'a Names<'a>,
    pub tables: &'a LootTables<'a>,
    pub profiles: &'a Profiles<'a>,
    pub marker_blocks: bool,
}
