use quarry_content::LootEntry;

use crate::folder::{Folder, TABLE};

fn with_entry(keys: &str) -> Folder {
    Folder::empty().with(TABLE, format!("entries:\n  - {{ {keys} }}\n  - stone"))
}

fn entry(keys: &str) -> LootEntry {
    with_entry(keys).clean().loot_tables["prize"].entries[0].clone()
}

#[test]
fn an_entry_has_defaults_and_details() {
    let plain = entry("item: 'vanilla:GOLD-INGOT'");
    assert_eq!((&*plain.item.id, plain.weight, plain.amount), ("minecraft:gold_ingot", 1.0, 1..=1));
    let rich = entry("item: bow, weight: 0.5, min-growth: '30', name: '&6A', lore: ['&7b', '', c]");
    assert_eq!((rich.weight, rich.min_growth, rich.item.name.as_deref()), (0.5, 30.0, Some("§6A")));
    assert_eq!(rich.item.lore, ["§7b", "", "c"]);
    assert_eq!(entry("item: chain").item.id, "minecraft:iron_chain");
    assert_eq!(entry("item: AIR, amount: 5").amount, 0..=0);
}

#[test]
fn ranges() {
    for text in ["1-3", "'3-1'", "1 - 3", "1..3", "1–3"] {
        assert_eq!(entry(&format!("item: stone, amount: {text}")).amount, 1..=3, "{text}");
    }
    for text in ["-1", "1-", "1-2-3", "1.5", "9999", "lots"] {
        with_entry(&format!("item: stone, amount: {text}")).reports(&["error: `amount` must be"]);
    }
}

#[test]
fn enchantments_in_each_form() {
    for text in ["{sharpness: 3}", "'sharpness:3'", "[DAMAGE_ALL 3]", "['minecraft:sharpness': 3]"]
    {
        let list = entry(&format!("item: stick, enchantments: {text}")).item.enchantments;
        assert_eq!((&*list[0].id, list[0].level, list.len()), ("minecraft:sharpness", 3, 1));
    }
    with_entry("item: bow, enchantments: {powr: 1}").reports(&["Did you mean `power`?"]);
    with_entry("item: bow, enchantments: power 256").reports(&["from 1 to 255"]);
}

#[test]
fn a_weight_is_finite_and_not_negative() {
    for text in ["-1", ".inf", "inf", "NaN", "'1,5'"] {
        let content =
            with_entry(&format!("item: stone, weight: {text}")).reports(&["`weight` must"]);
        assert!(content.loot_tables.is_empty());
    }
}

#[test]
fn another_plugins_item_costs_only_its_entry() {
    for item in ["mi-SWORD:x", "ItemsAdder:ruby", "nx:ruby", "qinhruins:guide_keep"] {
        let content = with_entry(&format!("item: '{item}'")).reports(&["warning: ...is left out"]);
        assert_eq!(content.loot_tables["prize"].entries.len(), 1);
    }
}

#[test]
fn a_table_that_gives_nothing_says_so() {
    for text in ["", "entries: {item: stone, weight: 0}", "rolls: 0\nentries: stone"] {
        Folder::empty().with(TABLE, text).reports(&["warning: this table gives nothing"]);
    }
}
