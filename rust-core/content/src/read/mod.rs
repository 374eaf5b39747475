//! A reader for each kind of file.

mod blueprint;
mod chest;
mod config;
mod goal;
mod item;
mod loot;
mod messages;
mod place;
mod spawn;
mod structure;
mod template;

pub(crate) use config::config;
pub(crate) use loot::LootTables;
pub(crate) use messages::messages;
pub(crate) use template::template;

use crate::names::Names;

/// What a template is read against.
pub(crate) struct Context<'a> {
    pub names: &'a Names<'a>,
    pub tables: &'a LootTables<'a>,
    pub marker_blocks: bool,
}
