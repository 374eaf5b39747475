//! Weighted draws from a loot table.

use std::iter;
use std::ops::RangeInclusive;

use quarry_content::{LootCondition, LootEntry, LootTable};
use quarry_protocol::Item;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::answers::Answers;
use crate::random;

/// Commands can set any level, and an amount must stay one that can be stored and given.
const MOST_GROWTH: u32 = 10_000;
/// Multipliers come from formulas, and multiply each other.
const MOST_MULTIPLIER: f64 = 1000.0;
const MOST_ROLLS: u32 = 1024;

/// What a payout does to its table. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub growth_scaled: bool,
    /// Multiplies the rolls, rounding down. It never takes one away.
    pub quantity: f64,
    /// Multiplies the weight of the unique entries.
    pub unique: f64,
}

impl Terms {
    pub const PLAIN: Self = Self { growth_scaled: false, quantity: 1.0, unique: 1.0 };
    pub const SCALED: Self = Self { growth_scaled: true, ..Self::PLAIN };

    pub(super) fn bounded(self) -> Self {
        let bound = |it: f64| if it.is_nan() { 1.0 } else { it.clamp(0.0, MOST_MULTIPLIER) };
        Self { quantity: bound(self.quantity), unique: bound(self.unique), ..self }
    }
}

/// A table as it is for one player.
#[derive(Debug)]
pub(super) struct Odds<'a> {
    pub table: &'a LootTable,
    pub terms: Terms,
    /// `None` where growth plays no part, which opens every entry.
    pub growth: Option<u32>,
    pub answers: &'a Answers,
}

impl<'a> Odds<'a> {
    /// The table's own rolls, then each open group's.
    pub fn roll(&self, rng: &mut impl Rng) -> Vec<Item> {
        let mut items = Vec::new();
        for (rolls, entries) in self.pools() {
            let entries: Vec<_> = self.open(entries).collect();
            let rolls = self.multiplied(rng.random_range(rolls.clone()));
            items.extend((0..rolls).filter_map(|_| self.pick(&entries, rng)));
        }
        items
    }

    /// The entries of all its pools together, as the slot machine picks from them.
    pub fn reel(&self) -> Vec<&'a LootEntry> {
        self.pools().flat_map(|(_, entries)| self.open(entries)).collect()
    }

    /// `None` also for a blank: air, or an amount of 0.
    pub fn pick(&self, entries: &[&LootEntry], rng: &mut impl Rng) -> Option<Item> {
        let entry = random::weighted(entries, |entry| self.weight(entry), rng)?;
        let amount = self.scaled(rng.random_range(entry.amount.clone()));
        (amount > 0).then(|| Item { amount, ..entry.item.clone() })
    }

    pub fn scaled(&self, base: u32) -> u32 {
        scale(base, self.growth.filter(|_| self.terms.growth_scaled).unwrap_or(0))
    }

    pub fn pools(&self) -> impl Iterator<Item = (&'a RangeInclusive<u32>, &'a [LootEntry])> {
        let holds = |condition: &LootCondition| self.answers.holds(condition);
        let groups =
            self.table.groups.iter().filter(move |it| it.condition.as_ref().is_none_or(holds));
        iter::once((&self.table.rolls, &*self.table.entries))
            .chain(groups.map(|group| (&group.rolls, &*group.entries)))
    }

    pub fn open(&self, entries: &'a [LootEntry]) -> impl Iterator<Item = &'a LootEntry> {
        entries.iter().filter(|entry| {
            let is_grown = self.growth.is_none_or(|growth| entry.min_growth <= f64::from(growth));
            is_grown && self.weight(entry) > 0.0
        })
    }

    pub fn weight(&self, entry: &LootEntry) -> f64 {
        if entry.unique { entry.weight * self.terms.unique } else { entry.weight }
    }

    pub fn multiplied(&self, rolls: u32) -> u32 {
        // 100 × 1.15 comes out a hair under 115.
        let product = f64::from(rolls) * self.terms.quantity + 1e-9;
        (product as u32).min(MOST_ROLLS).max(rolls)
    }
}

/// `floor(base × (1 + growth / 200))`, in whole numbers so that no rounding takes an item away.
fn scale(base: u32, growth: u32) -> u32 {
    let amount = u64::from(base) * u64::from(200 + growth.min(MOST_GROWTH)) / 200;
    u32::try_from(amount).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests;
