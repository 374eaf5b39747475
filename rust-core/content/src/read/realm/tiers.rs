//! The formulas of the `realm` section, worked out for every tier.

use std::sync::Arc;

use quarry_protocol::Currency;

use super::formula::{Mistake, evaluate};
use crate::diagnostic::quoted;
use crate::read::LootTables;
use crate::read::entry::price::{MOST_MONEY, currency, hundredths};
use crate::yaml::Field;
use crate::{LootTable, Price, Tier, limits};

pub(super) const MOST_TIERS: u32 = 1000;
const MOST_AFFIXES: u32 = 32;
const MOST_LOOT_BONUS: f64 = 1000.0;
const USUAL_TABLE: &str = "realm";

pub(super) fn read(realm: Option<Field<'_>>, tables: &LootTables<'_>) -> Vec<Tier> {
    let value = |section, key| realm?.under(section)?.given(key);
    let most = value("tiers", "max").and_then(|field| field.whole(1..=MOST_TIERS)).unwrap_or(16);
    let column = |section, key, usual| {
        let own = value(section, key).and_then(|field| checked(field, most));
        own.or_else(|| (1..=most).map(|tier| evaluate(usual, tier).ok()).collect())
            .expect("the usual formulas are sound")
    };
    let affix_counts = column("tiers", "affix-count", "1 + tier / 3");
    let mob_levels = column("tiers", "mob-level", "tier * 5");
    let loot_bonuses = column("tiers", "loot-bonus", "1 + tier * 0.1");
    let budgets = column("tiers", "danger-budget", "40 + tier * 10");
    let rewards = column("reward", "currency-base", "tier * 100");
    let costs = column("reroll", "cost-base", "tier * 50");
    let price = |section, amount: f64| Price {
        hundredths: hundredths(amount.clamp(0.0, MOST_MONEY)),
        currency: realm
            .and_then(|it| it.under(section))
            .and_then(currency)
            .unwrap_or(Currency::Vault),
    };
    let per_tier = value("reward", "per-tier-table").and_then(Field::switch).unwrap_or(false);
    let table = table_by_tier(value("reward", "loot-table"), per_tier, tables);
    let tier = |(index, number): (usize, u32)| Tier {
        number,
        affix_count: whole(affix_counts[index]).min(MOST_AFFIXES),
        mob_level: whole(mob_levels[index]).clamp(1, limits::LEVEL),
        loot_bonus: loot_bonuses[index].clamp(0.0, MOST_LOOT_BONUS),
        danger_budget: Some(whole(budgets[index])).filter(|budget| *budget > 0),
        table: table(number),
        reward: price("reward", rewards[index]),
        reroll_cost: price("reroll", costs[index]),
    };
    (1..=most).enumerate().map(tier).collect()
}

/// The formula's value for each tier.
fn checked(field: Field<'_>, most: u32) -> Option<Vec<f64>> {
    let formula = field.word()?;
    let value = |tier| match evaluate(formula, tier)? {
        value if value.is_finite() => Ok(value),
        _ => Err(Mistake {
            what: format!("it gives no number for tier {tier}"),
            help: Some("Look for a division by zero".to_owned()),
        }),
    };
    let report = |Mistake { what, help }| {
        field
            .error(format!("the formula {} cannot be used: {what}", quoted(formula)))
            .help_with(|| help)
            .help("Write arithmetic with `tier`, such as `1 + tier / 3`");
    };
    (1..=most).map(value).collect::<Result<_, _>>().map_err(report).ok()
}

/// Rounds down, but not for the error of binary fractions: `0.1 * 3 / 0.1` is 3.
fn whole(value: f64) -> u32 {
    (value + 1e-9) as u32
}

fn table_by_tier(
    field: Option<Field<'_>>,
    per_tier: bool,
    tables: &LootTables<'_>,
) -> impl Fn(u32) -> Option<Arc<LootTable>> {
    let name = field.and_then(Field::word).unwrap_or(USUAL_TABLE);
    let common = match field {
        Some(field) if name != USUAL_TABLE => tables.resolve(field),
        _ => tables.or_bundled(USUAL_TABLE),
    };
    move |tier| {
        let own = per_tier.then(|| tables.or_bundled(&format!("{name}_t{tier}"))).flatten();
        own.or_else(|| common.clone())
    }
}
