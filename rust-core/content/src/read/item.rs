//! Items, wherever a file names one.

use quarry_protocol::{Enchantment, Item};

use crate::diagnostic::{listed, quoted};
use crate::names::{Names, provider, short};
use crate::text::loose;
use crate::yaml::{Field, whole_number};
use crate::{GUIDE_ITEM, KEYSTONE_ITEM, OWN_ITEMS};

pub(super) const NOTHING: &str = "minecraft:air";
const MOST_LEVEL: u32 = 255;
/// The game refuses an item with more.
const MOST_LORE_LINES: usize = 256;
/// Those of an ancient site that mean something away from it. A sigil fragment does not.
const SITE_ITEMS: [&str; 7] = [
    "relic_coin",
    "ruin_key",
    "ancient_tablet",
    "ruin_map",
    "astrolabe",
    "ward_charm",
    "descent_charge",
];

/// A name alone, or a section with `item` and its details. `None` also for an absent plugin's item.
pub(super) fn item(field: Field<'_>, names: &Names<'_>) -> Option<Item> {
    let id = if field.is_section() { field.require("item") } else { Some(field) };
    let id = id.and_then(|id| item_id(id, names));
    let item = dressed(id.clone().unwrap_or_default(), field, names);
    if item.id.starts_with(OWN_ITEMS) && item != Item::plain(&item.id, 1) {
        field.warn("one of this plugin's own items keeps its own name, lore and looks");
        return Some(Item::plain(item.id, 1));
    }
    id.map(|_| item)
}

/// One item, with the `name`, `lore`, `enchantments` and `model-data` of the section.
pub(super) fn dressed(id: String, section: Field<'_>, names: &Names<'_>) -> Item {
    Item {
        name: section.given("name").and_then(Field::text),
        lore: section.get("lore").map(lore).unwrap_or_default(),
        enchantments: enchantments(section.list("enchantments"), names),
        model_data: section.given("model-data").and_then(|it| it.whole(i32::MIN..=i32::MAX)),
        ..Item::plain(id, 1)
    }
}

/// The game's item, another plugin's, one of ours, or [`NOTHING`].
pub(super) fn item_id(field: Field<'_>, names: &Names<'_>) -> Option<String> {
    let written = field.word()?;
    if let Some(name) = own_name(written) {
        own_id(field, name, names).map(|name| format!("{OWN_ITEMS}{name}"))
    } else if let Some((plugin, id)) = provider(written) {
        provided_id(field, plugin, id.trim(), names)
    } else if short(loose(written).trim_start_matches("vanilla:")) == "air" {
        Some(NOTHING.to_owned())
    } else {
        names.items.resolve(field, written)
    }
}

/// The game's item or another plugin's, as something of ours is made of.
pub(super) fn base_item_id(field: Field<'_>, names: &Names<'_>) -> Option<String> {
    let id = item_id(field, names)?;
    if id == NOTHING || id.starts_with(OWN_ITEMS) {
        field
            .error(format!("{} cannot be {}", field.label(), quoted(field.word()?)))
            .help("Name one of the game's items, or another plugin's");
        return None;
    }
    Some(id)
}

fn own_name(written: &str) -> Option<&str> {
    let (prefix, name) = written.split_once([':', '-'])?;
    matches!(loose(prefix).as_str(), "quarryruins" | "qinhruins").then_some(name.trim())
}

fn own_id(field: Field<'_>, written: &str, names: &Names<'_>) -> Option<String> {
    let name = loose(written);
    if let Some(template) = name.strip_prefix(GUIDE_ITEM) {
        return guide_id(field, template, names);
    }
    // QinhRuins names a keystone by its tier alone.
    let tier = name.strip_prefix(KEYSTONE_ITEM).unwrap_or(&name).parse::<u32>().ok();
    if let Some(tier) = tier.filter(|&tier| tier > 0) {
        return Some(format!("{KEYSTONE_ITEM}{tier}"));
    }
    if !SITE_ITEMS.contains(&name.as_str()) {
        field
            .error(format!("this plugin has no item {} to give", quoted(written)))
            .suggest(&name, SITE_ITEMS)
            .help(format!("It has `guide_<template>`, `keystone_<tier>`, {}", listed(SITE_ITEMS)));
        return None;
    }
    Some(name)
}

fn guide_id(field: Field<'_>, template: &str, names: &Names<'_>) -> Option<String> {
    let ids = || names.templates.iter().map(String::as_str);
    let id = ids().find(|id| *id == template).or_else(|| ids().find(|id| loose(id) == template));
    if id.is_none() {
        field
            .error(format!("there is no template {} for this guide to lead to", quoted(template)))
            .suggest(template, ids())
            .help("Each template is a folder: templates/<id>/");
    }
    id.map(|id| format!("{GUIDE_ITEM}{id}"))
}

/// The id keeps its letter case, which some plugins heed.
fn provided_id(field: Field<'_>, plugin: &str, id: &str, names: &Names<'_>) -> Option<String> {
    let written = quoted(field.word()?);
    if id.is_empty() {
        field.error(format!("{written} names {plugin} and none of its items"));
    } else if plugin == "MMOItems" && !id.contains(':') {
        field
            .error(format!("{written} has no type"))
            .help("Write `mi-TYPE:id`, as in `mi-SWORD:CUTLASS`");
    } else if !names.has_plugin(plugin) {
        field.warn(format!("{written} is left out: it needs {plugin}, which is not installed"));
    } else {
        return Some(format!("{plugin}:{id}"));
    }
    None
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
