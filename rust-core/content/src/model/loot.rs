use std::ops::RangeInclusive;

use quarry_protocol::Item;

#[derive(Clone, Debug, PartialEq)]
pub struct LootTable {
    pub id: String,
    pub rolls: RangeInclusive<u32>,
    pub entries: Vec<LootEntry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LootEntry {
    /// With an amount of 1.
    pub item: Item,
    /// Finite, and not negative. Zero is never picked.
    pub weight: f64,
    pub amount: RangeInclusive<u32>,
    pub min_growth: f64,
}
