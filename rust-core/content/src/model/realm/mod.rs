mod affix;

use std::sync::Arc;
use std::time::Duration;

use quarry_protocol::{BarColor, BarStyle};

pub use self::affix::*;
use super::{LootTable, Price};

/// The `realm` section of `config.yml`, and `affixes.yml`.
#[derive(Clone, Debug)]
pub struct RealmSettings {
    /// From tier 1 up. Never empty.
    pub tiers: Vec<Tier>,
    /// In the order of their file.
    pub affixes: Vec<Affix>,
    pub keystone: KeystoneLook,
    pub growth_scaled: bool,
    pub rerolls: bool,
    /// A time-out or an abandonment does not refund the keystone.
    pub consume_keystone: bool,
    pub activate_radius: u32,
    pub abandon_after: Duration,
    pub time_limit: Option<Duration>,
    pub keystone_chance: f64,
    pub next_tier_chance: f64,
    /// Of a tier 1 keystone from an ordinary clear.
    pub first_keystone_chance: f64,
    pub bossbar_color: BarColor,
    pub bossbar_style: BarStyle,
}

/// Its name and lore may hold `{tier}`. Where they are `None` the language file has them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeystoneLook {
    pub id: String,
    pub name: Option<String>,
    pub lore: Option<Vec<String>>,
    pub model_data: Option<i32>,
}

/// What the formulas give for one tier.
#[derive(Clone, Debug)]
pub struct Tier {
    pub number: u32,
    pub affix_count: u32,
    pub mob_level: u32,
    pub loot_bonus: f64,
    /// `None` is no limit.
    pub danger_budget: Option<u32>,
    /// `None` if the table has errors.
    pub table: Option<Arc<LootTable>>,
    pub reward: Price,
    pub reroll_cost: Price,
}

impl RealmSettings {
    /// The highest tier stands in for one above it, since keystones outlive a change of `max`.
    pub fn tier(&self, number: u32) -> &Tier {
        &self.tiers[(number as usize).clamp(1, self.tiers.len()) - 1]
    }

    pub fn max_tier(&self) -> u32 {
        self.tiers.len() as u32
    }

    pub fn affix(&self, id: &str) -> Option<&Affix> {
        self.affixes.iter().find(|affix| affix.id == id)
    }
}
