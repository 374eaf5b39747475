//! What one format, or one tool's way of writing it, has of its own.

use std::collections::BTreeMap;

use fastnbt::{Value, nbt};
use quarry_protocol::BlockPos;
use quarry_structure::{StructureError, StructureFile, read};

use crate::writers::{Build, mcedit_with, region};
use crate::{bytes, cells, for_server, merged};

/// A row along x.
fn row(cells: &[usize], x: i32, length: i32) -> Value {
    let build = Build { size: [length.abs(), 1, 1], kinds: 4, cells: cells.into() };
    region(&build, [x, 0, 0], [length, 1, 1])
}

fn litematic(regions: &[(&str, Value)]) -> Result<StructureFile, StructureError> {
    struct InOrder<'a>(&'a [(&'a str, Value)]);
    impl serde::Serialize for InOrder<'_> {
        fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            to.collect_map(self.0.iter().map(|(name, region)| (name, region)))
        }
    }
    read(&bytes(&BTreeMap::from([("Regions", InOrder(regions))])))
}

fn sponge(more: Value) -> Result<StructureFile, StructureError> {
    let head = nbt!({ "Version": 1, "Width": 2_i16, "Height": 1_i16, "Length": 1_i16 });
    read(&bytes(&merged(head, more)))
}

#[test]
fn a_later_region_covers_with_blocks_but_not_with_air() {
    let regions =
        [("z", row(&[1, 1, 0], -2, 3)), ("a", row(&[0, 2, 3], 0, -3)), ("m", row(&[0], 2, 1))];
    let file = litematic(&regions).unwrap();
    assert_eq!(cells(&file), ["chest", "mod:block_2", "mod:block_3", "-", "air"]);
    assert_eq!((file.non_air, file.block_entities, file.dropped.block_entities), (3, 2, 1));
    assert!(for_server(&file, BlockPos::default()).is_some());
}

#[test]
fn the_first_litematica_keeps_data_one_level_down() {
    let entry = nbt!({ "x": 0, "y": 0, "z": 0, "TileNBT": { "Lock": "key", "x": 900 } });
    let file = litematic(&[("a", merged(row(&[1], 0, 1), nbt!({ "TileEntities": [entry] })))]);
    let (_, data) = for_server(&file.unwrap(), BlockPos::default()).unwrap();
    assert_eq!(data, nbt!({ "id": "minecraft:chest", "Lock": "key" }));
}

#[test]
fn regions_that_are_far_apart_short_or_absent_are_refused() {
    let far = litematic(&[("a", row(&[2], i32::MIN, -1)), ("b", row(&[2], i32::MAX, 1))]);
    assert!(matches!(far, Err(StructureError::Size(_))));
    let short = litematic(&[("a", row(&[2], 0, 100))]).unwrap_err();
    assert!(short.to_string().contains("do not match its size, 100 x 1 x 1"));
    assert!(litematic(&[]).unwrap_err().to_string().contains("no region"));
}

#[test]
fn a_sponge_palette_may_have_gaps_be_old_or_be_absent() {
    let two = |a: &str, b: &str| {
        cells(&sponge(nbt!({ "Palette": { a: 3, b: 128 }, "BlockData": [B; 3, -128, 1] })).unwrap())
    };
    assert_eq!(two("stone_slab[type=top]", "stone"), ["smooth_stone_slab[type=top]", "stone"]);
    assert_eq!(two("wool[color=silver]", "snow"), ["light_gray_wool", "snow_block"]);
    assert_eq!(
        cells(&sponge(nbt!({ "BlockData": [B; 17, 64] })).unwrap()),
        ["granite", "cobblestone"]
    );
}

#[test]
fn sponge_cells_must_fit_the_size_and_the_palette() {
    for (data, fault) in [
        (nbt!([B; 0]), "do not match its size"),
        (nbt!([B; 0, 0, 1]), "do not match its size"),
        (nbt!([B; 0, -1, -1, -1, -1, -1, 1]), "do not match its size"),
        (nbt!([B; 0, 1]), "1 0 0 is not in the palette"),
    ] {
        let refusal = sponge(nbt!({ "Palette": { "stone": 0 }, "BlockData": data })).unwrap_err();
        assert!(refusal.to_string().contains(fault), "{refusal}");
    }
    assert_eq!(
        sponge(nbt!({ "Width": -1_i16 })),
        Err(StructureError::Size(BlockPos::new(65535, 1, 1)))
    );
}

#[test]
fn each_tool_has_its_own_way_to_ids_above_255() {
    for (more, expected) in [
        (nbt!({ "AddBlocks": [B; 0x10] }), ["unknown:257", "stone"]),
        (nbt!({ "AddBlocks": [B; 0x10], "WEOriginX": 0 }), ["stone", "unknown:257"]),
        (nbt!({ "Add": [B; 0, 2] }), ["stone", "unknown:513"]),
        (
            nbt!({ "Add": [B; 0, 2], "BlockIDs": { "513": "minecraft:wool" } }),
            ["stone", "white_wool"],
        ),
    ] {
        assert_eq!(cells(&read(&mcedit_with([2, 1, 1], &[(1, 0); 2], more)).unwrap()), expected);
    }
    let classic = mcedit_with([2, 1, 1], &[(21, 0), (4, 0)], nbt!({ "Materials": "Classic" }));
    assert_eq!(cells(&read(&classic).unwrap()), ["red_wool", "cobblestone"]);
    let short = read(&mcedit_with([3, 1, 1], &[(1, 0); 2], nbt!({}))).unwrap_err();
    assert!(short.to_string().contains("do not match its size"));
}

#[test]
fn vanilla_files_may_lack_a_palette_or_be_written_by_a_script() {
    let numeric =
        nbt!({ "size": [1, 1, 1], "blocks": [{ "pos": [0, 0, 0], "state": (14 << 12 | 35) }] });
    assert_eq!(cells(&read(&bytes(&numeric)).unwrap()), ["red_wool"]);
    let scripted = nbt!({
        "size": [I; 1, 1, 1],
        "palette": [{ "Name": "candle", "Properties": { "candles": 2, "lit": 1_i8 } }],
        "blocks": [{ "pos": [I; 0, 0, 0], "state": 0_i8 }],
    });
    assert_eq!(cells(&read(&bytes(&scripted)).unwrap()), ["candle[candles=2,lit=true]"]);
}

#[test]
fn what_is_not_placed_is_listed() {
    let more = nbt!({
        "Entities": [{}, {}],
        "TileTicks": [{}],
        "Biomes": [B; 1],
        "TileEntities": [{ "id": "Chest", "x": 0, "y": 0, "z": 0 }, { "x": 5, "y": 0, "z": 0 }, {}],
    });
    let file = read(&mcedit_with([1, 1, 1], &[(1, 0)], more)).unwrap();
    let expected = ["entities (2)", "scheduled ticks (1)", "data that fits no block (3)", "biomes"];
    assert_eq!((file.dropped.list(), file.block_entities), (expected.map(String::from).into(), 3));
}
