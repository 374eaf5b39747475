use fastnbt::nbt;
use quarry_content::{Goal, Unlock};
use quarry_protocol::BlockPos;
use quarry_structure::{Structure, block_entity_file};

use crate::folder::{Folder, block, solid};

/// `keep`, with these signs in a row along x at y 1. A `|` ends a line.
fn with_signs(signs: &[&str], blueprint: &str) -> Folder {
    Folder::new().with_part("keep", &row_of_signs(signs), blueprint)
}

pub fn row_of_signs(signs: &[&str]) -> Structure {
    let (mut structure, sign) = (solid((8, 2, 1), "stone"), block("oak_sign[rotation=0]"));
    for (text, x) in signs.iter().zip(0..) {
        let lines = text.split('|').chain([""; 3]).take(4);
        let messages: Vec<_> = lines.map(|line| format!("\"{line}\"")).collect();
        let data = nbt!({ "id": "minecraft:sign", "front_text": { "messages": messages } });
        structure.set(BlockPos::new(x, 1, 0), &sign);
        let file = block_entity_file(&sign, data, 4189).expect("a compound");
        structure.set_block_entity(BlockPos::new(x, 1, 0), file);
    }
    structure
}

#[test]
fn signs_become_entries_and_their_mobs_count_toward_a_stage() {
    let signs = ["[mob]|HUSK|3x2|1", "[chest]|prize|2", "[core]", "[cmd]|say hi", "Welcome"];
    let content = with_signs(&signs, "objectives: {stages: {kills: {husk: 3}}}")
        .reports(&["structure.nbt: note: ...`[command]` signs run as the console: `say hi`"]);
    let keep = &content.templates["keep"];
    let ([point], [chest]) = (&keep.blueprint.spawn_points[..], &keep.blueprint.chests[..]) else {
        panic!("one of each");
    };
    assert_eq!((&*point.mob, point.count, point.level), ("minecraft:husk", 3, 2));
    assert_eq!((point.pos, chest.pos), (BlockPos::new(0, 0, 0), BlockPos::new(1, 1, 0)));
    assert_eq!((&*chest.table.id, chest.unlock), ("prize", Unlock::Stage(2)));
    assert_eq!(keep.blueprint.cores, [BlockPos::new(2, 1, 0)]);
    let [command] = &keep.blueprint.spawn_commands[..] else { panic!("one command") };
    assert_eq!((command.pos, &*command.command), (BlockPos::new(3, 1, 0), "say hi"));
    assert!(matches!(keep.blueprint.goal, Goal::Stages(_)) && keep.recipe.is_none());
    let blocks =
        [0, 1, 2, 3, 4].map(|x| keep.structure.state(BlockPos::new(x, 1, 0)).unwrap().id());
    assert_eq!(blocks, ["air", "chest", "lodestone", "air", "oak_sign"]);
    with_signs(&signs[..1], "objectives: {stages: {kills: {husk: 4}}}").reports(&["give 3"]);
}

#[test]
fn a_mistake_names_its_sign() {
    with_signs(&["[mob]|zombi", "[spawn]|husk|99", "[loot]|prise", "[chest]|prize|7"], "").reports(
        &[
            "structure.nbt: error: the sign at 0 1 0: unknown mob `zombi`. Did you mean `zombie`?",
            "error: the sign at 1 1 0: its count is 99, and the most is 64",
            "error: the sign at 2 1 0: ...Did you mean `prize`?",
            "error: the sign at 3 1 0: this chest could never open",
        ],
    );
    let content = with_signs(&["[mmob]|King"], "").reports(&["warning: ...needs MythicMobs"]);
    assert!(content.templates["keep"].missing_plugin.is_some());
}

#[test]
fn a_blueprint_entry_in_a_signs_place_is_used_instead() {
    let blueprint = "spawn-points: {x: 0, y: 1, z: 0, mob: cow}\n\
                     loot-chests: {id: own, x: 1, y: 1, z: 0, loot-table: prize}";
    let keep = with_signs(&["[mob]", "[chest]", "[mob]"], blueprint).keep();
    let mobs: Vec<_> = keep.blueprint.spawn_points.iter().map(|point| &*point.mob).collect();
    assert_eq!(mobs, ["minecraft:cow", "minecraft:zombie"]);
    assert_eq!(keep.blueprint.chests.iter().map(|chest| &*chest.id).collect::<Vec<_>>(), ["own"]);
}
