use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::LootTable;

/// The `vessel` section of `config.yml`. A *vessel* is a container that a build placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VesselSettings {
    pub enabled: bool,
    /// How long after a player's roll they get a new one. `None` is never.
    pub refresh: Option<Duration>,
    /// From 1 to 6.
    pub rows: u32,
}

/// The `loot` section of a template.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VesselLoot {
    /// The real container is filled once, for whoever comes first.
    pub shared: bool,
    pub table: Option<Arc<LootTable>>,
    /// By block, in place of `table`.
    pub tables: BTreeMap<String, Arc<LootTable>>,
}

impl VesselLoot {
    pub fn table_for(&self, block: &str) -> Option<&Arc<LootTable>> {
        self.tables.get(block).or(self.table.as_ref()).filter(|table| table.fills(block))
    }
}

/// Whether the block has a window with slots of its own.
pub fn is_container(block: &str) -> bool {
    const KINDS: [&str; 9] = [
        "barrel",
        "brewing_stand",
        "chest",
        "crafter",
        "dispenser",
        "dropper",
        "furnace",
        "hopper",
        "shulker_box",
    ];
    let name = crate::names::short(block);
    let is_kind =
        |kind| name.strip_suffix(kind).is_some_and(|it| it.is_empty() || it.ends_with('_'));
    name == "smoker" || (name != "ender_chest" && KINDS.into_iter().any(is_kind))
}
