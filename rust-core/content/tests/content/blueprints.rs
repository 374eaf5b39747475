use quarry_content::{Goal, Unlock};
use quarry_protocol::{BlockPos, EquipmentSlot};

use crate::folder::{BLUEPRINT, Folder, TABLE, TEMPLATE};

/// Three zombies on line 2 and a husk of stage 2 on line 3, then `rest` from line 4.
fn with_mobs(rest: &str) -> Folder {
    let points = "spawn-points:\n  - { id: a, x: 1, y: 0, z: 1, mob: ZOMBIE, count: 3 }\n  \
                  - { id: b, x: 2, y: 0, z: 1, mob: husk, stage: 2 }";
    Folder::new().with(BLUEPRINT, format!("{points}\n{rest}"))
}

fn with_stages(first: &str, second: &str) -> Folder {
    with_mobs(&format!("objectives:\n  stages:\n  - {{ {first} }}\n  - {{ {second} }}"))
}

fn with_gate(keys: &str) -> Folder {
    with_mobs(&format!("boss-gate: {{ boss: {{ x: 4, y: 0, z: 4, mob: evoker }}, {keys} }}"))
}

fn with_chest(keys: &str) -> Folder {
    with_mobs(&format!("loot-chests:\n  - {{ x: 3, y: 1, z: 7, {keys} }}"))
}

#[test]
fn stages_come_in_the_order_of_their_numbers() {
    let keep =
        with_stages("stage: 2, name: '&cEnd', kills: {HUSK: 1}", "stage: 1, kills: {zombie: 2}")
            .keep();
    let Goal::Stages(stages) = &keep.blueprint.goal else { panic!("no stages") };
    assert_eq!((stages[0].number, stages[0].kills["minecraft:zombie"]), (1, 2));
    assert_eq!(stages[1].name.as_deref(), Some("§cEnd"));
}

#[test]
fn a_stage_that_could_not_end_is_an_error() {
    for (second, expected) in [
        ("kills: {husk: 2}", ":7:...stage 2 needs 2 kills of `husk`, but its spawn points give 1"),
        ("kills: {zombie: 1}", ":7:...of `zombie`, but its spawn points give 0"),
        ("kills: {}", ":7:...`kills` is missing"),
        ("kills: [{}]", ":7:...no `kills`"),
        ("kills: {husk: 0}", ":7:...from 1"),
        ("kills: {husk: 1, HUSK: 1}", ":7:...repeated"),
        ("stage: 1, kills: {zombie: 1}", ":7:...stage 1 is repeated"),
    ] {
        assert!(
            with_stages("kills: {zombie: 3}", second).reports(&[expected]).templates.is_empty()
        );
    }
    with_mobs("objectives: {stages: {stage: 2, kills: {husk: 1}}}").reports(&["but no stage 1"]);
    with_mobs("objectives: {stages: {kills: {zombie: 1}}}").reports(&[":3:...warning: this never"]);
}

#[test]
fn a_gate_must_be_reachable() {
    let keep = with_gate("required-kills: 4").keep();
    let Goal::Gate(gate) = &keep.blueprint.goal else { panic!("no gate") };
    assert!(gate.announce && gate.count_mobs.is_empty() && gate.boss.mob == "minecraft:evoker");

    with_gate("").reports(&["needs 10 kills, but its spawn points give 4"]);
    with_gate("required-kills: 4, count-mobs: zombie").reports(&["give 3"]);
    with_gate("count-mobs: husk").with(TEMPLATE, "respawn: 1m").clean();
    with_gate("count-mobs: pig")
        .with(TEMPLATE, "respawn: 1m")
        .reports(&["give 0", "no spawn point"]);
    assert_eq!(with_gate("enabled: no").keep().blueprint.goal, Goal::Explore);
}

#[test]
fn a_gate_beside_stages_is_an_error() {
    let text = "objectives: {stages: [{kills: {zombie: 1}}, {kills: {husk: 1}}]}\n\
                boss-gate: {required-kills: 1, boss: {x: 1, y: 0, z: 1, mob: evoker}}";
    with_mobs(text).reports(&[":5:1: error: ...both"]);
}

