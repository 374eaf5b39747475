//! A migrated ruin's box, fight and land.

use std::fs;

use super::*;

const GATED: &str = "
spawn-points: [{ id: a, x: 1, y: 0, z: 2, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }
loot-chests: [{ id: hoard, x: 3, y: 1, z: 7, loot-table: prize, growth-scaled: false }]";

/// An open floor of 5 by 9, so that a wrong turn shows.
fn yard() -> Pack {
    let mut yard = structure([5, 4, 9], "air", &[([3, 1, 7], "chest[facing=north]")]);
    yard.fill(yard.bounds().floor(), &"bricks".parse().unwrap());
    pack().structure("yard", &yard).file("templates/yard/blueprint.yml", GATED)
}

#[test]
fn it_plays_where_its_blocks_are_in_every_rotation() {
    for rotation in Rotation::ALL {
        let (mut server, origin) = (yard().start(), BlockPos::new(-2, 63, 14));
        let ruin = Ruin { rotation, origin, ..Ruin::of("yard", "yard_0a1b2c3d") };
        Qinh::default().build(&mut server, ruin);
        let built = server.land();
        server.migrate();
        let world = server.main_world();
        let at = |x, y, z| Place { world, pos: ruin.place(BlockPos::new(x, y, z)) };
        let bounds = Bounds::of_block(at(0, 0, 0).pos).union(Bounds::of_block(at(4, 3, 8).pos));
        let anchor = server.anchor(FIRST).unwrap();
        assert_eq!((anchor.bounds, anchor.rotation, anchor.locked), (bounds, rotation, true));

        server.restart();
        server.join(ADA, at(2, 1, 5));
        server.wait(seconds(3));
        assert_eq!(server.mobs_of("zombie")[0].place, at(1, 1, 2), "{rotation:?}");
        assert!(!server.mine(ADA, at(4, 0, 8)));
        server.assert_land(&built, "once its chunks have loaded");
        server.clear(ADA, FIRST);
        server.click(ADA, at(3, 1, 7));
        server.wait(seconds(1));
        assert_eq!((server.has(ADA, "diamond"), server.complaints()), (3, vec![]), "{rotation:?}");
    }
}

#[test]
fn it_wakes_and_is_locked_at_once_for_a_player_who_is_there() {
    let (mut server, _) = with_one(pack(), "crypt", "");
    server.arrive(ADA);
    server.migrate();
    server.wait(seconds(1));
    assert_eq!(server.count("zombie"), 3);
    assert!(!server.mine(ADA, server.at(4, 63, 4)));
}

#[test]
fn its_spawn_commands_do_not_run_again() {
    let commands = "spawn-commands: [{ x: 1, y: 1, z: 1, command: 'say built' }]";
    let (mut server, _) = with_one(pack().room("hall", "", commands), "hall", "");
    server.arrive(ADA);
    assert_has(&server.migrate(), &["Brought over: 1 ruins"]);
    server.wait(seconds(5));
    assert_eq!(server.commands_run().len(), 0);
}

#[test]
fn removing_it_gives_the_land_back_but_for_what_players_built() {
    let (mut server, _) = with_one(pack(), "crypt", "state: CLEARED");
    let (earlier, later) = (server.at(3, 64, 3), server.at(4, 64, 4));
    server.set_block(earlier, Block::of("oak_planks"));
    server.migrate();
    server.arrive(ADA);
    assert!(server.put(ADA, later, &Block::of("stone")));
    assert!(server.mine(ADA, server.at(6, 63, 6)));
    assert_has(&server.say(CONSOLE, "/qr remove 1"), &["The land of ruin #1 is restored"]);
    assert_eq!(server.land().into_keys().collect::<Vec<_>>(), [earlier, later]);
}

#[test]
fn a_crash_after_its_removal_does_not_leave_it_standing() {
    let (mut server, _) = with_one(pack(), "crypt", "");
    server.migrate();
    server.arrive(ADA);
    server.save();
    server.remove(FIRST);
    server.crash();
    server.wait(seconds(3));
    server.assert_land(&Land::new(), "after the crash");
    server.restart();
    server.wait(seconds(3));
    assert_eq!(server.complaints(), [""; 0]);
}

#[test]
fn a_cleared_one_is_open_and_fades_by_the_time_of_its_old_clear() {
    let (mut server, mut qinh) = (pack().start(), Qinh::default());
    let entry = cleared_now(&server);
    qinh.build(&mut server, Ruin { entry: &entry, ..Ruin::of("crypt", "old_1") });
    server.skip(minutes(23 * 60));
    server.migrate();
    let anchor = server.anchor(FIRST).unwrap();
    assert_eq!((anchor.state, anchor.stage, anchor.locked), (AnchorState::Cleared, 2, false));
    server.skip(minutes(61));
    server.wait(seconds(10));
    assert_eq!(server.state(FIRST), AnchorState::Recycled);
    server.assert_land(&Land::new(), "after it faded");
}

#[test]
fn blocks_stay_where_there_is_no_snapshot_and_the_admin_is_told() {
    let (mut server, mut qinh) = with_one(yard(), "yard", "");
    fs::remove_file(server.old_folder().join("snapshots/old_1.nbt")).unwrap();
    let mut kept = server.land();
    let origin = BlockPos::new(100, 63, 0);
    qinh.build(
        &mut server,
        Ruin { rotation: Rotation::Quarter, origin, ..Ruin::of("yard", "old_2") },
    );
    kept.extend(server.land().into_iter().filter(|(place, _)| place.pos.x < origin.x));
    assert_has(
        &server.migrate(),
        &[
            "no snapshot, whose blocks will stay when they go: 1",
            "partly outside their snapshot, as turned ones do: 1",
        ],
    );
    for id in [1, 2] {
        assert_has(&server.say(CONSOLE, &format!("/qr remove {id}")), &["Its blocks stay"]);
    }
    server.assert_land(&kept, "with the row that the snapshot has restored");
}

#[test]
fn its_mechanisms_work_with_no_snapshot() {
    let door = "mechanisms: [{ id: door, trigger: { type: INTERACT, x: 5, y: 0, z: 5 },
        actions: [{ type: FILL, from: { x: 2, y: 0, z: 2 }, to: { x: 2, y: 1, z: 2 }, material: gold_block }] }]";
    let (mut server, _) = with_one(pack().room("hall", "", door), "hall", "");
    fs::remove_dir_all(server.old_folder().join("snapshots")).unwrap();
    server.migrate();
    server.arrive(ADA);
    server.click(ADA, server.at(5, 63, 5));
    server.wait(seconds(2));
    assert!([63, 64].iter().all(|y| server.block(server.at(2, *y, 2)).is("gold_block")));
    assert_eq!(server.complaints(), [""; 0]);
}

