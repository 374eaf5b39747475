use std::fs;

use quarry_content::load;

use crate::folder::{BLUEPRINT, CATALOG, Folder, TABLE, TEMPLATE, floor};

#[test]
fn one_run_reports_every_problem_and_the_sound_template_loads() {
    let tabbed = "titles:\n\tclear: Done\nrespawn: soon\n";
    let folder = Folder::new()
        .with("config.yml", "combat:\nactivation-radius: 30\n")
        .with(TABLE, "entries:\n  - { item: DIAMOMD }\n")
        .with(TEMPLATE, "dispaly: Keep\nrespawn: 5m\nrespawn: 6m\n")
        .with("templates/sound/structure.nbt", floor())
        .with("templates/tabbed/structure.nbt", floor())
        .with("templates/tabbed/template.yml", tabbed);
    let content = folder.reports(&[
        "config.yml:2:1: warning: ...It belongs under `combat`",
        "loottables/prize.yml:2:13: error: unknown item `DIAMOMD`. Did you mean `diamond`?",
        "keep/template.yml:1:1: warning: unknown key `dispaly`...Did you mean `display`?",
        "keep/template.yml:3:1: error: the key `respawn` is repeated...line 2",
        "tabbed/template.yml:2:1: error: a tab...Replace the tab with spaces",
        "tabbed/template.yml:3:10: error: `respawn` must be a duration",
    ]);
    assert_eq!(content.templates.keys().collect::<Vec<_>>(), ["sound"]);
    let after = fs::read_to_string(folder.path().join("templates/tabbed/template.yml")).unwrap();
    assert_eq!(after, tabbed);
}

#[test]
fn a_tab_before_any_line_is_blamed_on_that_line() {
    let lines = [
        "combat:",
        "  activation-radius: 9",
        "  spawn-period-ticks: 20",
        "session:",
        "  bossbar: no",
    ];
    for index in 0..lines.len() {
        let key = lines[index].trim();
        for typed in [format!("\t{}", lines[index]), format!("\t{key}"), format!("  \t{key}")] {
            let mut lines = lines;
            lines[index] = &typed;
            let expected = format!("config.yml:{}:...error: a tab", index + 1);
            Folder::empty().with("config.yml", lines.join("\n")).reports(&[&expected]);
        }
    }
}

#[test]
fn tabs_are_allowed_where_they_indent_nothing() {
    let json = "{\n\t\"titles\": {\n\t\t\"clear\": \"Done\"\n\t}\n}";
    for text in [json, "\t# A comment\ntitles:\t\n\t\n  clear:\tDone\t# Another"] {
        assert_eq!(Folder::new().with(TEMPLATE, text).keep().titles.clear.as_deref(), Some("Done"));
    }
}

#[test]
fn an_empty_blueprint_may_be_a_failed_upload() {
    Folder::new().with(BLUEPRINT, "").reports(&["blueprint.yml: warning: the file is empty"]);
    Folder::new().with(BLUEPRINT, "# Only scenery.").clean();
}

#[test]
fn the_rendered_form_underlines_the_value() {
    let loaded = Folder::new().with(TABLE, "entries:\n  - { name: Épée, item: swrod_x }").load();
    let expected = "\
error: unknown item `swrod_x`
 --> loottables/prize.yml:2:25
  |
2 |   - { name: Épée, item: swrod_x }
  |                         ^^^^^^^
  |
  = help: Use the name that Minecraft's own commands take";
    assert_eq!(loaded.diagnostics[0].render(), expected);
}

#[test]
fn slips_of_syntax_get_advice() {
    for (text, expected) in [
        ("display: \"Keep\nrespawn: 5m", "error: ...quote"),
        ("display: The Keep: Part 2", ":1:...put it in quotes"),
        ("titles:\n  clear: {ruin} is done", ":2:...put it in quotes"),
        ("titles:\n  clear: {ruin}", ":2:...needs quotes"),
        ("respawn:5m", ":1:...Put a space after the colon"),
        ("display: a\nrespawn:5m\nid: b", ":2:...space after the colon"),
        ("titles: { clear: a\nrespawn: 5m", "error: ...`}`"),
        ("display: *nothing", ":1:...`&name`"),
        ("display: a\n---\ndisplay: b", ":3:...second document"),
        ("```yaml\ndisplay: a", ":1:...backticks"),
        ("- display: a", ":1:...Remove the `-`"),
        ("respawn: 1m\nRespawn: 2m", ":2:...repeated"),
    ] {
        let content = Folder::new().with(TEMPLATE, text).reports(&[expected]);
        assert!(content.templates.is_empty(), "{text}");
    }
}

#[test]
fn a_broken_block_does_not_make_the_rest_look_wrong() {
    let text = "spawn-points:\n  - { x: 1, y: 0, z: 1, mob: zombie\n\
                objectives:\n  stages: { kills: { zombie: 1 } }";
    Folder::new().with(BLUEPRINT, text).reports(&["not valid YAML"]);
}

#[test]
fn what_cannot_be_read_is_named() {
    let folder = Folder::empty().with("config.yml/x", "").with("templates", "");
    folder.reports(&["config.yml: error: ...not a file", "templates: error: the folder cannot"]);
    let missing = load(&folder.path().join("nowhere"), &CATALOG);
    assert!(missing.diagnostics[0].file.ends_with("nowhere") && missing.has_errors());
    Folder::new()
        .with(TEMPLATE, floor())
        .reports(&["template.yml: error: this is not a text file"]);
}
