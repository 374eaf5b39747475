//! The `realm` section of `config.yml`, and `affixes.yml`.

use std::fs;
use std::time::Duration;

use quarry_content::{AffixCategory, AffixEffect, Tier};
use quarry_protocol::Currency;

use crate::folder::Folder;

fn with_realm(keys: &str) -> Folder {
    Folder::new().with("config.yml", format!("realm: {{ {keys} }}"))
}

fn with_affix(keys: &str) -> Folder {
    Folder::new().with("affixes.yml", format!("affixes:\n  sound: {{}}\n  odd: {{ {keys} }}"))
}

#[test]
fn the_usual_formulas_give_sixteen_tiers() {
    let realm = Folder::new().clean().realm;
    let figures = |it: &Tier| {
        let money = (it.reward.hundredths / 100, it.reroll_cost.hundredths / 100);
        (it.affix_count, it.mob_level, (it.loot_bonus * 100.0).round(), it.danger_budget, money)
    };
    assert_eq!(figures(realm.tier(1)), (1, 5, 110.0, Some(50), (100, 50)));
    assert_eq!(figures(realm.tier(3)), (2, 15, 130.0, Some(70), (300, 150)));
    assert_eq!(figures(realm.tier(99)), (6, 80, 260.0, Some(200), (1600, 800)));
}

#[test]
fn a_result_is_brought_into_range() {
    let tiers = "tiers: { affix-count: 999, mob-level: -tier, loot-bonus: -1, danger-budget: 0 }";
    let realm = with_realm(tiers).clean().realm;
    let Tier { affix_count, mob_level, loot_bonus, danger_budget, .. } = *realm.tier(2);
    assert_eq!((affix_count, mob_level, loot_bonus, danger_budget), (32, 1, 0.0, None));
}

#[test]
fn a_formula_that_cannot_be_used_is_an_error() {
    for (keys, message) in [
        ("tiers: { mob-level: teir * 5 }", "unknown name `teir`...Did you mean `tier`?"),
        ("tiers: { affix-count: 1 + }", "needs a number"),
        ("tiers: { loot-bonus: 1 / (tier - 7) }", "no number for tier 7"),
        ("tiers: { danger-budget: (tier }", "needs `)`"),
        ("reward: { currency-base: tier $ 2 }", "needs an operator"),
        ("reroll: { cost-base: sqrt(-tier) }", "no number for tier 1"),
    ] {
        with_realm(keys).reports(&[&format!("config.yml:1:...error...{message}")]);
    }
}

#[test]
fn a_tier_prefers_its_own_table_only_when_asked() {
    for (per_tier, expected) in [(true, ["prize", "prize_t2"]), (false, ["prize", "prize"])] {
        let folder =
            with_realm(&format!("reward: {{ loot-table: prize, per-tier-table: {per_tier} }}"));
        let realm = folder.with("loottables/prize_t2.yml", "entries: stick").clean().realm;
        assert_eq!(
            [1, 2].map(|tier| realm.tier(tier).table.as_ref().unwrap().id.as_str()),
            expected
        );
    }
    with_realm("reward: { loot-table: prise }").reports(&["error...Did you mean `prize`?"]);
}

#[test]
fn a_currency_needs_a_known_provider() {
    let realm = with_realm("reward: { currency-provider: EE, currency-id: gold }").clean().realm;
    assert_eq!(realm.tier(1).reward.currency, Currency::ExcellentEconomy { id: "gold".to_owned() });
    assert_eq!(realm.tier(1).reroll_cost.currency, Currency::Vault);
    with_realm("reroll: { currency-provider: valut }").reports(&["error...Did you mean `vault`?"]);
    with_realm("reroll: { currency-provider: ee }")
        .reports(&["error...needs the id of a currency"]);
}

#[test]
fn a_keystone_of_an_absent_plugin_is_an_ender_eye() {
    let folder = with_realm("keystone: { material: stick, ref: 'mi-MATERIAL:KEY' }");
    assert_eq!(folder.reports(&["warning...MMOItems"]).realm.keystone.id, "minecraft:ender_eye");
}

#[test]
fn an_affix_has_its_defaults_and_any_spelling() {
    let keys =
        "Category: env, min_tier: '3', effect: { type: TIME_LIMIT, params: { Seconds: 5m } }";
    let realm = with_affix(keys).clean().realm;
    let (sound, odd) = (realm.affix("sound").unwrap(), realm.affix("odd").unwrap());
    assert_eq!((sound.name.as_str(), sound.danger, sound.reward), ("sound", 10, 10));
    assert_eq!((odd.category, *odd.tiers.start()), (AffixCategory::Environment, 3));
    assert_eq!(odd.effect, AffixEffect::TimeLimit(Duration::from_mins(5)));
}

#[test]
fn an_affix_that_cannot_work_is_left_out_and_the_rest_load() {
    for (keys, message) in [
        ("effect: { type: no-heel }", "error...Did you mean `no-heal`?"),
        ("effect: { type: mob-count-mult }", "error...needs `mult`"),
        ("effect: { type: currency-mult, params: { mult: -1 } }", "error...from 0 to 100"),
        ("effect: { type: player-status, params: { slowmess: 0 } }", "error...`slowness`"),
        ("effect: { type: command }", "error...`commands` is missing"),
        ("danger: high", "error...whole number"),
        ("effect: { type: script, script: 'a:b.js:c' }", "note...runs no scripts"),
    ] {
        let content = with_affix(keys).reports(&[&format!("affixes.yml:3:...{message}")]);
        assert_eq!(content.realm.affixes.len(), 1, "{keys}");
    }
}

#[test]
fn the_bundled_affixes_are_sound_and_fill_every_tier() {
    let file = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/affixes.yml")).unwrap();
    let realm = Folder::new().with("affixes.yml", file).clean().realm;
    assert_eq!(
        realm.affixes,
        Folder::new().clean().realm.affixes,
        "they stand in for a missing file"
    );
    for tier in &realm.tiers {
        let eligible = realm.affixes.iter().filter(|it| it.tiers.contains(&tier.number));
        let mut groups: Vec<_> = eligible.map(|it| it.group.as_ref().unwrap_or(&it.id)).collect();
        groups.sort();
        groups.dedup();
        assert!(groups.len() > tier.affix_count as usize + 2, "tier {}", tier.number);
    }
}
