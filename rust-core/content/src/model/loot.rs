use std::collections::BTreeSet;
use std::iter;
use std::ops::RangeInclusive;

use quarry_protocol::Item;

mod condition;

pub use self::condition::{Comparison, LootCondition, Operand, OperandPart};

#[derive(Clone, Debug, PartialEq)]
pub struct LootTable {
    pub id: String,
    pub rolls: RangeInclusive<u32>,
    pub entries: Vec<LootEntry>,
    /// In the order of the file.
    pub groups: Vec<LootGroup>,
    /// The key of one of the game's tables, which is rolled first.
    pub vanilla: Option<String>,
    /// The blocks that it fills as a container's table. Empty is all.
    pub containers: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LootGroup {
    pub name: String,
    pub condition: Option<LootCondition>,
    pub rolls: RangeInclusive<u32>,
    pub entries: Vec<LootEntry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LootEntry {
    /// With an amount of 1. One of ours has its `quarryruins:` id, and no mark yet.
    pub item: Item,
    /// Finite, and not negative. Zero is never picked.
    pub weight: f64,
    pub amount: RangeInclusive<u32>,
    pub min_growth: f64,
    /// A realm's affixes can multiply its weight.
    pub unique: bool,
}

impl LootTable {
    /// It gives nothing, and stands for a table that is known only by its id.
    pub const fn empty(id: String) -> Self {
        Self {
            id,
            rolls: 0..=0,
            entries: Vec::new(),
            groups: Vec::new(),
            vanilla: None,
            containers: BTreeSet::new(),
        }
    }

    /// Its own entries, then each group's.
    pub fn all_entries(&self) -> impl Iterator<Item = &LootEntry> {
        iter::once(&self.entries).chain(self.groups.iter().map(|group| &group.entries)).flatten()
    }

    /// All that it can give, apart from its vanilla table.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.all_entries().filter(|entry| entry.can_pay()).map(|entry| &entry.item)
    }

    /// The placeholders of its conditions that only PlaceholderAPI can answer.
    pub fn foreign_placeholders(&self) -> BTreeSet<&str> {
        let conditions = self.groups.iter().filter_map(|group| group.condition.as_ref());
        conditions.flat_map(LootCondition::foreign_placeholders).collect()
    }

    /// Whether a whole roll has to wait for an answer from the server.
    pub fn needs_server(&self) -> bool {
        self.vanilla.is_some() || !self.foreign_placeholders().is_empty()
    }

    pub fn fills(&self, block: &str) -> bool {
        self.containers.is_empty() || self.containers.contains(block)
    }
}

impl LootEntry {
    pub fn can_pay(&self) -> bool {
        self.weight > 0.0 && *self.amount.end() > 0
    }
}

/// The namespace of the plugin's own items.
pub const OWN_ITEMS: &str = "quarryruins:";
/// After [`OWN_ITEMS`], and followed by a template's id.
pub const GUIDE_ITEM: &str = "guide_";
/// After [`OWN_ITEMS`], and followed by a tier.
pub const KEYSTONE_ITEM: &str = "keystone_";
