//! A reader for each kind of file.

mod blueprint;
mod chest;
mod config;
mod foundation;
mod generation;
mod goal;
mod item;
mod layer;
mod loot;
mod mask;
mod messages;
mod place;
mod profile;
mod rule;
mod spawn;
mod structure;
mod template;

pub(crate) use config::ConfigFile;
pub(crate) use generation::Standing;
pub(crate) use loot::LootTables;
pub(crate) use messages::messages;
pub(crate) use profile::Profiles;
pub(crate) use template::template;

use crate::names::Names;

/// What a template is read against.
pub(crate) struct Context<'a> {
    pub names: &'a Names<'a>,
    pub tables: &'a LootTables<'a>,
    pub profiles: &'a Profiles<'a>,
    pub marker_blocks: bool,
}
