//! A creature and its owner, through unloads, restarts and crashes.

use super::*;

fn leave(server: &mut Server) {
    server.walk(ADA, 2000, 64, 0);
    assert_eq!(server.mobs().len(), 0);
}

#[test]
fn members_due_times_and_fields_come_back_from_the_store() {
    for platform in PLATFORMS {
        for absence in [Server::restart, Server::restart_plugin] {
            let commands = ["cow 4 8 1m", "set leash 20", "set exclusion 1", "add-mob cow 7 9"];
            let mut server = placed(meadow().on(platform), &commands);
            server.slay(ADA, "cow", 1);
            let fields = |server: &mut Server| {
                spawner(server, "info").split_once("mobs:").unwrap().1.to_owned()
            };
            let before = (ids(&server), fields(&mut server));
            absence(&mut server);
            server.wait(seconds(56));
            assert_eq!((ids(&server), fields(&mut server)), before, "{platform:?}");
            server.wait(seconds(2));
            assert_eq!(leased(&server), 4);
        }
    }
}

#[test]
fn a_saved_creature_keeps_its_slot_for_as_long_as_its_chunk_is_away() {
    for platform in PLATFORMS {
        let mut server = placed(meadow().on(platform), &["cow 2 8 1s", "set leash off"]);
        let before = ids(&server);
        server.move_mob(before[0], server.at(500, 64, 0));
        server.wait(seconds(50));
        server.restart();
        server.wait(seconds(50));
        assert_eq!((server.count("cow"), leased(&server)), (1, 2));
        server.join(BOB, server.at(500, 64, 0));
        server.wait(seconds(3));
        assert_eq!(ids(&server), before);
    }
}

#[test]
fn the_wait_for_a_creature_starts_only_once_its_chunks_entities_are_there() {
    let mut server = placed(meadow().on(Platform::Spigot), &["cow 3 8 1s"]);
    let before = ids(&server);
    server.options.entity_delay_ticks = 20 * 50;
    server.restart();
    server.wait(seconds(49));
    assert_eq!(server.count("cow"), 0);
    server.wait(seconds(50));
    assert_eq!(ids(&server), before);
}

#[test]
fn one_that_never_reached_the_disk_is_replaced_after_35_seconds() {
    let mut server = placed(meadow(), &["cow 3 8 1h"]);
    server.crash();
    server.wait(seconds(34));
    assert_eq!(server.count("cow"), 0);
    server.wait(seconds(2));
    assert_eq!(server.count("cow"), 3);
}

#[test]
fn one_that_died_after_its_chunk_was_saved_does_not_come_back_with_a_crash() {
    for wait in [2, 20] {
        let mut server = placed(meadow(), &["cow 3 8 10s"]);
        let dead = server.first("cow");
        server.save();
        server.kill(dead, ADA);
        server.wait(seconds(wait));
        server.crash();
        server.wait(seconds(1));
        assert_eq!((server.count("cow"), ids(&server).contains(&dead)), (2, false));
        server.wait(seconds(36));
        assert_eq!(leased(&server), 3);
    }
}

#[test]
fn one_that_was_replaced_is_removed_if_it_ever_comes_back() {
    let mut server = placed(meadow(), &["cow 1 8", "set leash off"]);
    let (cow, home, far) = (server.first("cow"), server.at(0, 64, 0), server.at(500, 64, 0));
    server.join(BOB, far);
    server.move_mob(cow, far);
    server.save();
    server.move_mob(cow, home);
    server.wait(seconds(3));
    server.kill_process();
    server.start();
    server.quit(BOB);
    server.wait(seconds(40));
    server.join(BOB, far);
    server.wait(seconds(40));
    assert_eq!((server.count("cow"), leased(&server)), (1, 1));
}

#[test]
fn one_that_a_crash_left_in_two_chunks_ends_up_in_one() {
    let mut server = placed(meadow(), &["cow 1 8", "set leash off"]);
    let cow = server.first("cow");
    server.save();
    server.move_mob(cow, server.at(500, 64, 0));
    server.wait(seconds(1));
    server.crash();
    server.wait(seconds(1));
    assert_eq!(leased(&server), 2);
    leave(&mut server);
    server.walk(ADA, 500, 64, 0);
    server.walk(ADA, 0, 64, 0);
    assert_eq!((ids(&server), leased(&server)), (vec![cow], 1));
}

