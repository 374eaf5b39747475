use std::collections::BTreeMap;
use std::fs;

use quarry_content::bundled;

use super::*;
use crate::random::Seed;

const ROLLS: u32 = 100_000;
const MIXED: &str = "
entries:
  - { item: stick, weight: 60, amount: 1-4 }
  - { item: coal, weight: 30 }
  - { item: flint, weight: 0 }
  - { item: air, weight: 7.5 }
  - { item: diamond, weight: 2, unique: true }
  - { item: emerald, weight: 0.5, min-growth: 30 }
groups:
  veterans:
    condition: '%player_level% >= 5'
    entries: [{ item: apple, weight: 3 }, { item: bread }]";

fn table(text: &str) -> LootTable {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("loottables")).unwrap();
    fs::write(folder.path().join("loottables/test.yml"), text).unwrap();
    LootTable::clone(
        &quarry_content::load(folder.path(), &bundled::catalog()).content.loot_tables["test"],
    )
}

fn at_level(level: u32) -> Answers {
    Answers { own: Some((level, "world".to_owned())), ..Answers::default() }
}

fn odds<'a>(table: &'a LootTable, growth: u32, answers: &'a Answers) -> Odds<'a> {
    Odds { table, terms: Terms::PLAIN, growth: Some(growth), answers }
}

fn rng(number: u32) -> impl Rng {
    Seed::new(1, "test").with_number(number).generator()
}

fn written(items: &[Item]) -> String {
    let words =
        items.iter().map(|item| format!("{} {}", item.amount, crate::text::vanilla(&item.id)));
    words.collect::<Vec<_>>().join(", ")
}

/// Each draw has a seed of its own, as each chest has. Every count is within four standard
/// deviations of its chance, and nothing else comes.
#[track_caller]
fn assert_chances(draw: impl Fn(u32) -> Vec<Item>, chances: &[(&str, f64)]) {
    let mut counts = BTreeMap::<String, u32>::new();
    for item in (0..ROLLS).flat_map(draw) {
        *counts.entry(written(&[item])).or_default() += 1;
    }
    for (stack, chance) in chances {
        let (found, expected) = (counts.remove(*stack).unwrap_or(0), chance * f64::from(ROLLS));
        let allowed = 4.0 * (expected * (1.0 - chance)).sqrt();
        assert!(
            (f64::from(found) - expected).abs() <= allowed,
            "{found} of {stack}, for {expected}"
        );
    }
    assert_eq!(counts, BTreeMap::new());
}

/// The chances of the entries that every player has, out of this much weight.
fn common(total: f64) -> Vec<(&'static str, f64)> {
    let sticks = ["1 stick", "2 stick", "3 stick", "4 stick"].map(|stack| (stack, 15.0 / total));
    sticks.into_iter().chain([("1 coal", 30.0 / total)]).collect()
}

#[test]
fn a_hundred_thousand_rolls_match_the_weights() {
    let (table, answers) = (table(MIXED), at_level(5));
    let mut chances = common(100.0);
    chances.extend([
        ("1 diamond", 0.02),
        ("1 emerald", 0.005),
        ("1 apple", 0.75),
        ("1 bread", 0.25),
    ]);
    assert_chances(|number| odds(&table, 30, &answers).roll(&mut rng(number)), &chances);
}

#[test]
fn closed_entries_leave_their_share_to_the_others_and_a_unique_one_is_multiplied() {
    let (table, answers) = (table(MIXED), at_level(4));
    let odds = Odds { terms: Terms { unique: 3.0, ..Terms::PLAIN }, ..odds(&table, 29, &answers) };
    let mut chances = common(103.5);
    chances.push(("1 diamond", 6.0 / 103.5));
    assert_chances(|number| odds.roll(&mut rng(number)), &chances);
}

