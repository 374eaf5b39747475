//! Content as the engine sees it: valid, with every default filled in.
//!
//! Ids of templates and loot tables are lower case. Names of blocks, items and mobs are lower-case
//! namespaced keys. Text has its colour codes turned into `§`.

mod blueprint;
mod body;
mod companion;
mod config;
mod dig;
mod entry;
mod generation;
mod ground;
mod guide;
mod loot;
mod mechanism;
mod realm;
mod site;
mod spawner;
mod template;
mod vessel;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use blueprint::*;
pub use body::*;
pub use companion::*;
pub use config::*;
pub use dig::*;
pub use entry::*;
pub use generation::*;
pub use ground::*;
pub use guide::*;
pub use loot::*;
pub use mechanism::*;
pub use realm::*;
pub use site::*;
pub use spawner::*;
pub use template::*;
pub use vessel::*;

use crate::Recipe;

#[derive(Debug)]
pub struct Content {
    pub config: Config,
    pub templates: BTreeMap<String, Arc<Template>>,
    /// Each room palette as a template of its own, with the id `palette:<name>`, by that id.
    pub palettes: BTreeMap<String, Arc<Template>>,
    pub loot_tables: BTreeMap<String, Arc<LootTable>>,
    pub spawners: SpawnerSettings,
    pub companions: Companions,
    pub sites: SiteSettings,
    pub digs: DigSettings,
    pub mechanisms: MechanismSettings,
    pub vessel: VesselSettings,
    pub guide: GuideSettings,
    pub entry: EntrySettings,
    pub realm: RealmSettings,
    /// By dotted key. Every key of the bundled English files is here.
    pub messages: FxHashMap<String, String>,
}

impl Content {
    /// The templates that are ruins in their own right, and not just rooms of a palette.
    pub fn ruins(&self) -> impl Iterator<Item = &Arc<Template>> {
        let recipes = self.palettes.values().filter_map(|palette| palette.recipe.as_deref());
        let rooms: BTreeSet<&str> = recipes.flat_map(Recipe::rooms).collect();
        self.templates.values().filter(move |it| it.placement.is_some() || !rooms.contains(&*it.id))
    }

    /// The template that an anchor names.
    pub fn template(&self, id: &str) -> Option<&Arc<Template>> {
        self.templates.get(id).or_else(|| self.palettes.get(id))
    }

    pub fn palette(&self, name: &str) -> Option<&Arc<Template>> {
        self.palettes.get(&Template::palette_id(name))
    }

    pub fn palette_names(&self) -> impl Iterator<Item = &str> {
        self.palettes.keys().filter_map(|id| id.strip_prefix(PALETTE_PREFIX))
    }
}
