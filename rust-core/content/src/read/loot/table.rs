//! One loot table's file.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::condition;
use crate::diagnostic::quoted;
use crate::names::Names;
use crate::read::item::{NOTHING, item};
use crate::read::vessel::container;
use crate::text::loose;
use crate::yaml::{Document, Field, Schema};
use crate::{LootEntry, LootGroup, LootTable, limits};

pub(in crate::read) const SCHEMA: Schema = Schema {
    read: &[
        ("", "rolls containers vanilla"),
        ("groups.*", "condition rolls"),
        ("entries groups.*.entries", "item weight amount min-growth unique"),
        ("entries groups.*.entries", "name lore enchantments model-data"),
    ],
    unused: &[],
};

/// The game's tables that can roll a treasure map.
const MAP_TABLES: [&str; 3] =
    ["chests/shipwreck_map", "chests/underwater_ruin_big", "chests/underwater_ruin_small"];

/// `None` if the file has an error.
pub(super) fn read(stem: &str, document: &Document, names: &Names<'_>) -> Option<Arc<LootTable>> {
    let root = document.root().section()?;
    let groups = root.under("groups").into_iter().flat_map(Field::pairs);
    let containers = root.list("containers").into_iter();
    let table = LootTable {
        id: stem.to_lowercase(),
        rolls: rolls(root),
        entries: entries(root, names),
        groups: groups
            .filter_map(|(key, field)| Some(group(key.word()?, field.section()?, names)))
            .collect(),
        vanilla: root.given("vanilla").and_then(vanilla),
        containers: containers.filter_map(|field| container(field, names)).collect(),
    };
    if document.has_errors() {
        return None;
    }
    let pays = |rolls: &RangeInclusive<u32>, entries: &[LootEntry]| {
        *rolls.end() > 0 && entries.iter().any(LootEntry::can_pay)
    };
    let a_group_pays = table.groups.iter().any(|group| pays(&group.rolls, &group.entries));
    if !pays(&table.rolls, &table.entries) && !a_group_pays && table.vanilla.is_none() {
        root.warn("this table gives nothing")
            .help("It needs `rolls` above 0, and `entries` with a `weight` above 0");
    }
    Some(Arc::new(table))
}

fn group(name: &str, section: Field<'_>, names: &Names<'_>) -> LootGroup {
    let condition = section.given("condition").and_then(|field| condition::read(field, names));
    LootGroup {
        name: loose(name),
        condition,
        rolls: rolls(section),
        entries: entries(section, names),
    }
}

fn rolls(section: Field<'_>) -> RangeInclusive<u32> {
    section.given("rolls").and_then(|field| field.range(limits::ROLLS)).unwrap_or(1..=1)
}

fn entries(section: Field<'_>, names: &Names<'_>) -> Vec<LootEntry> {
    section.list("entries").into_iter().filter_map(|field| entry(field, names)).collect()
}

fn entry(field: Field<'_>, names: &Names<'_>) -> Option<LootEntry> {
    let number = |key| field.given(key)?.number(0.0..=1e9);
    let (weight, min_growth) = (number("weight").unwrap_or(1.0), number("min-growth"));
    let amount = field.given("amount").and_then(|field| field.range(limits::AMOUNT));
    let unique = field.given("unique").and_then(Field::switch).unwrap_or(false);
    let item = item(field, names)?;
    let amount = if item.id == NOTHING { 0..=0 } else { amount.unwrap_or(1..=1) };
    Some(LootEntry { item, weight, amount, min_growth: min_growth.unwrap_or(0.0), unique })
}

/// A server does not list its data packs' tables, so only the key's form can be checked.
fn vanilla(field: Field<'_>) -> Option<String> {
    let written = field.word()?;
    let key = written.to_lowercase();
    let (namespace, path) = key.split_once(':').unwrap_or(("minecraft", &key));
    let namespace = if namespace == "vanilla" { "minecraft" } else { namespace };
    let is_plain = |part: &str, signs: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
    };
    if !is_plain(namespace, "._-") || !is_plain(path, "._-/") {
        field
            .error(format!("{} is not the key of a loot table", quoted(written)))
            .help("Write it as `/loot` takes it, such as `minecraft:chests/simple_dungeon`");
        return None;
    }
    if namespace == "minecraft" && !path.contains('/') {
        field
            .warn("each of the game's loot tables is in a folder, and this key names none")
            .help(format!("Did you mean {}?", quoted(&format!("chests/{path}"))));
    }
    if namespace == "minecraft" && MAP_TABLES.contains(&path) {
        field
            .warn(
                "this table can roll a treasure map, and the server stands still to search for it",
            )
            .help("Use one with no map, such as `chests/shipwreck_treasure`");
    }
    Some(format!("{namespace}:{path}"))
}
