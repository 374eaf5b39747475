use std::collections::BTreeSet;

use quarry_content::{Goal, Setting, Unlock};
use quarry_protocol::BlockPos;

use crate::folder::{BLUEPRINT, Folder, TEMPLATE, assert_sound, block, compose, solid};

/// `keep` with this blueprint, beside `hut`, which has mobs and a chest, and `well`.
fn with_blueprint(blueprint: &str) -> Folder {
    let hut = "spawn-points: {id: guard, x: 1, y: 0, z: 0, mob: husk, count: 2}\n\
               loot-chests: {id: box, x: 0, y: 1, z: 0, loot-table: prize, unlock-stage: 3}";
    let mut blocks = solid((2, 2, 2), "bricks");
    blocks.set(BlockPos::new(1, 1, 0), &block("air"));
    blocks.set(BlockPos::new(0, 1, 0), &block("barrel"));
    Folder::new()
        .with_part("hut", &blocks, hut)
        .with_part("well", &solid((1, 1, 1), "mud"), "")
        .with_part("user", &solid((1, 1, 1), "mud"), "variants: {x: 0, y: 0, z: 0, options: hut}")
        .with(BLUEPRINT, blueprint)
}

#[test]
fn a_variant_widens_the_box_and_brings_its_entries() {
    let blueprint = "spawn-points: {id: guard, x: 0, y: 0, z: 0, mob: zombie}\n\
                     variants: {id: yard, x: -3, y: -1, z: 7, options: [{template: hut}]}";
    let ruin = compose(&with_blueprint(blueprint).keep(), 0);
    assert_sound(&ruin);
    assert_eq!(
        (ruin.origin, ruin.structure.size()),
        (BlockPos::new(3, 1, 0), BlockPos::new(11, 5, 9))
    );
    assert_eq!(ruin.structure.state(BlockPos::new(0, 0, 7)), Some(&block("bricks")));
    assert_eq!(ruin.structure.state(BlockPos::new(0, 0, 0)), None);
    let points: Vec<_> = ruin.blueprint.spawn_points.iter().map(|it| (&*it.id, it.pos)).collect();
    assert_eq!(points, [("guard", ruin.origin), ("yard/hut/guard", BlockPos::new(1, 0, 7))]);
    assert_eq!(ruin.blueprint.chests[0].pos, BlockPos::new(0, 1, 7));
}

#[test]
fn options_are_picked_by_weight_and_lifted_within_their_range() {
    let blueprint = "variants: {x: 0, y: 1, z: 0, y-min: 2, y-max: 0, options: \
                     [{template: well, weight: 3}, none, {template: hut, weight: 0}]}";
    let keep = with_blueprint(blueprint).keep();
    let pieces: Vec<_> = (0..400).flat_map(|seed| compose(&keep, seed).pieces).collect();
    assert!((260..340).contains(&pieces.len()) && pieces.iter().all(|(id, _)| id == "well"));
    assert_eq!(pieces.iter().map(|(_, at)| at.min.y).collect::<BTreeSet<_>>(), [1, 2, 3].into());
}

#[test]
fn a_surface_variant_follows_its_own_column_and_takes_its_parts_along() {
    let keep =
        with_blueprint("variants: {x: 10, y: 50, z: 2, surface: true, options: user}").keep();
    let recipe = keep.recipe.as_ref().unwrap();
    let level = compose(&keep, 0).structure.size();
    assert!(recipe.follows_surface() && level == BlockPos::new(12, 4, 8));
    for (height, moved) in [(6, 6), (-5, -5), (i32::MIN, -96)] {
        let mut surface = vec![40; 12 * 8];
        surface[2 * 12 + 10] = height;
        let ruin = recipe.compose(&Setting { surface, ..Setting::default() });
        assert_sound(&ruin);
        let heights: Vec<_> = ruin.pieces.iter().map(|(_, at)| at.min.y - ruin.origin.y).collect();
        assert_eq!(heights, [moved, moved]);
        assert_eq!(BlockPos { y: 4, ..ruin.structure.size() }, level);
    }
}

#[test]
fn they_go_three_deep_and_256_in_all() {
    let slots = |id: &str, count| {
        let slot = |x| format!("{{x: {x}, y: 0, z: 0, options: {id}}}");
        format!("variants: [{}]", (0..count).map(slot).collect::<Vec<_>>().join(", "))
    };
    let mud = solid((1, 1, 1), "mud");
    let deep = with_blueprint(&slots("a", 1)).with_part("a", &mud, &slots("b", 1));
    let deep =
        deep.with_part("b", &mud, &slots("user", 1)).reports(&["keep/...variants go 3 deep"]);
    assert_eq!(compose(&deep.templates["keep"], 0).pieces.len(), 3);
    let wide = with_blueprint(&slots("a", 20)).with_part("a", &mud, &slots("well", 20));
    let wide = wide.reports(&["keep/...warning: one ruin has at most 256 variants"]);
    let pieces = compose(&wide.templates["keep"], 0).pieces;
    assert_eq!((pieces.len(), pieces.iter().filter(|(id, _)| id == "a").count()), (256, 20));
}

