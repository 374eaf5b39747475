//! A reader for each kind of file.

mod barren;
mod base;
mod blueprint;
mod chest;
pub(crate) mod companion;
mod config;
pub(crate) mod dig;
pub(crate) mod entry;
mod foundation;
mod generation;
mod goal;
pub(crate) mod guide;
mod item;
mod keys;
mod layer;
mod library;
mod loot;
mod marker;
mod mask;
pub(crate) mod mechanism;
mod messages;
mod palette;
mod pattern;
mod place;
mod play;
mod profile;
pub(crate) mod realm;
mod rule;
mod shelf;
pub(crate) mod site;
mod spawn;
pub(crate) mod spawner;
mod structure;
mod template;
mod template_id;
mod tile;
mod variant;
pub(crate) mod vessel;

pub(crate) use config::ConfigFile;
pub(crate) use generation::Standing;
pub(crate) use keys::key_tables;
pub(crate) use library::Library;
pub(crate) use loot::LootTables;
pub(crate) use messages::messages;
pub(crate) use profile::Profiles;
pub(crate) use template_id::template_ids;

use crate::names::Names;
use crate::yaml::Field;

/// What a template or a feature's own file is read against.
pub(crate) struct Context<'a> {
    /// The top of `config.yml`.
    pub config: Option<Field<'a>>,
    pub names: &'a Names<'a>,
    pub tables: &'a LootTables<'a>,
    pub profiles: &'a Profiles<'a>,
    pub marker_blocks: bool,
    pub protection: bool,
}
