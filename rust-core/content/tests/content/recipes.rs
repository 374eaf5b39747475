//! Templates with a `builder`.

use quarry_content::{Composed, Goal};
use quarry_structure::builder::Builder;

use crate::folder::{BLUEPRINT, CATALOG, Folder, TEMPLATE, assert_sound, compose, solid};

fn with_builder(name: &str, keys: &str) -> Folder {
    Folder::new().with(TEMPLATE, format!("structure: {{builder: {name}, {keys}}}"))
}

#[track_caller]
fn built(folder: &Folder) -> Composed {
    let loaded = folder.load();
    assert!(!loaded.has_errors(), "{:#?}", loaded.diagnostics);
    let ruin = compose(&loaded.content.templates["keep"], 5);
    assert_sound(&ruin);
    assert!(
        ruin.blueprint
            .chests
            .iter()
            .all(|it| loaded.content.loot_tables.contains_key(&it.table.id))
    );
    ruin
}

#[test]
fn a_builder_needs_no_other_file() {
    let ruin = built(&with_builder("TOWER", ""));
    assert!(!ruin.blueprint.spawn_points.is_empty() && !ruin.blueprint.chests.is_empty());
    with_builder("towr", "").reports(&["template.yml:1:22: error: ...Did you mean `tower`?"]);
    with_builder("tower", "palette: p").reports(&["error: ...both `builder` and `palette`"]);
}

#[test]
fn a_blueprint_adds_entries_and_replaces_those_with_its_ids() {
    let plain = built(&with_builder("tower", "")).blueprint;
    let id = &plain.spawn_points[0].id;
    let blueprint = format!(
        "spawn-points: [{{id: {id}, x: 1, y: 1, z: 1, mob: cow}}, {{x: 2, y: 1, z: 1, mob: pig}}]"
    );
    let changed = built(&with_builder("tower", "").with(BLUEPRINT, blueprint)).blueprint;
    assert_eq!(changed.spawn_points[0].mob, "minecraft:cow");
    assert_eq!(changed.spawn_points[2..], plain.spawn_points[1..]);
    assert_eq!(changed.chests.len(), plain.chests.len());
}

#[test]
fn a_blueprint_can_set_aside_all_that_a_builder_brings() {
    let with = |blueprint| built(&with_builder("tower", "").with(BLUEPRINT, blueprint)).blueprint;
    let bare = with("replace: [spawn-points, loot-chests, goal]");
    assert!(bare.spawn_points.is_empty() && bare.chests.is_empty() && bare.goal == Goal::Explore);
    let gated = with("boss-gate: {required-kills: all, boss: {x: 1, y: 1, z: 1, mob: cow}}");
    let mobs: u32 = gated.spawn_points.iter().map(|point| point.count).sum();
    assert!(matches!(gated.goal, Goal::Gate(gate) if gate.required_kills == mobs));
}

#[test]
fn a_builder_keeps_its_ground_level_beside_variants() {
    let plain = built(&with_builder("crypt", ""));
    let slot = "variants: {x: -2, z: 0, surface: true, options: post}";
    let folder = with_builder("crypt", "").with_part("post", &solid((1, 1, 1), "mud"), "");
    let ruin = built(&folder.with(BLUEPRINT, slot));
    assert!(plain.origin.y > 0 && ruin.origin == plain.origin.offset(2, 0, 0));
    assert_eq!(ruin.pieces[0].1.min.y, ruin.origin.y);
}

#[test]
fn masks_apply_to_what_a_builder_makes() {
    let has_air =
        |keys| built(&with_builder("tower", keys)).structure.palette().iter().any(|it| it.is_air());
    assert!(has_air("") && !has_air("source-skip: air"));
}

#[test]
fn each_builder_uses_only_names_that_the_server_has() {
    for builder in Builder::ALL {
        let folder = with_builder(builder.name(), "");
        let ruin = compose(&folder.load().content.templates["keep"], 1);
        assert_sound(&ruin);
        for state in ruin.structure.palette() {
            assert!(CATALOG.blocks.contains(&state.name), "{}: {state}", builder.name());
        }
    }
}
