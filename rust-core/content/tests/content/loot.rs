use quarry_content::{Comparison, LootEntry, OperandPart, load};

use crate::folder::{CATALOG, Folder, TABLE, TEMPLATE};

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
        assert!(!content.loot_tables.contains_key("prize"));
    }
}

#[test]
fn an_absent_plugins_item_costs_only_its_entry() {
    for item in ["mi-SWORD:x", "ItemsAdder:ruby", "nx:ruby"] {
        let content = with_entry(&format!("item: '{item}'")).reports(&["warning: ...is left out"]);
        assert_eq!(content.loot_tables["prize"].entries.len(), 1);
    }
}

#[test]
fn another_plugins_item_keeps_its_letter_case() {
    let items = [
        ("mi-SWORD:Cutlass", "MMOItems:SWORD:Cutlass"),
        ("mmoitems:SWORD:x", "MMOItems:SWORD:x"),
        ("ia-pack:ruby", "ItemsAdder:pack:ruby"),
        ("nx:ruby", "Nexo:ruby"),
        ("CE-a:b", "CraftEngine:a:b"),
        ("mm-KingsCrown", "MythicMobs:KingsCrown"),
        ("ni-Gem", "NeigeItems:Gem"),
        ("qinhitems:gem", "QinhItems:gem"),
    ];
    for (written, id) in items {
        let mut catalog = CATALOG.clone();
        catalog.plugins.push(id.split(':').next().unwrap().to_owned());
        let loaded = load(with_entry(&format!("item: '{written}'")).path(), &catalog);
        assert!(loaded.diagnostics.is_empty(), "{:?}", loaded.diagnostics);
        assert_eq!(loaded.content.loot_tables["prize"].entries[0].item.id, id);
    }
    with_entry("item: mi-Cutlass").reports(&["error: ...has no type"]);
    with_entry("item: 'nx:'").reports(&["error: ...none of its items"]);
}

#[test]
fn our_own_items() {
    let with = |item: &str| {
        Folder::new().with(TEMPLATE, "id: Old-Keep").with(TABLE, format!("entries: {item}"))
    };
    for (written, id) in [
        ("qinhruins:guide_Old-Keep", "quarryruins:guide_old-keep"),
        ("qinhruins:3", "quarryruins:keystone_3"),
        ("QuarryRuins:Relic-Coin", "quarryruins:relic_coin"),
    ] {
        assert_eq!(with(written).clean().loot_tables["prize"].entries[0].item.id, id);
    }
    with("qinhruins:guide_old-kep").reports(&["error: there is no template...`old-keep`?"]);
    with("quarryruins:relic_con").reports(&["error: ...Did you mean `relic_coin`?"]);
    with("qinhruins:0").reports(&["error: ...`keystone_<tier>`"]);
    with("{item: 'quarryruins:ruin_key', name: Key}").reports(&["warning: ...keeps its own name"]);
}

#[test]
fn a_table_has_containers_a_vanilla_table_and_groups() {
    let text = "containers: [CHEST, barrel]\nvanilla: Chests/Simple_Dungeon\n\
                groups: {b: {rolls: 2-3, entries: {item: coal, unique: yes}}, a: {entries: stone}}";
    let table = Folder::empty().with(TABLE, text).clean().loot_tables["prize"].clone();
    assert!(table.fills("minecraft:barrel") && !table.fills("minecraft:furnace"));
    assert_eq!(table.vanilla.as_deref(), Some("minecraft:chests/simple_dungeon"));
    let groups = table.groups.iter().map(|it| (it.rolls.clone(), it.entries[0].unique));
    assert_eq!(groups.collect::<Vec<_>>(), [(2..=3, true), (1..=1, false)]);
    Folder::empty().with(TABLE, "vanilla: SIMPLE_DUNGEON").reports(&["`chests/simple_dungeon`?"]);
    let bad = "containers: [chets, ender_chest]\nvanilla: a b\ngroups: [x]";
    Folder::empty().with(TABLE, bad).reports(&[
        "Did you mean `chest`?",
        "is not a container",
        "is not the key of a loot table",
        "`groups` must hold keys",
    ]);
}

fn with_condition(text: &str) -> Folder {
    let text = format!("groups:\n  g:\n    condition: '{text}'\n    entries: stone");
    Folder::empty().with(TABLE, text)
}

#[test]
fn a_condition_is_split_outside_its_placeholders() {
    let text = r#"%math_1>=2% != "50% of %PLAYER_LEVEL%""#;
    let content = with_condition(text).reports(&["warning: ...`%math_1>=2%` needs PlaceholderAPI"]);
    let condition = content.loot_tables["prize"].groups[0].condition.clone().unwrap();
    assert_eq!(condition.left.0, [OperandPart::Foreign("%math_1>=2%".to_owned())]);
    assert_eq!(condition.comparison, Comparison::Unequal);
    assert_eq!(condition.right.0, [OperandPart::Text("50% of ".to_owned()), OperandPart::Level]);
    with_condition("%player_level%>=5").clean();
    with_condition("%player_world% > nether").reports(&["warning: ...never holds"]);
}

#[test]
fn a_condition_that_cannot_be_parsed_is_an_error() {
    for (text, why) in [
        ("%player_level%", "compares nothing"),
        ("%player_level% = 5", "`=` for `==`"),
        ("%player_level% => 5", "a sign too many on its left"),
        ("%player_level% === 5", "a sign too many on its right"),
        ("%player_level% >= 5 && %a_b%", "a sign too many on its right"),
        ("1 < %player_level% < 5", "more than one comparison"),
        ("%player_level >= 5", "no closing `%`"),
        ("%player_level >= %a_b%", "no closing `%`"),
        (">= 5", "nothing on its left"),
        ("%player_level% >=", "nothing on its right"),
    ] {
        let content = with_condition(text).reports(&[&format!(":3:16: error: ...{why}")]);
        assert!(!content.loot_tables.contains_key("prize"));
    }
}

#[test]
fn numbers_are_compared_as_numbers_and_the_rest_as_text() {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    let holding = |left, right| {
        let all = [Equal, Unequal, Less, AtMost, Greater, AtLeast].into_iter();
        all.filter(|it| it.holds(left, right)).collect::<Vec<_>>()
    };
    assert_eq!(holding("9", "10"), [Unequal, Less, AtMost]);
    assert_eq!(holding(" 5.0", "5"), [Equal, AtMost, AtLeast]);
    assert_eq!(holding("-1", "-2"), [Unequal, Greater, AtLeast]);
    assert_eq!(holding("Élan", "éLAN"), [Equal]);
    assert_eq!(holding("none", "5"), [Unequal]);
}

#[test]
fn a_table_that_gives_nothing_says_so() {
    for text in ["", "entries: {item: stone, weight: 0}", "rolls: 0\nentries: stone"] {
        Folder::empty().with(TABLE, text).reports(&["warning: this table gives nothing"]);
    }
}
