//! The id and data version under which the server gets a block entity.

use fastnbt::{Value, nbt};
use quarry_protocol::BlockPos;
use quarry_structure::read;

use crate::writers::mcedit_with;
use crate::{for_server, merged, one_block};

fn id_of(data: &Value) -> String {
    let Value::Compound(map) = data else { unreachable!("a block entity is a compound") };
    map["id"].as_str().expect("an id is text").to_owned()
}

#[test]
fn the_id_is_the_blocks_own() {
    for (block, given, id) in [
        ("birch_wall_hanging_sign", "", Some("minecraft:hanging_sign")),
        ("oak_sign", "minecraft:oak_sign", Some("minecraft:sign")),
        ("spawner", "spawner", Some("minecraft:mob_spawner")),
        ("trapped_chest", "minecraft:chest", Some("minecraft:trapped_chest")),
        ("exposed_copper_chest", "minecraft:chest", Some("minecraft:chest")),
        ("block_to_come", "minecraft:entity_to_come", Some("minecraft:entity_to_come")),
        ("barrel", "minecraft:chest", None),
        ("piston_head", "minecraft:skull", None),
        ("stone", "minecraft:chest", None),
    ] {
        let file = one_block(Some(3700), block, nbt!({ "id": given }));
        let found = for_server(&file, BlockPos::default()).map(|(_, data)| id_of(&data));
        assert_eq!(found.as_deref(), id, "{block}");
        assert_eq!(file.dropped.block_entities, usize::from(id.is_none()));
    }
}

#[test]
fn a_version_that_could_not_have_written_the_data_is_corrected() {
    let sign = |line: &str| nbt!({ "front_text": { "messages": [line, "", "", ""] } });
    let items = |count: &str| nbt!({ "Items": [{ "id": "minecraft:bone", count: 1 }] });
    for (block, data, stated, real) in [
        ("chest", items("Count"), Some(2586), 2586),
        ("chest", items("Count"), None, 1631),
        ("chest", items("Count"), Some(4189), 3700),
        ("barrel", items("count"), Some(1343), 3837),
        ("hopper", items("count"), Some(1343), 3837),
        ("chest", items("count"), Some(4671), 4671),
        ("oak_sign", nbt!({ "Text1": "\"Hello\"" }), Some(3955), 3337),
        ("oak_sign", sign("\"Hello\""), None, 3463),
        ("oak_sign", sign("{\"text\":\"Hello\"}"), Some(4440), 4189),
        ("oak_sign", sign("Hello"), Some(3700), 4325),
        ("oak_sign", sign("Hello"), Some(4440), 4440),
        ("oak_sign", sign("\"Beware\""), Some(4440), 4440),
        ("red_banner", nbt!({ "Patterns": [] }), Some(4189), 3700),
    ] {
        let found = for_server(&one_block(stated, block, data.clone()), BlockPos::default());
        assert_eq!(found.map(|(version, _)| version), Some(real), "{data:?} of {stated:?}");
    }
}

#[test]
fn an_unopened_chest_keeps_its_table_and_loses_its_seed() {
    let data = nbt!({ "LootTable": "minecraft:chests/igloo_chest", "LootTableSeed": 7_i64 });
    let (_, data) = for_server(&one_block(Some(4189), "chest", data), BlockPos::default()).unwrap();
    assert_eq!(
        data,
        nbt!({ "id": "minecraft:chest", "LootTable": "minecraft:chests/igloo_chest" })
    );
}

#[test]
fn old_data_keeps_the_id_and_version_of_its_age() {
    let numeric = nbt!({ "id": "minecraft:chest", "Items": [{ "id": 264_i16 }] });
    for (block, data, version, id) in [
        (52, nbt!({ "id": "MobSpawner", "EntityId": "Blaze" }), 99, "MobSpawner"),
        (63, nbt!({ "id": "Sign", "Text1": "Hello" }), 99, "Sign"),
        (63, nbt!({ "id": "minecraft:sign" }), 1343, "minecraft:sign"),
        (146, nbt!({ "id": "minecraft:chest" }), 1343, "minecraft:trapped_chest"),
        (54, numeric, 99, "Chest"),
    ] {
        let entry = merged(data, nbt!({ "x": 0, "y": 0, "z": 0 }));
        let file = read(&mcedit_with([1, 1, 1], &[(block, 0)], nbt!({ "TileEntities": [entry] })));
        let (found, data) = for_server(&file.unwrap(), BlockPos::default()).unwrap();
        assert_eq!((found, id_of(&data).as_str()), (version, id));
    }
}

#[test]
fn data_that_can_run_a_command_is_pointed_out() {
    let click = |action: &str| format!(r#"{{"text":"a","clickEvent":{{"action":"{action}"}}}}"#);
    let modern = nbt!({ "text": "a", "click_event": { "action": "run_command" } });
    let cart = nbt!({ "id": "minecraft:command_block_minecart", "Command": "stop" });
    for (block, data, runs) in [
        ("oak_sign", nbt!({ "Text2": click("run_command") }), true),
        ("oak_sign", nbt!({ "Text2": click(r"\u0072un_command") }), true),
        ("oak_hanging_sign", nbt!({ "back_text": { "messages": [modern] } }), true),
        ("spawner", nbt!({ "SpawnData": { "entity": { "Passengers": [cart] } } }), true),
        ("oak_sign", nbt!({ "Text1": r#""Command \u003e Tom\u0027s""# }), false),
        ("spawner", nbt!({ "SpawnData": { "entity": { "id": "minecraft:husk" } } }), false),
    ] {
        assert_eq!(
            one_block(Some(3700), block, data.clone()).commands.len(),
            usize::from(runs),
            "{data:?}"
        );
    }
}
