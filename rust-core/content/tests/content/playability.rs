//! What loads, but would go wrong in play.

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::Structure;

use crate::folder::{BLUEPRINT, Folder, TABLE, TEMPLATE, block, solid};

const STAGE: &str = "objectives: {stages: {kills: all}}";

/// A closed room of 5 by 3 by 5 in a cube of stone, its floor at y 0 and its middle at 8 8.
fn vault(more: &[((i32, i32, i32), &str)]) -> Structure {
    let mut vault = solid((17, 6, 17), "stone");
    vault
        .fill(Bounds { min: BlockPos::new(6, 1, 6), max: BlockPos::new(10, 3, 10) }, &block("air"));
    more.iter().for_each(|&((x, y, z), state)| vault.set(BlockPos::new(x, y, z), &block(state)));
    vault
}

fn keep(structure: &Structure, blueprint: &str) -> Folder {
    Folder::new().with_part("keep", structure, blueprint)
}

fn point(mob: &str, (x, y, z): (i32, i32, i32)) -> String {
    format!("spawn-points: {{x: {x}, y: {y}, z: {z}, mob: {mob}}}")
}

#[test]
fn a_spawn_point_in_a_wall_is_told_the_nearest_floor_and_still_loads() {
    let content = keep(&vault(&[]), &point("husk", (5, 0, 8))).reports(&[
        "blueprint.yml:2:1: warning: this spawn point is in a wall: `husk` would stand in `stone`. \
         ...`x: 6, y: 0, z: 8`",
    ]);
    assert_eq!(content.templates["keep"].blueprint.spawn_points.len(), 1);
    let gate = "boss-gate: {required-kills: 1, boss: {x: 11, y: 0, z: 8, mob: husk}}";
    keep(
        &vault(&[((8, 4, 8), "air"), ((8, 5, 8), "air")]),
        &format!("{}\n{gate}", point("husk", (8, 0, 8))),
    )
    .reports(&["blueprint.yml:3:...in a wall"]);
}

#[test]
fn a_body_needs_its_own_height_and_minds_only_what_is_in_the_way() {
    let beam = vault(&[((8, 2, 8), "oak_planks")]);
    keep(&beam, &point("zombie", (8, 0, 8))).reports(&["would stand in `oak_planks`"]);
    keep(&beam, &point("silverfish", (8, 0, 8))).clean();
    for state in ["torch", "red_carpet", "cobweb", "short_grass", "water", "wildflowers", "rail"] {
        keep(&vault(&[((8, 1, 8), state)]), &point("zombie", (8, 0, 8))).clean();
    }
    for state in ["oak_slab", "oak_fence", "iron_bars", "glass"] {
        keep(&vault(&[((8, 1, 8), state)]), &point("zombie", (8, 0, 8))).reports(&[state]);
    }
    // A block too high, as QinhRuins writes a marker sign's.
    keep(&vault(&[((8, 3, 8), "stone")]), &point("zombie", (8, 1, 8))).clean();
}

#[test]
fn a_stage_cannot_be_finished_if_its_mobs_have_no_room() {
    let rock = solid((17, 6, 17), "stone");
    keep(&rock, &format!("{}\n{STAGE}", point("husk", (8, 0, 8))))
        .reports(&["warning: ...in a wall...so stage 1 may never be finished"]);
    let cell = (1..=3).map(|y| ((8, y, 8), "air"));
    let mut shaft = rock;
    cell.for_each(|((x, y, z), state)| shaft.set(BlockPos::new(x, y, z), &block(state)));
    keep(&shaft, &format!("{}\n{STAGE}", point("ravager", (8, 0, 8))))
        .reports(&["warning: there is no room for `ravager`...stage 1 may never be finished"]);
    keep(&vault(&[]), &point("cod", (8, 0, 8))).reports(&["warning: ...`cod` needs water"]);
    keep(&vault(&[((8, 1, 8), "water")]), &point("cod", (8, 0, 8))).clean();
}

