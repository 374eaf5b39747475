//! Blocks and blueprints turn together, clockwise seen from above.

use std::fs;
use std::path::Path;

use crate::support::*;

#[test]
fn states_turn_with_the_ruin() {
    let turns = [
        (
            "oak_stairs[facing=north,shape=inner_left]",
            ["facing=east,shape=inner_left", "facing=south", "facing=west"],
        ),
        (
            "oak_door[facing=east,hinge=left]",
            ["facing=south,hinge=left", "facing=west", "facing=north"],
        ),
        ("rail[shape=north_east]", ["shape=south_east", "shape=south_west", "shape=north_west"]),
        (
            "cobblestone_wall[north=tall,east=low,south=none,west=none]",
            ["east=tall,south=low,north=none", "south=tall,west=low", "west=tall,north=low"],
        ),
        ("oak_sign[rotation=13]", ["rotation=1", "rotation=5", "rotation=9"]),
        ("oak_log[axis=x]", ["axis=z", "axis=x", "axis=z"]),
        ("chest[facing=north,type=left]", ["facing=east,type=left", "facing=south", "facing=west"]),
    ];
    let column: Vec<_> = turns.iter().zip(0..).map(|((state, _), y)| ([0, y, 0], *state)).collect();
    let mut server = Pack::new().structure("post", &structure([3, 7, 2], "air", &column)).start();
    // Where the north-west corner of a box of 3 by 2 goes.
    for (turn, (x, z)) in [(1, 0), (2, 1), (0, 2)].into_iter().enumerate() {
        let id = server.build_turned("post", server.at(0, 64, 0), Rotation::ALL[turn + 1]);
        for ((state, turned), y) in turns.iter().zip(64..) {
            let expected = Block::of(&format!("{}[{}]", Block::of(state).name(), turned[turn]));
            let found = server.block(server.at(x, y, z));
            assert!(found.matches(&expected), "{found} for {expected}");
        }
        server.remove(id);
    }
}

#[test]
fn spawn_points_and_chests_turn_with_the_ruin() {
    let expected = [((5, 7), (5, 9)), ((3, 5), (1, 5)), ((5, 3), (5, 1)), ((7, 5), (9, 5))];
    for (rotation, (keeper, chest)) in Rotation::ALL.into_iter().zip(expected) {
        let mut server = Pack::new().start();
        let id = server.build_turned("crypt", server.at(0, 63, 0), rotation);
        server.arrive(ADA);
        server.slay(ADA, "zombie", 3);
        server.slay(ADA, "skeleton", 2);
        assert_eq!(server.mobs()[0].place, server.at(keeper.0, 64, keeper.1), "{rotation:?}");
        server.clear(ADA, id);
        server.restart();
        server.click(ADA, server.at(chest.0, 64, chest.1));
        server.wait(seconds(1));
        assert_eq!(server.has(ADA, "diamond"), 3, "{rotation:?}");
    }
}

#[test]
fn a_structure_saved_by_the_game_is_placed_in_each_rotation_and_removed() {
    let file = "../shared/structures/nbt_example_dv2586.nbt";
    let Ok(bytes) = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file)) else {
        return println!("rotation::a_structure_saved_by_the_game did not run: there is no {file}");
    };
    let mut server = Pack::new()
        .file("templates/real/template.yml", "display: Real")
        .file("templates/real/structure.nbt", bytes)
        .start();
    let expected = [((2, 1), "south"), ((1, 2), "west"), ((0, 1), "north"), ((1, 0), "east")];
    for (rotation, ((x, z), facing)) in Rotation::ALL.into_iter().zip(expected) {
        let id = server.build_turned("real", server.at(15, 64, 15), rotation);
        let hopper = server.at(15 + x, 64, 15 + z);
        assert_eq!(server.changed_blocks().len(), 12);
        assert!(server.block(hopper).matches(&Block::of(&format!("hopper[facing={facing}]"))));
        assert_eq!(server.contents(hopper), [Item::plain("minecraft:redstone", 1)]);
        server.remove(id);
        assert_eq!((server.changed_blocks(), server.spilled()), (vec![], &[][..]));
    }
    assert_eq!(server.complaints(), [""; 0]);
}
