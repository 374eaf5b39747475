//! The same content, as different people and editors save it.

use std::time::Duration;

use crate::folder::{BLUEPRINT, Folder, TEMPLATE};

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = "# Höhle\ndisplay: \"§6Höhle\"\ntitles:\n  clear: Done\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace("  ", "\u{a0}\u{a0}").into(),
        format!("---\n{text}...\n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        let keep = Folder::new().with(TEMPLATE, bytes).keep();
        assert_eq!((&*keep.display, keep.titles.clear.as_deref()), ("§6Höhle", Some("Done")));
    }
}

#[test]
fn a_guessed_encoding_is_a_warning_unless_only_a_comment_needs_it() {
    let folder = Folder::new().with(TEMPLATE, b"id: keep\ndisplay: \xa76H\xf6hle");
    let content = folder.reports(&["template.yml:2:10: warning: ...Windows-1252"]);
    assert_eq!(content.templates["keep"].display, "§6Höhle");
    assert_eq!(Folder::new().with(TEMPLATE, b"# H\xf6hle\ndisplay: Cave").keep().display, "Cave");
}

#[test]
fn durations() {
    let respawn = |text: &str| Folder::new().with(TEMPLATE, format!("respawn: {text}"));
    let cases = [("600", 600), ("'30s'", 30), ("5M", 300), ("1h30m", 5400), ("1h 30m", 5400)];
    for (text, seconds) in cases.into_iter().chain([("2d", 172_800), ("1.5 hours", 5400)]) {
        assert_eq!(respawn(text).keep().respawn, Some(Duration::from_secs(seconds)), "{text}");
    }
    for text in ["0", "0s", "", "''", "never"] {
        assert_eq!(respawn(text).keep().respawn, None, "{text}");
    }
    for text in ["-5", "-5m", "1h30", "5x", "m", "1:30", "1e30", "99999999999999999999d", "nan"] {
        respawn(text).reports(&["error: `respawn` must be a duration"]);
    }
}

#[test]
fn text_stays_as_it_is_written_apart_from_colours() {
    for (text, expected) in [
        ("'&6A &Lb &#FF00aa!'", "§6A §lb §x§f§f§0§0§a§a!"),
        ("'Salt & pepper &z &#12 &'", "Salt & pepper &z &#12 &"),
        ("No", "No"),
        ("007", "007"),
        (">\n  Old\n  Keep\n", "Old Keep"),
    ] {
        assert_eq!(
            Folder::new().with(TEMPLATE, format!("display: {text}")).keep().display,
            expected
        );
    }
}

#[test]
fn an_unquoted_colour_code_does_not_swallow_a_word() {
    for (text, expected) in [("&6Old Keep", "§6Old Keep"), ("&6Keep", "§6Keep")] {
        let folder = Folder::new().with(TEMPLATE, format!("display: {text}"));
        let content = folder.reports(&[":1:10: warning: ...Put the text in quotes"]);
        assert_eq!(content.templates["keep"].display, expected);
    }
}

#[test]
fn a_spawn_point_in_many_hands() {
    let points = |text| Folder::new().with(BLUEPRINT, text).keep().blueprint.spawn_points.clone();
    let expected = points("spawn-points: [{id: a, x: 1, y: 0, z: 2, mob: cave_spider, count: 3}]");
    assert_eq!((expected[0].mob.as_str(), expected[0].count), ("minecraft:cave_spider", 3));
    for text in [
        "spawn-points: {id: a, x: '1', y: 0, z: 2.0, mob: CAVE-SPIDER, count: \"3\"}",
        "Spawn_Points:\n- {ID: a, X: +1, Y: 0, Z: 2, Mob: 'vanilla:Cave Spider', Count: 3}\n-",
        "base: &b {mob: 'minecraft:cave_spider', count: 1, y: 0}\n\
         spawn-points: [{<<: *b, id: a, x: 1, z: 2, count: 3}]",
        "objectives: []\nboss-gate:\nloot-chests: {}\ncores: []\n\
         spawn-points: [{id: a, x: 1, y: 0, z: 2, mob: cave_spider, count: 3, name: ~}]",
    ] {
        assert_eq!(points(text), expected, "{text}");
    }
}

#[test]
fn a_name_matches_however_its_letters_are_encoded() {
    let keep = Folder::new()
        .with("loottables/tre\u{301}sor.yml", "entries: ＤＩＡＭＯＮＤ")
        .with(TEMPLATE, "display: Ho\u{308}hle\nreward: {clear-table: “trésor”}")
        .keep();
    assert_eq!(keep.display, "Höhle");
    assert_eq!(keep.clear_table.as_ref().unwrap().entries[0].item.id, "minecraft:diamond");
}
