//! The names of blocks, items and mobs that the server knows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use quarry_protocol::{Catalog, Item};

/// The namespace of the ids of marked items.
pub(crate) const OURS: &str = "quarryruins:";

pub(crate) static NAMES: LazyLock<Names> = LazyLock::new(Names::bundled);

#[derive(Debug)]
pub(crate) struct Names {
    pub catalog: Catalog,
    pub blocks: BTreeSet<String>,
    pub items: BTreeSet<String>,
    pub mobs: BTreeSet<String>,
    pub enchantments: BTreeSet<String>,
    pub effects: BTreeSet<String>,
    pub particles: BTreeSet<String>,
    pub stack_sizes: BTreeMap<String, u32>,
}

impl Names {
    fn bundled() -> Self {
        let catalog: Catalog = quarry_content::bundled::catalog();
        let items = || catalog.items.iter();
        Self {
            blocks: catalog.blocks.iter().cloned().collect(),
            items: items().map(|item| item.id.clone()).collect(),
            mobs: catalog.mobs.iter().cloned().collect(),
            enchantments: catalog.enchantments.iter().cloned().collect(),
            effects: catalog.effects.iter().cloned().collect(),
            particles: catalog.particles.iter().cloned().collect(),
            stack_sizes: items().map(|item| (item.id.clone(), item.stack_size)).collect(),
            catalog,
        }
    }
}

/// The namespaced key for a name as people type it: `Wither-Skeleton`, `vanilla:DIAMOND`.
pub(crate) fn key(name: &str) -> String {
    let name = name.to_lowercase().replace('-', "_");
    match name.split_once(':') {
        None => format!("minecraft:{name}"),
        Some(("vanilla", path)) => format!("minecraft:{path}"),
        Some(_) => name,
    }
}

/// Whether the plugin makes the item, under its own namespace or that of QinhRuins.
pub(crate) fn is_ours(key: &str) -> bool {
    key.starts_with(OURS) || key.starts_with("qinhruins:")
}

/// The key by which scripts and tests name an item.
pub(crate) fn item_key(item: &Item) -> String {
    item.mark.as_ref().map_or_else(|| key(&item.id), |mark| key(&format!("{OURS}{}", mark.kind)))
}

pub(crate) fn is_item(name: &str) -> impl Fn(&Item) -> bool + use<> {
    let wanted = key(name);
    move |item| item_key(item) == wanted
}

/// A key as a player would say it, with no `minecraft:`.
pub(crate) fn short(key: &str) -> &str {
    key.strip_prefix("minecraft:").unwrap_or(key)
}