#[test]
fn a_stage_cannot_be_finished_if_the_lock_keeps_players_from_its_mobs() {
    let fight = format!("{}\n{STAGE}", point("husk", (8, 0, 8)));
    keep(&vault(&[]), &fight).reports(&[
        "blueprint.yml:2:1: warning: no player can reach...stage 1 may never be finished",
    ]);
    keep(&vault(&[]), &point("husk", (8, 0, 8))).clean();
    keep(&vault(&[]), &fight).with("config.yml", "protection: {enabled: no}").clean();
    keep(&vault(&[((8, 4, 8), "ladder"), ((8, 5, 8), "oak_trapdoor")]), &fight).clean();
    for action in [
        "{type: fill, from: {x: 8, y: 4, z: 8}, to: {x: 8, y: 5, z: 8}}",
        "{type: teleport, x: 7, y: 1, z: 7}",
    ] {
        let trigger = "{type: interact, x: 0, y: 1, z: 0}";
        keep(
            &vault(&[]),
            &format!("{fight}\nmechanisms: {{trigger: {trigger}, actions: {action}}}"),
        )
        .clean();
    }
}

#[test]
fn each_walled_in_point_is_named_and_a_trigger_in_the_air_opens_nothing() {
    let points = "spawn-points:\n- {x: 7, y: 0, z: 8, mob: husk}\n- {x: 9, y: 0, z: 8, mob: husk}";
    let door = "actions: {type: fill, from: {x: 8, y: 4, z: 8}, to: {x: 8, y: 5, z: 8}}";
    let lever = format!("mechanisms: {{trigger: {{type: interact, x: 6, y: 2, z: 6}}, {door}}}");
    keep(&vault(&[]), &format!("{points}\n{STAGE}\n{lever}")).reports(&[
        ":3:3: warning: no player can reach",
        ":4:3: warning: no player can reach",
        "note: this trigger is in the air",
    ]);
}

#[test]
fn a_wall_is_found_beside_a_variant_or_a_mechanism_with_an_origin() {
    let in_a_wall = "spawn-points: {id: one, x: 1, y: 0, z: 1, mob: husk}";
    let variant = |x| {
        let slot = format!("variants: {{x: {x}, y: 1, z: {x}, options: nook}}");
        keep(&vault(&[]), &format!("{in_a_wall}\n{slot}")).with_part(
            "nook",
            &solid((2, 2, 2), "air"),
            "",
        )
    };
    assert!(variant(14).load().diagnostics.iter().any(|it| it.message.contains("in a wall")));
    assert!(variant(1).load().diagnostics.iter().all(|it| !it.message.contains("in a wall")));
    let fill = |x| {
        let action =
            format!("{{type: fill, from: {{x: {x}, y: 1, z: 0}}, to: {{x: {x}, y: 2, z: 0}}}}");
        let trigger = "{type: interact, x: 0, y: 0, z: 0}";
        let mechanism = format!("{{origin: one, trigger: {trigger}, actions: {action}}}");
        keep(&vault(&[]), &format!("{in_a_wall}\nmechanisms: {mechanism}"))
    };
    fill(3).reports(&["in a wall"]);
    fill(0).clean();
}

#[test]
fn a_chest_is_a_container_or_an_empty_cell_inside_the_box() {
    let chest = |x, y| {
        let blueprint = format!("loot-chests: {{x: {x}, y: {y}, z: 8, loot-table: prize}}");
        keep(&vault(&[((8, 1, 8), "barrel")]), &blueprint)
    };
    chest(8, 1).clean();
    chest(6, 1).clean();
    chest(8, 0).reports(&["warning: this chest is no container...`stone`...`x: 8, y: 1, z: 8`?"]);
    chest(8, 2).reports(&["warning: this chest is no container...`x: 8, y: 1, z: 8`?"]);
    assert!(chest(1, 1).reports(&["no container"]).templates.contains_key("keep"));
    chest(17, 1).reports(&["error: `x: 17` is outside the structure"]);
}

#[test]
fn a_chest_is_checked_wherever_no_variant_can_reach() {
    let warns = |x| {
        let chest = "loot-chests: {x: 1, y: 1, z: 1, loot-table: prize}";
        let slot = format!("variants: {{x: {x}, y: 1, z: {x}, options: nook}}");
        let folder = keep(&vault(&[]), &format!("{chest}\n{slot}"));
        let loaded = folder.with_part("nook", &solid((2, 2, 2), "air"), "").load();
        loaded.diagnostics.iter().any(|it| it.message.contains("no container"))
    };
    assert!(warns(14));
    assert!(!warns(1));
}