#[test]
fn one_of_rooms_keeps_its_own_blueprint_pays_from_its_containers_and_goes_whole() {
    let room = |blocks: &[_]| structure([5, 1, 5], "bricks", blocks);
    let palette = "tiles: [{ template: cell, connectors: [{ side: east, x: 4, y: 0, z: 2 }, { side: west, x: 0, y: 0, z: 2 }] }]";
    let pack = pack()
        .structure("cell", &room(&[]))
        .file(
            "templates/cell/blueprint.yml",
            "spawn-points: [{ id: own, x: 2, y: 0, z: 2, mob: HUSK }]",
        )
        .file("palettes/cells.yml", palette)
        .file(
            "templates/maze/template.yml",
            "structure: { palette: cells }\nloot: { container-table: prize }",
        )
        .file(
            "templates/maze/blueprint.yml",
            "spawn-points: [{ id: a, x: 7, y: 0, z: 1, mob: ZOMBIE }]",
        );
    let mut server = pack.start();
    let mut rooms = structure([10, 2, 5], "air", &[([8, 1, 3], "barrel")]);
    rooms.fill(rooms.bounds().floor(), &"bricks".parse().unwrap());
    Qinh::default().paste(&mut server, Ruin::of("maze", "maze_1"), &rooms);
    server.migrate();
    server.restart();
    server.arrive(ADA);
    let mobs: Vec<_> = server.mobs().iter().map(|mob| mob.place).collect();
    assert_eq!(mobs, [server.at(7, 64, 1)]);
    let barrel = server.at(8, 64, 3);
    server.click(ADA, barrel);
    server.wait(seconds(1));
    assert_has(&server.player(ADA).screen().unwrap().text().to_lowercase(), &["diamond"]);
    server.remove(FIRST);
    assert_eq!(server.land().into_keys().collect::<Vec<_>>(), [barrel], "it may be a player's");
}

#[test]
fn a_home_from_before_the_move_keeps_it_from_fading() {
    for is_watched in [false, true] {
        let (mut server, _) = with_one(pack(), "crypt", "state: CLEARED\ncleared-at: 1");
        server.set_block(server.at(3, 64, 3), Block::of("red_bed"));
        if is_watched {
            server.arrive(ADA);
        }
        server.save();
        server.migrate();
        server.wait(seconds(1));
        if is_watched {
            assert_has(&server.say(CONSOLE, "/qr uninstall"), &["theirs stay: 1"]);
            server.quit(ADA);
        }
        server.wait(seconds(15));
        assert_eq!(server.state(FIRST), AnchorState::Cleared);
    }
}

#[test]
fn a_container_that_was_plain_since_the_ruin_is_turned_stays_plain() {
    let mut server = pack().room("hall", "loot: { container-table: prize }", "").start();
    let ruin = Ruin { rotation: Rotation::Half, ..Ruin::of("hall", "hall_1") };
    Qinh::default().build(&mut server, ruin);
    server.migrate();
    server.join(ADA, server.at(-5, 64, -2));
    server.wait(seconds(3));
    let chest = server.at(-5, 64, -9);
    server.click(ADA, chest);
    server.wait(seconds(1));
    assert_eq!(server.player(ADA).window(), Some(chest));
}

#[test]
fn a_resized_one_pays_from_its_containers_and_says_so_if_it_cannot_be_restored() {
    let pack = pack().room("hall", "loot: { container-table: prize }", "");
    let mut server = pack.start();
    let built = structure([6, 1, 4], "bricks", &[([4, 0, 2], "barrel")]);
    Qinh::default().paste(&mut server, Ruin::of("hall", "hall_1"), &built);
    fs::remove_dir_all(server.old_folder().join("snapshots")).unwrap();
    server.migrate();
    server.arrive(ADA);
    server.click(ADA, server.at(4, 63, 2));
    server.wait(seconds(1));
    assert!(server.player(ADA).screen().is_some());
    assert_has(&server.say(CONSOLE, "/qr remove 1"), &["Its blocks stay"]);
}