#[test]
fn creatures_that_the_database_never_heard_of_are_removed() {
    let mut server = placed(meadow(), &["cow 1 8"]);
    server.folder.fill_disk().unwrap();
    spawner(&mut server, "pig 3 8");
    spawner(&mut server, "set 1 count 4");
    server.save();
    server.kill_process();
    server.folder.free_disk();
    server.start();
    server.wait(seconds(2));
    assert_eq!((server.count("cow"), leased(&server)), (1, 1));
}

#[test]
fn a_removed_spawners_saved_creatures_go_when_they_load() {
    for platform in PLATFORMS {
        let mut server = placed(meadow().on(platform), &["cow 3 8"]);
        leave(&mut server);
        assert_has(&spawner(&mut server, "remove"), "Removed spawner #1");
        server.restart();
        assert_eq!(leased(&server), 3);
        server.walk(ADA, 0, 64, 0);
        assert_eq!(leased(&server), 0);
        assert_has(&spawner(&mut server, "cow 1 1"), "#2");
    }
}

#[test]
fn a_busy_creature_outlasts_its_spawner_by_whole_intervals() {
    let mut server = placed(meadow(), &["pig 3 8"]);
    let ridden = server.first("pig");
    server.mob_mut(ridden).busy = true;
    spawner(&mut server, "remove");
    server.wait(seconds(64));
    assert_eq!(ids(&server), [ridden]);
    server.mob_mut(ridden).busy = false;
    server.wait(seconds(24));
    assert_eq!(ids(&server), [ridden]);
    server.wait(seconds(2));
    assert_eq!(leased(&server), 0);
}

#[test]
fn taming_frees_the_slot_and_the_pet_is_left_alone() {
    let mut server = placed(meadow(), &["wolf 2 8 5s"]);
    let pet = server.first("wolf");
    assert!(server.tame(pet, ADA));
    server.wait(seconds(6));
    assert_eq!((server.count("wolf"), leased(&server)), (3, 2));
    server.restart();
    spawner(&mut server, "remove");
    assert_eq!(ids(&server), [pet]);
}

#[test]
fn a_conversion_keeps_its_slot_and_a_clone_gets_none() {
    let mut server = placed(meadow(), &["zombie 2 8 1s"]);
    let drowned = server.convert(server.first("zombie"), "drowned");
    server.clone_mob(drowned);
    server.wait(seconds(1));
    server.restart();
    server.wait(seconds(40));
    assert_eq!((server.count("zombie"), server.count("drowned")), (1, 1));
    server.slay(ADA, "drowned", 1);
    server.wait(seconds(1));
    assert_eq!(server.count("zombie"), 2);
}

#[test]
fn a_slimes_children_hold_no_slot_and_do_not_pile_up() {
    let mut server = placed(meadow(), &["slime 1 8 5s"]);
    server.slay(ADA, "slime", 1);
    server.wait(seconds(6));
    assert!(server.count("slime") >= 3);
    server.wait(seconds(26));
    assert_eq!(leased(&server), 1);
}

#[test]
fn a_spawner_waits_for_its_world() {
    let mut server = start(meadow());
    let world = server.create_world("island", -64..=319);
    let there = Place { world, ..server.at(0, 64, 0) };
    server.move_player(ADA, there);
    spawner(&mut server, "cow 3 8 1s");
    let before = ids(&server);
    server.walk(ADA, 0, 64, 0);
    server.unload_world(world);
    server.restart();
    server.wait(seconds(40));
    assert_has(&spawner(&mut server, "info 1"), "in island");
    assert_has(&spawner(&mut server, "tp 1"), "not loaded");
    server.load_world(world);
    server.move_player(ADA, there);
    server.wait(seconds(40));
    assert_eq!((before.len(), ids(&server)), (3, before));
}
