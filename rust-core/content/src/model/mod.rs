//! Content as the engine sees it: valid, with every default filled in.
//!
//! Ids of templates and loot tables are lower case. Names of blocks, items and mobs are lower-case
//! namespaced keys. Text has its colour codes turned into `§`.

mod blueprint;
mod config;
mod generation;
mod ground;
mod loot;
mod template;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use blueprint::*;
pub use config::*;
pub use generation::*;
pub use ground::*;
pub use loot::*;
pub use template::*;

use crate::Recipe;

#[derive(Debug)]
pub struct Content {
    pub config: Config,
    pub templates: BTreeMap<String, Arc<Template>>,
    /// Each room palette as a template of its own, with the id `palette:<name>`, by that id.
    pub palettes: BTreeMap<String, Arc<Template>>,
    pub loot_tables: BTreeMap<String, Arc<LootTable>>,
    /// By dotted key. Every key of the bundled English file is here.
    pub messages: BTreeMap<String, String>,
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
}
