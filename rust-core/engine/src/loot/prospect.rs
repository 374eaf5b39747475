//! What a loot table will give a player, worked out from the rules that roll it.

use std::collections::BTreeMap;

use quarry_content::{LootCondition, LootEntry, LootTable};
use quarry_protocol::Item;

use super::answers::Answers;
use super::roll::{Odds, Terms};
use crate::random::Seed;

/// A player and a payout.
#[derive(Clone, Debug)]
pub struct Prospect {
    pub level: u32,
    pub world: String,
    /// What PlaceholderAPI answers, by placeholder with its `%` signs.
    pub placeholders: BTreeMap<String, String>,
    /// `None` where growth plays no part, which opens every entry.
    pub growth: Option<u32>,
    pub growth_scaled: bool,
    /// Multiplies the rolls.
    pub quantity: f64,
    /// Multiplies the weight of the unique entries.
    pub unique: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ItemOdds {
    /// With an amount of 1. Entries that give the same item count together.
    pub item: Item,
    /// That a whole roll has any of it.
    pub chance: f64,
    /// The mean amount in a whole roll.
    pub expected: f64,
    /// That a spin of the slot machine gives it.
    pub spin_chance: f64,
}

impl Prospect {
    /// For each item that the table names, in its order. A vanilla table is the server's to roll.
    pub fn odds(&self, table: &LootTable) -> Vec<ItemOdds> {
        let answers = self.answers();
        let odds = self.odds_of(table, &answers);
        let mut items = Vec::new();
        for entry in table.all_entries().filter(|entry| *entry.amount.end() > 0) {
            if !items.contains(&&entry.item) {
                items.push(&entry.item);
            }
        }
        items.into_iter().map(|item| item_odds(&odds, item)).collect()
    }

    /// One roll, as a chest would give it.
    pub fn roll(&self, table: &LootTable, seed: u64) -> Vec<Item> {
        self.odds_of(table, &self.answers()).roll(&mut Seed::new(seed, "prospect").generator())
    }

    pub fn meets(&self, condition: &LootCondition) -> bool {
        self.answers().holds(condition)
    }

    fn answers(&self) -> Answers {
        Answers { own: Some((self.level, self.world.clone())), foreign: self.placeholders.clone() }
    }

    fn odds_of<'a>(&self, table: &'a LootTable, answers: &'a Answers) -> Odds<'a> {
        let Self { growth, growth_scaled, quantity, unique, .. } = *self;
        Odds { table, terms: Terms { growth_scaled, quantity, unique }.bounded(), growth, answers }
    }
}

/// Pools are rolled apart and so are picks, so the chances of missing the item multiply.
fn item_odds(odds: &Odds<'_>, item: &Item) -> ItemOdds {
    let (mut miss, mut expected) = (1.0, 0.0);
    for (rolls, entries) in odds.pools() {
        let (chance, amount) = pick_odds(odds, &odds.open(entries).collect::<Vec<_>>(), item);
        let picks = || rolls.clone().map(|rolls| f64::from(odds.multiplied(rolls)));
        miss *= mean(picks().map(|picks| (1.0 - chance).max(0.0).powf(picks)));
        expected += mean(picks()) * amount;
    }
    let (spin_chance, _) = pick_odds(odds, &odds.reel(), item);
    ItemOdds { item: item.clone(), chance: 1.0 - miss, expected, spin_chance }
}

/// The chance that one pick gives any of the item, and the mean amount.
fn pick_odds(odds: &Odds<'_>, open: &[&LootEntry], item: &Item) -> (f64, f64) {
    let total: f64 = open.iter().map(|entry| odds.weight(entry)).sum();
    open.iter().filter(|entry| entry.item == *item).fold((0.0, 0.0), |(chance, amount), entry| {
        let share = odds.weight(entry) / total;
        let amounts = || entry.amount.clone().map(|base| odds.scaled(base));
        let pays = mean(amounts().map(|amount| f64::from(amount.min(1))));
        (chance + share * pays, amount + share * mean(amounts().map(f64::from)))
    })
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
