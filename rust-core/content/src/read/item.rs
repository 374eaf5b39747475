//! Items, in a loot table or on a mob.

use quarry_protocol::{Enchantment, Item};

use crate::diagnostic::quoted;
use crate::names::{Names, provider, short};
use crate::text::loose;
use crate::yaml::{Field, whole_number};

pub(super) const NOTHING: &str = "minecraft:air";
const MOST_LEVEL: u32 = 255;
/// The game refuses an item with more.
const MOST_LORE_LINES: usize = 256;

/// A name alone, or a section with `item` and its details. `None` also for another plugin's item.
pub(super) fn item(field: Field<'_>, names: &Names<'_>) -> Option<Item> {
    let id = if field.is_section() { field.require("item") } else { Some(field) };
    let id = id.and_then(|id| item_id(id, names));
    let name = field.given("name").and_then(Field::text);
    let lore = field.get("lore").map(lore).unwrap_or_default();
    let enchantments = enchantments(field.list("enchantments"), names);
    Some(Item { name, lore, enchantments, ..Item::plain(id?, 1) })
}

fn item_id(field: Field<'_>, names: &Names<'_>) -> Option<String> {
    let written = field.word()?;
    let name = loose(written);
    let skipped = |why: &str| {
        field.warn(format!("{} is left out: {why}", quoted(written)));
        None
    };
    if let Some((plugin, _)) = provider(written) {
        skipped(&format!("it needs {plugin}, which this version cannot use"))
    } else if name.starts_with("qinhruins:") || name.starts_with("quarryruins:") {
        skipped("this version has no guide items or keystones")
    } else if short(name.trim_start_matches("vanilla:")) == "air" {
        Some(NOTHING.to_owned())
    } else {
        names.items.resolve(field, written)
    }
}

fn lore(field: Field<'_>) -> Vec<String> {
    let lines = field.lines();
    if lines.len() > MOST_LORE_LINES {
        field.error(format!("`lore` has more than {MOST_LORE_LINES} lines"));
    }
    lines
}

/// Each entry is `{sharpness: 3}`, `sharpness:3`, `sharpness 3`, or a name alone for level 1.
fn enchantments(entries: Vec<Field<'_>>, names: &Names<'_>) -> Vec<Enchantment> {
    let mut list: Vec<Enchantment> = Vec::new();
    let mut add = |at: Field<'_>, written: &str, level: Option<u32>| {
        let Some((id, level)) = names.enchantments.resolve(at, written).zip(level) else { return };
        if list.iter().any(|other| other.id == id) {
            at.error(format!("the enchantment {} is repeated", quoted(short(&id))));
        }
        list.push(Enchantment { id, level });
    };
    for entry in entries {
        for (key, value) in entry.pairs() {
            let level = if value.is_empty() { Some(1) } else { value.whole(1..=MOST_LEVEL) };
            add(key, key.word().unwrap_or_default(), level);
        }
        if let Some(word) = (!entry.is_section()).then(|| entry.word()).flatten() {
            let split = word.rsplit_once([':', ' ']);
            let split = split.and_then(|(name, level)| Some((name, whole_number(level)?)));
            let (name, level) = split.unwrap_or((word, 1));
            let level = u32::try_from(level).ok().filter(|level| (1..=MOST_LEVEL).contains(level));
            if level.is_none() {
                entry.error(format!("an enchantment's level must be from 1 to {MOST_LEVEL}"));
            }
            add(entry, name.trim_end_matches([':', ' ']), level);
        }
    }
    list
}
