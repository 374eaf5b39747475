use proptest::prelude::*;
use proptest::sample::select;
use quarry_protocol::{BlockPos, Rotation};
use quarry_structure::BlockState;

use crate::{seeded, state};

/// Each row is one block under the four rotations.
const TURNS: [(&str, [&str; 4]); 13] = [
    ("oak_stairs[half=top,shape=inner_left,facing=_]", ["north", "east", "south", "west"]),
    ("oak_door[hinge=left,half=upper,facing=_]", ["west", "north", "east", "south"]),
    ("chest[type=left,facing=_]", ["south", "west", "north", "east"]),
    ("piston[facing=_]", ["up", "up", "up", "up"]),
    ("rail[shape=_]", ["east_west", "north_south", "east_west", "north_south"]),
    ("rail[shape=_]", ["south_east", "south_west", "north_west", "north_east"]),
    ("rail[shape=_]", ["ascending_west", "ascending_north", "ascending_east", "ascending_south"]),
    ("oak_sign[rotation=_]", ["13", "1", "5", "9"]),
    ("oak_log[axis=_]", ["z", "x", "z", "x"]),
    ("oak_log[axis=_]", ["y", "y", "y", "y"]),
    ("vine[up=true,_=true]", ["north", "east", "south", "west"]),
    ("jigsaw[orientation=_]", ["down_east", "down_south", "down_west", "down_north"]),
    ("crafter[orientation=_]", ["west_up", "north_up", "east_up", "south_up"]),
];

fn filled(pattern: &str, value: &str) -> BlockState {
    state(&pattern.replace("=_", &format!("={value}")).replace(",_", &format!(",{value}")))
}

#[test]
fn blocks_look_the_same_after_a_turn() {
    for (pattern, values) in TURNS {
        for (rotation, value) in Rotation::ALL.into_iter().zip(values) {
            assert_eq!(filled(pattern, values[0]).rotated(rotation), filled(pattern, value));
        }
    }
    assert_eq!(
        state("cobblestone_wall[north=tall,east=low,south=none,west=none]")
            .rotated(Rotation::Quarter),
        state("cobblestone_wall[east=tall,south=low,west=none,north=none]")
    );
}

#[test]
fn the_halves_of_a_double_chest_still_meet_after_a_turn() {
    let (size, left, right) = (BlockPos::new(2, 1, 1), BlockPos::default(), BlockPos::new(1, 0, 0));
    for rotation in Rotation::ALL {
        // A left half joins the block that is clockwise from its front.
        let chest = state("chest[facing=north,type=left]").rotated(rotation);
        let (x, z) = match chest.properties["facing"].as_str() {
            "north" => (1, 0),
            "east" => (0, 1),
            "south" => (-1, 0),
            _ => (0, -1),
        };
        assert_eq!(rotation.turn(left, size).offset(x, 0, z), rotation.turn(right, size));
    }
}

fn any_state() -> impl Strategy<Value = BlockState> {
    let keys = "facing axis shape orientation rotation north east south west up half";
    let values = TURNS.iter().flat_map(|(_, values)| *values).chain(["0", "16", "outer_left"]);
    let (keys, values): (Vec<_>, Vec<_>) = (keys.split(' ').collect(), values.collect());
    prop::collection::btree_map(select(keys), select(values), 0..8)
        .prop_map(|properties| BlockState::from_parts("stone", properties).expect("plain words"))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn four_turns_give_the_original(original in any_state()) {
        let mut turned = original.clone();
        for rotation in Rotation::ALL {
            prop_assert_eq!(&original.rotated(rotation), &turned);
            turned = turned.rotated(Rotation::Quarter);
        }
        prop_assert_eq!(turned, original);
    }

    #[test]
    fn a_state_reads_back_as_it_is_written(original in any_state()) {
        prop_assert_eq!(original.to_string().parse(), Ok(original));
    }
}

#[test]
fn text_that_is_no_state_is_refused() {
    assert_eq!(
        state(" Chest[type=left, facing=NORTH] ").to_string(),
        "minecraft:chest[facing=north,type=left]"
    );
    for text in ["", "a:b:c", "chest[", "chest[facing]", "chest[a=1,a=2]", "chest{Items:[]}"] {
        assert!(text.parse::<BlockState>().is_err(), "{text}");
    }
}

#[test]
fn old_blocks_become_those_that_the_server_has() {
    let server = "short_grass iron_chain oak_sign water_cauldron cauldron cobblestone_wall \
                  stone_slab smooth_stone_slab jigsaw torchflower";
    let knows = |name: &str| server.split(' ').any(|known| name == format!("minecraft:{known}"));
    for (version, old, new) in [
        (2586, "grass", "short_grass"),
        (4189, "chain[axis=x]", "iron_chain[axis=x]"),
        (1631, "sign[rotation=3]", "oak_sign[rotation=3]"),
        (2586, "cauldron[level=2]", "water_cauldron[level=2]"),
        (2586, "cauldron[level=0]", "cauldron"),
        (2230, "cobblestone_wall[east=true,west=false]", "cobblestone_wall[east=low,west=none]"),
        (1631, "stone_slab", "smooth_stone_slab"),
        (2586, "stone_slab", "stone_slab"),
        (3337, "torchflower_crop[age=2]", "torchflower"),
        (2230, "jigsaw[facing=east]", "jigsaw[orientation=east_up]"),
    ] {
        assert_eq!(state(old).for_server(Some(version), knows), Some(state(new)));
    }
    assert_eq!(state("grass_path").for_server(None, knows), None);
    let older_server = |name: &str| name == "minecraft:chain";
    assert_eq!(state("iron_chain").for_server(Some(4671), older_server), Some(state("chain")));
}
