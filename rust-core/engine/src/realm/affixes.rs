//! The draw of a realm's affixes, and what they come to together.

use std::time::Duration;

use quarry_content::{Affix, AffixEffect, RealmSettings, Tier};
use rand::Rng;

use crate::random::weighted;

/// In the order of their categories.
#[derive(Clone, Debug, Default)]
pub(crate) struct Affixes(Vec<Affix>);

impl Affixes {
    /// The first may exceed the danger budget, so that no tier goes without.
    pub(super) fn draw(all: &[Affix], tier: &Tier, rng: &mut impl Rng) -> Self {
        let mut pool: Vec<_> = all.iter().filter(|it| it.tiers.contains(&tier.number)).collect();
        let (mut drawn, mut danger) = (Vec::new(), 0);
        while drawn.len() < tier.affix_count as usize {
            let weight = |affix: &&Affix| f64::from((affix.danger + affix.reward).max(1));
            let Some(&affix) = weighted(&pool, weight, rng) else { break };
            danger += affix.danger;
            pool.retain(|other| {
                other.id != affix.id
                    && (other.group.is_none() || other.group != affix.group)
                    && tier.danger_budget.is_none_or(|budget| danger + other.danger <= budget)
            });
            drawn.push(affix.clone());
        }
        Self::sorted(drawn)
    }

    /// Without those that the files no longer have.
    pub(super) fn named(settings: &RealmSettings, ids: &[String]) -> Self {
        Self::sorted(ids.iter().filter_map(|id| settings.affix(id)).cloned().collect())
    }

    fn sorted(mut affixes: Vec<Affix>) -> Self {
        affixes.sort_by_key(|affix| affix.category);
        Self(affixes)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Affix> {
        self.0.iter()
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> String {
        self.iter().map(|affix| affix.name.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn effects(&self) -> impl Iterator<Item = &AffixEffect> {
        self.iter().map(|affix| &affix.effect)
    }

    pub(super) fn totals(&self) -> Totals {
        let mut totals = Totals {
            level_bonus: 0,
            mobs: 1.0,
            loot: 1.0,
            unique: 1.0,
            currency: 1.0,
            time_limit: None,
        };
        for effect in self.effects() {
            match *effect {
                AffixEffect::MobLevelBonus(bonus) => totals.level_bonus += bonus,
                AffixEffect::MobCount(factor) => totals.mobs *= factor,
                AffixEffect::LootQuantity(factor) => totals.loot *= factor,
                AffixEffect::UniqueChance(factor) => totals.unique *= factor,
                AffixEffect::Currency(factor) => totals.currency *= factor,
                AffixEffect::TimeLimit(limit) => {
                    totals.time_limit = Some(totals.time_limit.map_or(limit, |it| it.min(limit)));
                }
                _ => {}
            }
        }
        totals
    }
}

/// The effects that are numbers.
#[derive(Debug)]
pub(super) struct Totals {
    pub level_bonus: i32,
    pub mobs: f64,
    pub loot: f64,
    pub unique: f64,
    pub currency: f64,
    pub time_limit: Option<Duration>,
}

#[cfg(test)]
mod tests {
    use quarry_content::{AffixCategory, Price};
    use quarry_protocol::Currency;

    use super::*;
    use crate::random::Seed;

    fn affix(id: &str, danger: u32, reward: u32) -> Affix {
        let (id, name, category) = (id.to_owned(), id.to_owned(), AffixCategory::Mob);
        let (lore, group, tiers, effect) = (Vec::new(), None, 1..=16, AffixEffect::None);
        Affix { id, name, lore, category, group, danger, reward, tiers, effect }
    }

    /// What tier 5 draws under each of 10,000 seeds, as sorted ids.
    fn draws(all: &[Affix], affix_count: u32, danger_budget: Option<u32>) -> Vec<String> {
        let free = Price { hundredths: 0, currency: Currency::Vault };
        let (reward, reroll_cost) = (free.clone(), free);
        let tier = Tier {
            number: 5,
            affix_count,
            mob_level: 1,
            loot_bonus: 1.0,
            danger_budget,
            table: None,
            reward,
            reroll_cost,
        };
        let draw = |seed| {
            let drawn = Affixes::draw(all, &tier, &mut Seed::new(seed, "test").generator());
            let mut ids: Vec<_> = drawn.iter().map(|it| it.id.as_str()).collect();
            ids.sort_unstable();
            ids.concat()
        };
        (0..10_000).map(draw).collect()
    }

    fn kinds(mut draws: Vec<String>) -> Vec<String> {
        draws.sort();
        draws.dedup();
        draws
    }

    #[test]
    fn an_affix_is_as_likely_as_its_danger_plus_its_reward() {
        let draws = draws(&[affix("a", 30, 30), affix("b", 0, 30), affix("c", 10, 0)], 1, None);
        for (id, expected) in [("a", 6000), ("b", 3000), ("c", 1000)] {
            // Four standard deviations of the widest.
            assert!(draws.iter().filter(|it| *it == id).count().abs_diff(expected) < 200, "{id}");
        }
    }

    #[test]
    fn a_draw_takes_one_of_a_group_and_none_of_another_tier() {
        let grouped = |id| Affix { group: Some("g".to_owned()), ..affix(id, 1, 1) };
        let (low, high) = (
            Affix { tiers: 1..=4, ..affix("l", 1, 1) },
            Affix { tiers: 6..=9, ..affix("h", 1, 1) },
        );
        let all = [grouped("a"), grouped("b"), affix("c", 0, 0), affix("d", 1, 1), low, high];
        assert_eq!(kinds(draws(&all, 9, None)), ["acd", "bcd"]);
        assert_eq!(kinds(draws(&all, 0, None)), [""]);
    }

    #[test]
    fn only_the_first_may_exceed_the_budget() {
        let all = [affix("a", 60, 0), affix("b", 30, 0), affix("c", 20, 0), affix("d", 21, 0)];
        assert_eq!(kinds(draws(&all, 4, Some(50))), ["a", "bc", "cd"]);
    }
}
