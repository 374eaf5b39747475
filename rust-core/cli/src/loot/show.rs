//! A table's odds, for people and for programs.

use quarry_content::{LootGroup, LootTable};
use quarry_engine::{ItemOdds, Prospect};
use quarry_protocol::Item;
use quarry_sim::without_colours;
use serde_json::{Value, json};

use crate::output::say;

pub fn as_text(table: &LootTable, prospect: &Prospect) {
    let growth = prospect.growth.map_or("no growth".to_owned(), |it| format!("growth {it}"));
    say(format!("{}, for a player of level {} with {growth}\n", table.id, prospect.level));
    let rows: Vec<_> = prospect.odds(table).into_iter().map(|it| (label(&it.item), it)).collect();
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0).max(4);
    say(format!("{:width$}  {:>8}  {:>9}  {:>8}", "Item", "Chance", "Expected", "Spin"));
    for (label, ItemOdds { item, chance, expected, spin_chance }) in &rows {
        let (chance, spin) = (percent(*chance), percent(*spin_chance));
        let row = format!("{label:width$}  {chance:>8}  {expected:>9.3}  {spin:>8}");
        say(row
            + &growth_needed(table, prospect, item)
                .map_or(String::new(), |it| format!("  needs growth {it}")));
    }
    say("\nChance is of getting any from one chest, and Expected the mean amount.");
    say("Spin is the chance that the slot machine stops on it.");
    for group in closed_groups(table, prospect) {
        let name = printable(&group.name);
        say(format!(
            "The group `{name}` is closed to this player. See --level, --world and --placeholder."
        ));
    }
    if let Some(vanilla) = &table.vanilla {
        say(format!("The server also rolls {vanilla}, which is not counted here."));
    }
}

pub fn samples(table: &LootTable, prospect: &Prospect, count: u64) {
    for seed in 1..=count {
        let items = prospect.roll(table, seed);
        let stacks: Vec<_> =
            items.iter().map(|it| format!("{} {}", it.amount, label(it))).collect();
        let stacks = if stacks.is_empty() { "nothing".to_owned() } else { stacks.join(", ") };
        say(format!("{}Roll {seed}: {stacks}", if seed == 1 { "\n" } else { "" }));
    }
}

pub fn as_json(table: &LootTable, prospect: &Prospect) {
    let items = prospect.odds(table).into_iter().map(|odds| {
        let ItemOdds { item, chance, expected, spin_chance } = odds;
        let name = item.name.as_deref().map(without_colours);
        json!({ "item": item.id, "name": name, "chance": chance, "expected": expected, "spin_chance": spin_chance })
    });
    let report = json!({
        "table": table.id,
        "items": items.collect::<Value>(),
        "closed_groups": closed_groups(table, prospect).map(|it| it.name.as_str()).collect::<Value>(),
        "vanilla": table.vanilla,
    });
    say(format!("{report:#}"));
}

fn closed_groups<'a>(
    table: &'a LootTable,
    prospect: &Prospect,
) -> impl Iterator<Item = &'a LootGroup> {
    table.groups.iter().filter(|it| it.condition.as_ref().is_some_and(|it| !prospect.meets(it)))
}

/// The least growth that opens any of the item's entries, if the player has less.
fn growth_needed(table: &LootTable, prospect: &Prospect, item: &Item) -> Option<f64> {
    let entries = table.all_entries().filter(|entry| entry.item == *item);
    let least = entries.map(|entry| entry.min_growth).reduce(f64::min)?;
    (least > f64::from(prospect.growth?)).then_some(least)
}

fn label(item: &Item) -> String {
    let short = |id: &str| id.trim_start_matches("minecraft:").to_owned();
    let name = item.name.iter().map(|name| format!("\"{}\"", without_colours(name)));
    let charms = item.enchantments.iter().map(|it| format!("({} {})", short(&it.id), it.level));
    printable(
        &[short(&item.id)].into_iter().chain(name).chain(charms).collect::<Vec<_>>().join(" "),
    )
}

/// A chance is rounded neither to never nor to always.
fn percent(chance: f64) -> String {
    match chance * 100.0 {
        percent if 0.0 < percent && percent < 0.005 => "<0.01%".to_owned(),
        percent if 99.995 < percent && percent < 100.0 - 1e-9 => ">99.99%".to_owned(),
        percent => format!("{percent:.2}%"),
    }
}

/// A file's text could otherwise send escape codes to the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}