#[test]
fn a_spin_picks_one_entry_of_all_the_open_pools() {
    let (table, answers) = (table(MIXED), at_level(5));
    let odds = odds(&table, 0, &answers);
    let mut chances = common(103.5);
    chances.extend([
        ("1 diamond", 2.0 / 103.5),
        ("1 apple", 3.0 / 103.5),
        ("1 bread", 1.0 / 103.5),
    ]);
    let reel = odds.reel();
    assert_chances(|number| Vec::from_iter(odds.pick(&reel, &mut rng(number))), &chances);
}

#[test]
fn the_quantity_multiplies_the_rolls_of_each_pool_and_takes_none_away() {
    let table = table("rolls: 100\nentries: stick\ngroups: { extra: { rolls: 3, entries: coal } }");
    let answers = Answers::default();
    for (quantity, rolls) in
        [(1.15, 118), (2.0, 206), (0.5, 103), (f64::NAN, 103), (f64::INFINITY, 2048)]
    {
        let terms = Terms { quantity, ..Terms::PLAIN }.bounded();
        assert_eq!(Odds { terms, ..odds(&table, 0, &answers) }.roll(&mut rng(0)).len(), rolls);
    }
}

#[test]
fn with_no_growth_every_entry_is_open_and_none_is_scaled() {
    let (table, answers) =
        (table("entries: { item: coal, amount: 9, min-growth: 500 }"), at_level(0));
    let odds = Odds { table: &table, terms: Terms::SCALED, growth: None, answers: &answers };
    assert_eq!(written(&odds.roll(&mut rng(0))), "9 coal");
}

#[test]
fn growth_scales_an_amount_downward_to_a_whole_number() {
    assert_eq!([scale(3, 0), scale(3, 66), scale(3, 67), scale(100, 30)], [3, 3, 4, 115]);
    assert_eq!(scale(64, u32::MAX), 64 * 51);
}

#[test]
fn a_placeholders_value_is_only_ever_a_value() {
    let holds = |condition: &str, value: Option<&str>| {
        let table =
            table(&format!("groups: {{ g: {{ condition: '{condition}', entries: coal }} }}"));
        let foreign = value.map(|it| ("%a_b%".to_owned(), it.to_owned())).into_iter().collect();
        !odds(&table, 0, &Answers { foreign, ..at_level(7) }).reel().is_empty()
    };
    for value in ["vip == vip", "1 >= 0", "x != ", "%player_level%", "\"vip\"", "NaN", "inf"] {
        assert!(
            !holds("%a_b% == vip", Some(value)) && !holds("%a_b% >= 5", Some(value)),
            "{value}"
        );
    }
    assert!(holds("%a_b% == vip", Some("VIP")) && holds("%a_b% == %player_level%", Some("7.0")));
    assert!(holds("%a_b% != vip", Some("")) && !holds("%a_b% != vip", None));
}

#[test]
fn the_generator_is_pinned() {
    let answers = at_level(5);
    let even =
        table("rolls: 8\nentries: [{ item: apple, amount: 1-3 }, { item: bread, amount: 1-3 }]");
    assert_eq!(
        written(&odds(&even, 0, &answers).roll(&mut Seed::new(1, "test").generator())),
        "1 apple, 1 apple, 1 bread, 2 bread, 1 apple, 2 bread, 1 bread, 1 bread"
    );
    let mixed = table(&format!("rolls: 2-4{MIXED}"));
    let odds = Odds {
        terms: Terms { quantity: 1.5, unique: 10.0, ..Terms::SCALED },
        ..odds(&mixed, 100, &answers)
    };
    assert_eq!(
        [0, 1, 2].map(|number| written(&odds.roll(&mut rng(number)))),
        [
            "1 diamond, 4 stick, 6 stick, 1 diamond, 1 coal, 4 stick, 1 apple",
            "1 diamond, 4 stick, 1 coal, 6 stick, 1 apple",
            "1 stick, 6 stick, 1 diamond, 1 coal, 3 stick, 1 apple"
        ]
    );
}
