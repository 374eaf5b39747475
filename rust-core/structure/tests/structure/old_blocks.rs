//! Blocks from before 1.13.

use fastnbt::{Value, nbt};
use quarry_structure::read;

use crate::writers::mcedit_with;
use crate::{cells, merged, one_block};

fn old(size: [i32; 3], blocks: &[(u8, u8)]) -> Vec<String> {
    cells(&read(&mcedit_with(size, blocks, nbt!({}))).expect("the file is whole"))
}

fn with_data(block: (u8, u8), data: Value) -> String {
    let entry = merged(data, nbt!({ "x": 0, "y": 0, "z": 0 }));
    let file = read(&mcedit_with([1, 1, 1], &[block], nbt!({ "TileEntities": [entry] })));
    let file = file.expect("the file is whole");
    assert_eq!(file.dropped.block_entities, 0);
    cells(&file).remove(0)
}

#[track_caller]
fn assert_has<const N: usize>(cells: &[String], parts: [&str; N]) {
    assert_eq!(cells.len(), N);
    for (cell, part) in cells.iter().zip(parts) {
        assert!(part.split(' ').all(|word| cell.contains(word)), "{cell} lacks {part}");
    }
}

#[test]
fn every_id_of_1_12_has_a_block_whatever_its_data_value() {
    let all: Vec<_> = (0..=255).flat_map(|id| (0..16).map(move |data| (id, data))).collect();
    for (&(id, _), cell) in all.iter().zip(old([16, 1, 256], &all)) {
        assert_eq!(cell.starts_with("unknown:"), id == 253 || id == 254, "{id} is {cell}");
    }
}

#[test]
fn old_names_are_known_by_their_form_whatever_the_version_says() {
    for (old, new) in [
        ("stone[variant=smooth_diorite]", "polished_diorite"),
        ("grass[snowy=false]", "grass_block[snowy=false]"),
        ("log2[axis=x,variant=dark_oak]", "dark_oak_log[axis=x]"),
        ("log[axis=none,variant=birch]", "birch_wood"),
        ("stone_slab[half=top,variant=stone]", "smooth_stone_slab[type=top]"),
        ("double_stone_slab[seamless=true,variant=sandstone]", "smooth_sandstone"),
        ("torch[facing=west]", "wall_torch[facing=west]"),
        (
            "wooden_button[facing=up,powered=true]",
            "oak_button[face=floor,facing=north,powered=true]",
        ),
        ("lit_furnace[facing=east]", "furnace[facing=east,lit=true]"),
        ("anvil[damage=1,facing=east]", "chipped_anvil[facing=east]"),
        ("silver_glazed_terracotta[facing=west]", "light_gray_glazed_terracotta[facing=west]"),
        ("standing_sign[rotation=7]", "oak_sign[rotation=7]"),
    ] {
        for version in [None, Some(1343), Some(3700)] {
            assert_eq!(cells(&one_block(version, old, nbt!({}))), [new]);
        }
    }
}

#[test]
fn a_name_of_both_ages_follows_its_properties_and_then_the_version() {
    let block = |version, block| cells(&one_block(Some(version), block, nbt!({})));
    assert_has(&block(1343, "stone_stairs[facing=east]"), ["cobblestone_stairs"]);
    assert_eq!(block(3700, "stone_stairs[facing=east]"), ["stone_stairs[facing=east]"]);
    assert_eq!(block(1343, "stone_stairs[waterlogged=true]"), ["stone_stairs[waterlogged=true]"]);
    assert_eq!(block(1343, "snow"), ["snow_block"]);
    assert_eq!(block(1343, "snow[layers=2]"), ["snow[layers=2]"]);
}

#[test]
fn block_entities_give_colours_kinds_and_contents() {
    assert!(with_data((26, 0), nbt!({ "color": 8 })).starts_with("light_gray_bed["));
    assert_eq!(with_data((177, 5), nbt!({ "Base": 1 })), "red_wall_banner[facing=east]");
    assert_eq!(
        with_data((144, 1), nbt!({ "SkullType": 4_i8, "Rot": 6_i8 })),
        "creeper_head[rotation=6]"
    );
    assert_eq!(
        with_data((144, 3), nbt!({ "SkullType": 1_i8 })),
        "wither_skeleton_wall_skull[facing=south]"
    );
    assert_eq!(
        with_data((140, 0), nbt!({ "Item": "minecraft:red_flower", "Data": 3 })),
        "potted_azure_bluet"
    );
    assert_eq!(with_data((140, 1), nbt!({ "Item": 81 })), "potted_cactus");
    assert_eq!(with_data((140, 1), nbt!({ "Item": "minecraft:air" })), "flower_pot");
    assert_eq!(
        with_data((25, 0), nbt!({ "note": 9_i8 })),
        "note_block[instrument=harp,note=9,powered=false]"
    );
    assert_has(&old([1, 2, 1], &[(5, 0), (25, 0)]), ["planks", "instrument=bass"]);
}

#[test]
fn the_halves_of_doors_and_tall_plants_agree() {
    assert_has(&old([1, 2, 1], &[(64, 6), (64, 8)]), ["facing=west hinge=left open=true"; 2]);
    assert_has(&old([1, 2, 1], &[(71, 1), (71, 9)]), ["facing=south hinge=right open=false"; 2]);
    assert_eq!(
        old([1, 2, 1], &[(175, 4), (175, 10)]),
        ["rose_bush[half=lower]", "rose_bush[half=upper]"]
    );
}

#[test]
fn fences_panes_and_walls_join_what_they_should() {
    let row = |blocks: &[(u8, u8)]| old([blocks.len() as i32, 1, 1], blocks);
    assert_has(
        &row(&[(1, 0), (85, 0), (188, 0), (113, 0)]),
        ["", "east=true west=true north=false", "east=false west=true", "west=false"],
    );
    assert_has(
        &row(&[(18, 0), (102, 0), (101, 0), (44, 0)]),
        ["", "east=true west=false", "east=false west=true", ""],
    );
    assert_has(&row(&[(107, 0), (85, 0), (107, 1)]), ["", "west=true east=false", ""]);
    assert_has(
        &row(&[(139, 0), (139, 1), (107, 0)]),
        ["east=low west=none up=true", "east=low west=low up=false", "in_wall=true"],
    );
    assert_has(&row(&[(55, 0), (55, 0)]), ["east=side west=side north=none"; 2]);
    assert_has(&old([1, 2, 1], &[(2, 0), (78, 0)]), ["snowy=true", "snow"]);
}

#[test]
fn stairs_turn_corners() {
    let (east, south, north) = ((53, 0), (53, 2), (53, 3));
    assert_has(&old([2, 1, 1], &[east, north]), ["outer_left", "straight"]);
    assert_has(&old([2, 1, 1], &[south, east]), ["straight", "inner_right"]);
    assert_has(&old([2, 1, 1], &[east, (53, 7)]), ["straight"; 2]);
    assert_has(
        &old([2, 1, 2], &[east, north, east, (0, 0)]),
        ["straight", "straight", "straight", "air"],
    );
}

#[test]
fn chests_pair_two_at_a_time() {
    assert_has(&old([3, 1, 1], &[(54, 2); 3]), ["left", "right", "single"]);
    assert_has(&old([4, 1, 1], &[(54, 3); 4]), ["right", "left", "right", "left"]);
    assert_has(&old([1, 1, 2], &[(146, 5); 2]), ["left", "right"]);
    assert_has(&old([2, 1, 1], &[(54, 2), (146, 2)]), ["single"; 2]);
    assert_has(&old([1, 1, 2], &[(54, 2); 2]), ["single"; 2]);
}
