//! What is saved is what is placed.

use quarry_protocol::Action;
use quarry_structure::BlockState;

use super::*;

const BLOCKS: [([i32; 3], &str); 8] = [
    ([0, 0, 0], "oak_stairs[facing=north,half=bottom,shape=inner_left]"),
    ([1, 0, 0], "oak_log[axis=x]"),
    ([2, 0, 0], "chest[facing=south,type=right]"),
    ([3, 0, 0], "chest[facing=south,type=left]"),
    ([4, 0, 1], "oak_door[facing=east,half=lower,hinge=left]"),
    ([4, 1, 1], "oak_door[facing=east,half=upper,hinge=left]"),
    ([0, 0, 2], "rail[shape=north_east]"),
    ([1, 0, 2], "water[level=0]"),
];

/// The data at `pos` of a saved template.
fn saved_sign(server: &Server, id: &str, pos: BlockPos) -> Vec<u8> {
    let file =
        fs::read(server.folder.path().join(format!("templates/{id}/structure.nbt"))).unwrap();
    let structure = quarry_structure::read(&file).unwrap().structure;
    structure.block_entity(pos).expect("a sign has data").to_vec()
}

#[test]
fn save_then_place_gives_the_same_blocks_in_all_four_rotations() {
    let mut server = studio(Pack::new());
    // Over the corner of four chunks, with the double chest across a border.
    let (origin, size) = (BlockPos::new(13, 64, 14), BlockPos::new(5, 3, 3));
    let (world, sign) = (server.main_world(), BlockPos::new(3, 0, 2));
    let at = |pos| Place { world, pos };
    for ([x, y, z], state) in BLOCKS {
        server.set_block(at(origin.offset(x, y, z)), Block::of(state));
    }
    server.contents_mut(at(origin.offset(2, 0, 0))).unwrap().push(bread(7));
    server.contents_mut(at(origin.offset(3, 0, 0))).unwrap().push(Item::plain("minecraft:map", 1));
    server.put_sign(ADA, at(origin + sign), &["Keep out", "[mob]", "§cwölf"]);
    let before = server.land();
    assert!(select(&mut server, "17 66 14", "13 64 16").contains("5 x 3 x 3"));
    assert_says(&mut server, "/qr save Hut", "hut is ready");
    server.assert_land(&before, "after the save");
    let written = fastnbt::nbt!({ "id": "minecraft:sign", "front_text": { "messages": ["Keep out", "[mob]", "§cwölf", ""] } });
    let state = server.block(at(origin + sign)).state().parse().unwrap();
    let text = |file: &[u8]| {
        let mut one = structure([1, 1, 1], "oak_sign", &[]);
        one.set_block_entity(BlockPos::default(), file.to_vec());
        one.to_nbt(0).unwrap()
    };
    let written = text(&quarry_structure::block_entity_file(&state, written, 0).unwrap());

    for (rotation, x) in Rotation::ALL.into_iter().zip([100, 110, 120, 130]) {
        // Sunk into the ground, so that its air has to clear something.
        let corner = BlockPos::new(x, 61, 30);
        server.build_turned("hut", at(corner), rotation);
        for pos in Bounds::with_size(BlockPos::default(), size).positions() {
            let (from, to) = (at(origin + pos), at(corner + rotation.turn(pos, size)));
            let turned =
                server.block(from).state().parse::<BlockState>().unwrap().rotated(rotation);
            assert_eq!(server.block(to).state(), turned.to_string(), "{rotation:?} {pos}");
            assert_eq!(server.contents(to), server.contents(from), "{rotation:?} {pos}");
        }
        // Only a save can read a sign, so the copy's is saved again.
        let copy = (corner + rotation.turn(sign, size)).to_string();
        select(&mut server, &copy, &copy);
        assert_says(&mut server, &format!("/qr save sign{x}"), "is ready");
        assert_eq!(text(&saved_sign(&server, &format!("sign{x}"), BlockPos::default())), written);
    }
    assert!(server.block(server.at(112, 61, 30)).matches(&Block::of("oak_stairs[facing=east]")));
    assert_eq!(server.contents(server.at(112, 61, 32)), [bread(7)]);
    assert_eq!((server.complaints(), server.mobs().len()), (vec![], 0));
}

#[test]
fn barriers_and_bedrock_are_markers_and_the_admin_is_told_how_to_keep_them() {
    let mut server = studio(Pack::new());
    server.set_block(server.at(2, 64, 0), Block::of("barrier"));
    server.set_block(server.at(3, 64, 0), Block::of("bedrock"));
    select(&mut server, "2 64 0", "3 64 0");
    assert_says(&mut server, "/qr save gap", "marker-blocks: false");
    let placed = |server: &mut Server, z| {
        server.build("gap", server.at(2, 63, z));
        [2, 3].map(|x| server.block(server.at(x, 63, z)).name().to_owned())
    };
    assert_eq!(placed(&mut server, 10), ["minecraft:air", "minecraft:grass_block"]);
    let file = server.folder.path().join("templates/gap/template.yml");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("#marker-b", "marker-b")).unwrap();
    server.say(ADA, "/qr reload");
    assert_eq!(placed(&mut server, 20), ["minecraft:barrier", "minecraft:bedrock"]);
}

#[test]
fn a_large_save_far_away_keeps_the_budget_and_lets_its_chunks_go() {
    for platform in [Platform::Paper, Platform::Spigot] {
        let mut server = studio(Pack::new().on(platform).with(|it| it.record_actions = true));
        select(&mut server, "1000 60 1000", "1047 75 1047");
        server.run(ADA, "/qr save field");
        assert!(server.run(ADA, "/qr save other").join("").contains("still running"));
        for _ in 0..400 {
            let before = server.cost().cells_read;
            server.tick();
            assert!(server.cost().cells_read - before <= 4000);
        }
        assert_eq!(
            (server.cost().cells_read, server.times_told(ADA, "is ready")),
            (48 * 16 * 48, 1)
        );
        let count =
            |is_it: fn(&Action) -> bool| server.actions().iter().filter(|it| is_it(it)).count();
        let held = count(|it| matches!(it, Action::HoldChunk { .. }));
        assert_eq!((held, count(|it| matches!(it, Action::ReleaseChunk { .. }))), (16, 16));
    }
}

#[test]
fn the_selection_is_outlined_for_its_admin_alone_and_for_a_while() {
    let mut server = studio(Pack::new());
    assert_says(&mut server, "/qr pos1", "Corner 1 is at 0 64 0");
    server.run(ADA, "/qr pos2 ~2 ~1 ~3");
    server.forget();
    server.tick();
    let [outline] = server.particles() else { panic!("{:?}", server.particles()) };
    assert_eq!(outline.viewer, Some(server.player(ADA).id));
    let faces = |it: &quarry_protocol::Point| {
        let ends = [(it.x, [0.0, 3.0]), (it.y, [64.0, 66.0]), (it.z, [0.0, 4.0])];
        ends.iter().filter(|(value, ends)| ends.contains(value)).count()
    };
    assert!(
        outline.points.len() == 4 * (4 + 3 + 5) && outline.points.iter().all(|it| faces(it) >= 2)
    );
    server.wait(seconds(125));
    server.forget();
    server.wait(seconds(2));
    assert!(server.particles().is_empty());
}