#[test]
fn each_fault_of_a_spawn_point_is_reported_once() {
    for (point, expected) in [
        ("x: 8, y: 0, z: 0, mob: pig", ":4:10: error: `x: 8` is outside the structure...0 to 7"),
        ("x: 0, y: -2, z: 0, mob: pig", "`y: -2` is outside"),
        ("x: 0.5, y: 0, z: 0, mob: pig", "`x` must be a whole number"),
        ("x: 0, y: 0, mob: pig", "`z` is missing"),
        ("x: 0, y: 0, z: 0, mob: SKELTON", "Did you mean `skeleton`?"),
        ("x: 0, y: 0, z: 0, mob: pig, count: 65", "from 1 to 64"),
        ("x: 0, y: 0, z: 0, mob: pig, id: a", "the id `a` is repeated...line 2"),
        ("x: 0, y: 0, z: 0, mob: pig, equipment: {haed: bow}", "Did you mean `head`?"),
    ] {
        assert!(with_mobs(&format!("  - {{ {point} }}")).reports(&[expected]).templates.is_empty());
    }
}

#[test]
fn mobs_have_gear_and_ids_that_do_not_depend_on_their_order() {
    let point = "  - { x: 0, y: -1, z: 0, mob: husk, health: 30.5, level: 4, name: '&cRex',\n      \
                 equipment: { helmet: iron_helmet, main_hand: { item: bow, enchantments: flame } } }\n";
    let keep = &with_mobs(&point.repeat(2)).reports(&["in a wall"; 2]).templates["keep"];
    let [.., first, second] = &keep.blueprint.spawn_points[..] else { panic!("too few") };
    assert_eq!((&*first.id, &*second.id), ("husk@0,-1,0", "husk@0,-1,0#2"));
    assert_eq!((first.health, first.level, first.name.as_deref()), (Some(30.5), 4, Some("§cRex")));
    let slots: Vec<_> = first.equipment.iter().map(|worn| worn.slot).collect();
    assert_eq!(slots, [EquipmentSlot::MainHand, EquipmentSlot::Head]);
    assert_eq!(first.equipment[0].item.enchantments[0].id, "minecraft:flame");
}

#[test]
fn another_plugins_mob_is_a_warning() {
    let text = "spawn-points: {x: 0, y: 0, z: 0, mob: mm-Boss}\n\
                objectives: {stages: {kills: {mm-boss: 1}}}";
    let content = Folder::new().with(BLUEPRINT, text).reports(&[":1:39: warning: ...MythicMobs"]);
    assert_eq!(content.templates["keep"].missing_plugin.as_deref(), Some("MythicMobs"));
}

#[test]
fn a_chest_on_air_gets_a_block_that_faces_inward() {
    let keep = with_chest("loot-table: prize").keep();
    let chest = &keep.blueprint.chests[0];
    assert!(chest.per_player_once && chest.growth_scaled && chest.unlock == Unlock::Cleared);
    let block = keep.structure.state(chest.pos).unwrap().to_string();
    assert_eq!(block, "minecraft:chest[facing=north,type=single,waterlogged=false]");

    let on_floor = with_mobs("loot-chests: {x: 0, y: 0, z: 0, loot-table: prize}");
    let on_floor = &on_floor.reports(&["warning: this chest is no container"]).templates["keep"];
    assert_eq!(on_floor.structure.state(BlockPos::default()).unwrap().name, "minecraft:stone");
}

#[test]
fn a_chest_needs_a_sound_table_and_a_stage_that_comes() {
    with_chest("loot-table: prise")
        .reports(&[":5:...no loot table `prise`. Did you mean `prize`?"]);
    with_chest("loot-table: prize")
        .with(TABLE, "rolls: x")
        .reports(&["`rolls`", ":5:...has errors"]);
    with_chest("loot-table: prize, unlock-stage: 3").reports(&["could never open"]);
    with_chest("loot-table: prize, unlock-stage: claered").reports(&["Did you mean `cleared`?"]);
    let twice = "  - {x: 0, y: 1, z: 0, loot-table: prize}\n".repeat(2);
    with_mobs(&format!("loot-chests:\n{twice}")).reports(&[":6:...line 5 is in the same place"]);
    let content = with_chest("loot-table: default").reports(&["note: ...bundled table"]);
    assert!(!content.templates["keep"].blueprint.chests[0].table.entries.is_empty());
}
