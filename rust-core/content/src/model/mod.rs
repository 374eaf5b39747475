//! Content as the engine sees it: valid, with every default filled in.
//!
//! Ids of templates and loot tables are lower case. Names of blocks, items and mobs are lower-case
//! namespaced keys. Text has its colour codes turned into `§`.

mod blueprint;
mod config;
mod loot;
mod template;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use blueprint::*;
pub use config::*;
pub use loot::*;
pub use template::*;

#[derive(Debug)]
pub struct Content {
    pub config: Config,
    pub templates: BTreeMap<String, Arc<Template>>,
    pub loot_tables: BTreeMap<String, Arc<LootTable>>,
    /// By dotted key. Every key of the bundled English file is here.
    pub messages: BTreeMap<String, String>,
}