#[test]
fn one_that_would_make_the_ruin_too_large_is_left_out() {
    let keep = with_blueprint("variants: {x: 500, y: 500, z: 500, options: well}").keep();
    assert!(compose(&keep, 0).pieces.is_empty());
}

#[test]
fn circles_and_broken_references_are_errors() {
    let slot = |id| format!("variants: {{x: 0, y: 0, z: 0, options: {id}}}");
    with_blueprint(&slot("keep")).reports(&["blueprint.yml:1:39: error: ...would hold itself"]);
    with_blueprint(&slot("wel"))
        .reports(&["error: there is no template `wel`. Did you mean `well`?"]);
    let content = with_blueprint(&slot("well"))
        .with("templates/well/blueprint.yml", slot("keep"))
        .reports(&["keep/...`well` has errors", "well/...`keep` would hold itself"]);
    assert_eq!(content.templates.keys().collect::<Vec<_>>(), ["hut", "user"]);
}

#[test]
fn a_stage_that_no_variant_fills_is_dropped_with_the_rest_moving_up() {
    let blueprint = "spawn-points: {x: 0, y: 0, z: 0, mob: zombie, stage: 2}\n\
                     loot-chests: {x: 5, y: 1, z: 5, loot-table: prize, unlock-stage: 2}\n\
                     objectives: {stages: [{kills: all}, {name: Last, kills: {zombie: all}}]}\n\
                     variants: {x: 0, y: 1, z: 0, options: [hut, well]}";
    let keep = with_blueprint(blueprint).keep();
    let shapes = (0..20).map(|seed| {
        let ruin = compose(&keep, seed);
        assert_sound(&ruin);
        let Goal::Stages(stages) = &ruin.blueprint.goal else { panic!("it has stages") };
        assert_eq!(ruin.blueprint.chests[0].unlock, Unlock::Stage(stages.len() as u32));
        stages.iter().map(|stage| stage.kills.values().sum()).collect::<Vec<u32>>()
    });
    assert_eq!(shapes.collect::<BTreeSet<_>>(), [vec![2, 1], vec![1]].into());
}

#[test]
fn a_gate_that_nothing_could_open_leaves_its_boss_in_the_open() {
    let blueprint = "boss-gate: {required-kills: all, boss: {x: 1, y: 0, z: 1, mob: witch}}\n\
                     variants: {x: 0, y: 1, z: 0, options: [hut, well]}";
    let keep = with_blueprint(blueprint).keep();
    let gates = (0..20).map(|seed| {
        let ruin = compose(&keep, seed);
        assert_sound(&ruin);
        match ruin.blueprint.goal {
            Goal::Gate(gate) => Some(gate.required_kills),
            _ => ruin
                .blueprint
                .spawn_points
                .iter()
                .all(|it| it.mob != "minecraft:witch")
                .then_some(0),
        }
    });
    assert_eq!(gates.collect::<BTreeSet<_>>(), [None, Some(2)].into());
}

#[test]
fn kills_are_checked_against_the_most_that_there_can_be() {
    let with_kills = |kills| {
        let slot = "variants: {x: 0, y: 1, z: 0, options: [hut, user]}";
        with_blueprint(&format!("{slot}\nobjectives: {{stages: [{kills}]}}"))
    };
    with_kills("{kills: {husk: 3}}").reports(&["error: ...needs 3 kills of `husk`...at most 2"]);
    with_kills("{kills: {husk: 2}}").reports(&["note: ...differs from ruin to ruin"]);
    with_kills("{kills: all}, {kills: all}").reports(&["error: stage 2 has no mobs"]);
}

#[test]
fn a_part_that_needs_a_plugin_keeps_the_whole_from_growing() {
    let content = with_blueprint("variants: {x: 0, y: 0, z: 0, options: well}")
        .with(TEMPLATE, "generation: {enabled: true}")
        .with("templates/well/blueprint.yml", "spawn-points: {x: 0, y: 0, z: 0, mob: mm-Eel}")
        .reports(&["well/...MythicMobs"]);
    let keep = &content.templates["keep"];
    assert!(keep.placement.is_none() && keep.missing_plugin.is_some());
}
