//! `quarry loot`, and its figures against the engine's own rolls.

use std::collections::BTreeMap;

use quarry_content::{bundled, load};
use quarry_engine::Prospect;

use crate::Desk;

const MIXED: &[u8] = b"rolls: 0-3
entries:
  - { item: stick, weight: 6, amount: 0-4 }
  - { item: stick, weight: 1, amount: 9 }
  - { item: air, weight: 2.5 }
  - { item: flint, weight: 0 }
  - { item: diamond, weight: 0.5, unique: true }
  - { item: diamond, name: '&bStar', min-growth: 30 }
groups:
  veterans:
    condition: '%player_level% >= 5'
    rolls: 2
    entries: [{ item: apple, weight: 3, amount: 1-3 }, stick]
  patrons:
    condition: '%vault_rank% == vip'
    entries: mi-SWORD:CUTLASS
";

fn desk() -> Desk {
    Desk::with(&[("loottables/mixed.yml", MIXED), ("bad.txt", b"entries: DAIMOND")])
}

#[test]
fn the_odds_are_those_of_twenty_thousand_real_rolls() {
    const ROLLS: u32 = 20_000;
    let table = load(desk().0.path(), &bundled::catalog()).content.loot_tables["mixed"].clone();
    let (world, placeholders) = (String::new(), BTreeMap::new());
    let novice = Prospect {
        level: 0,
        world,
        placeholders,
        growth: Some(0),
        growth_scaled: true,
        quantity: 1.0,
        unique: 1.0,
    };
    let veteran =
        Prospect { level: 5, growth: Some(70), quantity: 1.5, unique: 4.0, ..novice.clone() };
    let shared = Prospect { growth: None, ..novice.clone() };
    for prospect in [novice, Prospect { growth_scaled: false, ..veteran.clone() }, veteran, shared]
    {
        let rolls: Vec<_> = (0..ROLLS).map(|seed| prospect.roll(&table, seed.into())).collect();
        let all = prospect.odds(&table);
        assert_eq!(all.len(), 5);
        for odds in all {
            let is_it = |it: &&quarry_protocol::Item| {
                (&it.id, &it.name) == (&odds.item.id, &odds.item.name)
            };
            let amounts = || {
                rolls.iter().map(|roll| {
                    f64::from(roll.iter().filter(is_it).map(|it| it.amount).sum::<u32>())
                })
            };
            let mean = |of: &dyn Fn(f64) -> f64| amounts().map(of).sum::<f64>() / f64::from(ROLLS);
            let assert_near = |exact: f64, of: &dyn Fn(f64) -> f64| {
                let error = (mean(&|it| (of(it) - exact).powi(2)) / f64::from(ROLLS)).sqrt();
                assert!(
                    (mean(of) - exact).abs() <= 4.0 * error,
                    "{} for {odds:?} of {prospect:?}",
                    mean(of)
                );
            };
            assert_near(odds.chance, &|amount| amount.min(1.0));
            assert_near(odds.expected, &|amount| amount);
        }
    }
}

#[test]
fn it_says_what_is_closed_and_takes_a_player_who_opens_it() {
    let desk = desk();
    let closed = [
        "stick",
        "diamond \"Star\"",
        "0.00%",
        "needs growth 30",
        "`veterans` is closed",
        "`patrons`",
    ];
    desk.run(&["loot", "Mixed"], 0, &closed);
    // Apples: 1 - (1/4)^2, and 2 x 3/4 x 2. The sword is 1 of 15 in the machine.
    let open =
        ["apple", "93.75%", "3.000", "MMOItems:SWORD:CUTLASS", "100.00%", "6.67%", "Roll 2: "];
    let player = ["--level", "5", "--placeholder", "vault_rank=VIP", "--sample", "2"];
    desk.run(&[&["loot", "loottables/mixed.yml"], &player[..]].concat(), 0, &open);
    desk.run(
        &["loot", "mixed", "--json"],
        0,
        &["\"veterans\"", "\"chance\": 0.0", "\"table\": \"mixed\""],
    );
}

#[test]
fn it_finds_a_bundled_table_and_explains_one_that_is_missing_or_broken() {
    let desk = desk();
    desk.run(&["loot", "default"], 0, &["bread", "golden_apple"]);
    desk.run(&["loot", "mixd"], 1, &["no file or loot table `mixd`", "Did you mean `mixed`?"]);
    desk.run(&["loot", "bad.txt"], 1, &["does not load", "bad.txt:1", "`diamond`"]);
    desk.run(&["loot", "mixed", "--content", "nowhere"], 1, &["nowhere"]);
    desk.run(&["loot", "mixed", "--quantity", "NaN"], 2, &["0 to 1000"]);
}