#[test]
fn one_run_tells_of_a_wall_and_of_an_error_beside_it() {
    let points = "spawn-points:\n- {x: 5, y: 0, z: 8, mob: husk}\n- {x: 99, y: 0, z: 8, mob: husk}";
    keep(&vault(&[]), points).reports(&[":3:3: warning: ...in a wall", ":4:7: error: ...outside"]);
}

#[test]
fn a_placement_that_can_never_match_says_why() {
    for (keys, why) in [
        ("spawn-chance: 0", "`spawn-chance` is 0"),
        ("probability: {numerator: 0}", "`probability` is 0"),
        ("environments: nether, biomes: [plains, end_barrens]", "`end_barrens`, `plains`"),
        ("environments: normal, biomes: warped_forest", "`warped_forest`"),
        ("layer: 400", "between y -63 and 319"),
        ("environments: nether, layer: 200", "between y 1 and 126"),
        ("environments: the_end, layer: sky, y-band: {min: 300, max: 400}", "and 255"),
        ("layer: underground, y-band: {min: 500, max: 600}", "between y -63 and 319"),
        ("y-offset: -900", "between y -63 and 319"),
        ("environments: nether, layer: seabed", "no sea"),
        ("whitelist-ground: [sand, dirt], blacklist-ground: [dirt, sand]", "ruled out"),
        ("whitelist-ground: water, spawn-in-water: no", "ruled out"),
        ("layer: ocean-surface, whitelist-ground: sand", "is water"),
        ("spawn-region: {exclude: true}", "excludes the whole world"),
        ("spawn-region: {min-x: 0, max-x: 0, min-z: 0, max-z: 0}", "no area"),
    ] {
        let warning = format!("warning: this can never match: ...{why}");
        let own = Folder::new().with(TEMPLATE, format!("generation: {{enabled: true, {keys}}}"));
        let content = own.reports(&[&format!("template.yml:1:...{warning}")]);
        assert!(content.templates["keep"].placement.is_some(), "{keys}");
        // A profile's is told once, in its own file.
        Folder::new()
            .with("generators/odd.yml", format!("{{enabled: true, {keys}}}"))
            .with(TEMPLATE, "generation: {profile: odd}")
            .reports(&[&format!("odd.yml:1:...{warning}")]);
        Folder::new().with(TEMPLATE, format!("generation: {{enabled: false, {keys}}}")).clean();
    }
}

#[test]
fn a_template_and_its_profile_can_rule_each_other_out() {
    let grows = |keys: &str| Folder::new().with(TEMPLATE, format!("generation: {{{keys}}}"));
    grows("profile: surface_nether, biomes: plains").reports(&["never match: its `environments`"]);
    grows("enabled: true, layer: 317").reports(&["never match"]);
    grows("enabled: true, layer: sky, y-band: {min: 9, max: 3}")
        .reports(&["note: ...read as 3 to 9"]);
    for keys in [
        "profile: surface_nether, biomes: [plains, basalt_deltas]",
        "enabled: true, environments: custom, layer: 900, biomes: the_end",
        "enabled: true, layer: 316",
        "profile: underground_overworld, y-band: {min: 1, max: 3}",
        "enabled: true, probability: {numerator: 0}, weight: 5",
        "enabled: true, whitelist-ground: [sand, dirt], blacklist-ground: dirt",
        "enabled: true, spawn-region: {min-x: 0, exclude: true}",
    ] {
        grows(keys).clean();
    }
}

#[test]
fn a_vanilla_table_with_a_treasure_map_is_a_warning() {
    let table =
        |key: &str| Folder::new().with(TABLE, format!("vanilla: {key}")).with(BLUEPRINT, "#");
    table("minecraft:chests/shipwreck_map").reports(&["prize.yml:1:10: warning: ...treasure map"]);
    table("chests/underwater_ruin_big").reports(&["treasure map"]);
    table("chests/shipwreck_treasure").clean();
}
