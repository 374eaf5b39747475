//! Weighted draws from a loot table.

use quarry_content::{LootEntry, LootTable};
use quarry_protocol::Item;
use rand::{Rng, RngExt};

use crate::random;

/// Commands can set any level, and an amount must stay one that can be stored and given.
const MOST_GROWTH: u32 = 10_000;

pub(super) fn roll(table: &LootTable, growth: u32, scaled: bool, rng: &mut impl Rng) -> Vec<Item> {
    let open = |entry: &&LootEntry| entry.weight > 0.0 && entry.min_growth <= f64::from(growth);
    let entries: Vec<_> = table.entries.iter().filter(open).collect();
    let rolls = rng.random_range(table.rolls.clone());
    let items = (0..rolls).filter_map(|_| {
        let entry = random::weighted(&entries, |entry| entry.weight, rng)?;
        let base = rng.random_range(entry.amount.clone());
        let amount = if scaled { scale(base, growth) } else { base };
        (amount > 0).then(|| Item { amount, ..entry.item.clone() })
    });
    items.collect()
}

/// `floor(base × (1 + growth / 200))`, in whole numbers so that no rounding takes an item away.
fn scale(base: u32, growth: u32) -> u32 {
    let amount = u64::from(base) * u64::from(200 + growth.min(MOST_GROWTH)) / 200;
    u32::try_from(amount).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    fn entry(id: &str, weight: f64, min_growth: f64) -> LootEntry {
        LootEntry { item: Item::plain(id, 1), weight, amount: 1..=3, min_growth }
    }

    fn draw(rolls: u32, growth: u32, entries: Vec<LootEntry>) -> Vec<Item> {
        let table = LootTable { id: "test".to_owned(), rolls: rolls..=rolls, entries };
        roll(&table, growth, false, &mut Seed::new(1, "test").generator())
    }

    #[test]
    fn draws_follow_the_weights_and_the_amounts() {
        let entries = vec![entry("a", 1.0, 0.0), entry("never", 0.0, 0.0), entry("b", 3.0, 0.0)];
        let items = draw(20_000, 0, entries);
        let count = |keep: fn(&Item) -> bool| items.iter().filter(|item| keep(item)).count();
        // Four standard deviations each way.
        assert!((4755..=5245).contains(&count(|item| item.id == "a")));
        assert!((6400..=6933).contains(&count(|item| item.amount == 3)));
        assert_eq!(count(|item| item.id == "never" || !(1..=3).contains(&item.amount)), 0);
        assert_eq!(items.len(), 20_000);
    }

    #[test]
    fn an_entry_opens_at_its_growth() {
        assert_eq!(draw(5, 29, vec![entry("a", 1.0, 30.0)]), []);
        assert_eq!(draw(5, 30, vec![entry("a", 1.0, 30.0)]).len(), 5);
    }

    #[test]
    fn growth_scales_an_amount_downward_to_a_whole_number() {
        assert_eq!([scale(3, 0), scale(3, 66), scale(3, 67), scale(100, 30)], [3, 3, 4, 115]);
        assert_eq!(scale(64, u32::MAX), 64 * 51);
    }

    #[test]
    fn the_generator_is_pinned() {
        let items = draw(8, 0, vec![entry("a", 1.0, 0.0), entry("b", 1.0, 0.0)]);
        let drawn: String =
            items.iter().map(|item| format!("{}{} ", item.id, item.amount)).collect();
        assert_eq!(drawn, "a1 a1 b1 b2 a1 b2 b1 b1 ");
    }
}
