use std::ops::RangeInclusive;
use std::time::Duration;

/// One rule that a realm can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Affix {
    /// Lower case, with no comma. Keystones refer to it.
    pub id: String,
    pub name: String,
    pub lore: Vec<String>,
    pub category: AffixCategory,
    /// A realm has at most one affix of a group.
    pub group: Option<String>,
    pub danger: u32,
    pub reward: u32,
    pub tiers: RangeInclusive<u32>,
    pub effect: AffixEffect,
}

/// A realm lists its affixes in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AffixCategory {
    Mob,
    Player,
    Environment,
    Loot,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AffixEffect {
    /// It is only a name.
    None,
    MobLevelBonus(i32),
    MobCount(f64),
    LootQuantity(f64),
    UniqueChance(f64),
    Currency(f64),
    /// Each effect's key, with its amplifier.
    PlayerStatus(Vec<(String, u32)>),
    NoHeal,
    TimeLimit(Duration),
    /// May hold `{ruin}` and `{tier}`.
    Broadcast(String),
    /// Each has no leading slash, and may hold `{player}` and `{tier}`.
    Commands(Vec<String>),
}
