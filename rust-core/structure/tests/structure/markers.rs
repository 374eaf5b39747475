//! Signs that stand for blueprint entries.

use fastnbt::{Value, nbt};
use quarry_structure::{MarkerKind, Side, StructureFile};

use crate::{one_block, state};

fn side(lines: &str) -> Value {
    nbt!({ "messages": lines.split('|').collect::<Vec<_>>() })
}

fn sign(lines: &str) -> StructureFile {
    one_block(Some(4440), "oak_sign[rotation=4]", nbt!({ "front_text": side(lines) }))
}

fn mob(mob: &str, count: u32, level: u32, stage: u32) -> MarkerKind {
    MarkerKind::Mob { mob: mob.into(), count, level, stage }
}

#[test]
fn each_kind_is_read_with_its_defaults() {
    let chest = |table: &str, unlock_stage| MarkerKind::Chest { table: table.into(), unlock_stage };
    for (lines, kind) in [
        ("[mob]", mob("zombie", 1, 1, 1)),
        (" §4[SPAWN] |HUSK|3 * 2|4", mob("HUSK", 3, 2, 4)),
        ("[mmob]|King|2x5", mob("mm-King", 2, 5, 1)),
        ("[mythicmob]|mm-King|2", mob("mm-King", 2, 1, 1)),
        ("[chest]", chest("default", None)),
        ("[loot]|crypt|2", chest("crypt", Some(2))),
        ("[loot]|crypt|Cleared", chest("crypt", None)),
        ("[core]", MarkerKind::Core),
        (
            "[cmd]|/tellraw @a||{\"text\":\"a\"}",
            MarkerKind::Command("tellraw @a {\"text\":\"a\"}".into()),
        ),
    ] {
        assert_eq!(sign(lines).markers.pop().map(|marker| marker.kind), Some(kind));
    }
    let plain = sign("Beware|[mob]");
    assert!(plain.markers.is_empty() && plain.marker_problems.is_empty());
}

#[test]
fn every_age_of_sign_is_read() {
    let parts = r#"{"text":"","extra":[{"text":"[m","bold":true},"ob]"]}"#;
    for data in [
        nbt!({ "Text1": "[mob]", "Text2": "cow", "Text3": "3" }),
        nbt!({ "Text1": parts, "Text2": "\"cow\"", "Text3": "3", "Text4": "null" }),
        nbt!({ "front_text": side(&format!("{parts}|[\"c\",\"ow\"]|\"3\"|\"\"")) }),
        nbt!({ "front_text": { "messages": [
            { "text": "[", "extra": ["mob]"] }, { "": "cow" }, { "text": "3", "color": "red" },
        ] } }),
    ] {
        assert_eq!(one_block(None, "oak_sign", data).markers[0].kind, mob("cow", 3, 1, 1));
    }
}

#[test]
fn a_marker_faces_as_its_text_does_and_leaves_its_block() {
    assert_eq!(sign("[core]").markers[0].facing, Side::West);
    let wet = "oak_wall_sign[facing=east,waterlogged=true]";
    let marker = |lines| {
        let data = nbt!({ "front_text": side("Hello"), "back_text": side(lines) });
        one_block(Some(4440), wet, data).markers.remove(0)
    };
    let chest = state("chest[facing=west,type=single,waterlogged=true]");
    assert_eq!(marker("[chest]").block(&state(wet)), chest);
    assert_eq!(marker("[core]").block(&state(wet)), state("lodestone"));
    assert_eq!(marker("[mob]").block(&state(wet)), state("water[level=0]"));
    assert_eq!(marker("[mob]").block(&state("oak_sign")), state("air"));
}

#[test]
fn a_malformed_marker_says_where_and_why() {
    for (lines, problem) in [
        (
            "[mob]|cow|many",
            "the [mob] sign at 0 0 0 has `many` on line 3, which is not a count and level",
        ),
        (
            "[mob]|cow|0",
            "the [mob] sign at 0 0 0 has `0` on line 3, which is not a count and level",
        ),
        ("[mob]|cow||-1", "the [mob] sign at 0 0 0 has `-1` on line 4, which is not a stage"),
        ("[mmob]", "the [mmob] sign at 0 0 0 names no mob on line 2"),
        ("[loot]||soon", "the [loot] sign at 0 0 0 has `soon` on line 3, which is not a stage"),
        ("[command]", "the [command] sign at 0 0 0 has no command"),
    ] {
        let file = sign(lines);
        assert_eq!(
            (file.marker_problems[0].to_string().as_str(), file.markers.len()),
            (problem, 0)
        );
    }
}
