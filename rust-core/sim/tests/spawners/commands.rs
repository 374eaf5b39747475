//! `/qr spawner`, and what it refuses.

use super::*;

#[test]
fn bad_input_is_refused_with_the_cause_and_changes_nothing() {
    let mut server = placed(meadow(), &["cow 2 8", "set leash 10"]);
    let before = (spawner(&mut server, "list"), spawner(&mut server, "info"), ids(&server));
    for (command, refusal) in [
        ("zombi 5 8", "no mob zombi. Did you mean zombie?"),
        ("xyzzyq 5 8", "that /summon takes"),
        ("lsit", "Did you mean /qr spawner list?"),
        ("cow 5", "Usage"),
        ("cow 0 8", "count cannot be 0. Give a whole number from 1 to 128"),
        ("cow 5 65", "radius cannot be 65. Give a whole number from 1 to 64"),
        ("cow -1 8", "count cannot be -1"),
        ("cow 99999999999999999999 8", "count cannot be"),
        ("cow 5 8 soon", "a duration like 30s"),
        ("cow 5 8 -5s", "a duration like 30s"),
        ("set cuont 3", "Did you mean count?"),
        ("set mode swarm", "keep, proximity, beacon"),
        ("set light 3-16", "levels from 0 to 15"),
        ("set count", "Usage"),
        ("set radius 11", "leash would be shorter"),
        ("set exclusion 56", "too near every spot"),
        ("set 9 count 3", "no spawner 9"),
        ("remove one", "no spawner one"),
        ("add-mob pig 0", "from 1 to 10000"),
        ("add-mob pig 1 1 1", "Usage"),
        ("remove-mob pig", "does not spawn pig"),
        ("remove-mob cow", "needs a mob"),
        ("list 2", "from 1 to 1"),
    ] {
        assert_has(&spawner(&mut server, command), refusal);
    }
    assert_eq!((spawner(&mut server, "list"), spawner(&mut server, "info"), ids(&server)), before);
}

#[test]
fn no_mob_is_taken_for_a_subcommand() {
    let mut server = start(meadow());
    for mob in quarry_content::bundled::catalog().mobs {
        let lines = server.run(ADA, &format!("/qr spawner {} 0 1", &mob["minecraft:".len()..]));
        assert_has(&lines.concat(), "count cannot be 0");
    }
}

#[test]
fn it_is_for_admins_and_the_console_names_a_spawner() {
    let mut server = placed(meadow(), &["COW 2 8"]);
    server.join(BOB, server.at(0, 64, 0));
    assert_has(&server.say(BOB, "/qr spawner remove"), "permission");
    assert_eq!(server.complete(BOB, "/qr spawner "), [""; 0]);
    assert_has(&server.say(CONSOLE, "/qr spawner cow 1 1"), "Only a player");
    assert_has(&server.say(CONSOLE, "/qr spawner remove"), "Give a spawner's id");
    assert_has(&server.say(CONSOLE, "/qr spawner edit 1"), "count: 2");
    server.say(CONSOLE, "/qr spawner set #1 count 3");
    assert_eq!(server.count("cow"), 3);
}

#[test]
fn a_command_takes_the_nearest_unless_one_is_named() {
    let mut server = placed(meadow(), &["cow 1 2"]);
    server.walk(ADA, 30, 64, 0);
    spawner(&mut server, "pig 1 2");
    server.walk(ADA, 10, 64, 0);
    let list = spawner(&mut server, "list");
    assert!(list.find("#1 at 0 64 0").unwrap() < list.find("#2 at 30 64 0").unwrap(), "{list}");
    spawner(&mut server, "set count 2");
    spawner(&mut server, "set 2 count 3");
    assert_eq!((server.count("cow"), server.count("pig")), (2, 3));
    spawner(&mut server, "tp 2");
    assert_eq!(server.player(ADA).state.place, server.at(30, 64, 0));
    spawner(&mut server, "remove");
    assert_eq!((server.count("cow"), server.count("pig")), (2, 0));
}

#[test]
fn a_stopped_spawner_keeps_its_creatures_and_makes_none() {
    let mut server = placed(meadow(), &["cow 3 8 1s"]);
    spawner(&mut server, "stop");
    server.slay(ADA, "cow", 1);
    server.restart();
    server.wait(seconds(40));
    assert_has(&spawner(&mut server, "respawn"), "is stopped");
    assert_eq!(server.count("cow"), 2);
    spawner(&mut server, "start");
    assert_eq!(server.count("cow"), 3);
}

#[test]
fn respawn_replaces_every_creature_with_no_delay() {
    let mut server = placed(meadow(), &["cow 3 8 1h"]);
    server.slay(ADA, "cow", 1);
    let before = ids(&server);
    server.mob_mut(before[0]).busy = true;
    spawner(&mut server, "respawn");
    assert_eq!(leased(&server), 3);
    assert!(ids(&server).iter().all(|id| !before.contains(id)));
}

#[test]
fn a_spawner_that_is_removed_in_mid_search_leaves_nothing() {
    for ticks in 0..14 {
        let mut server = start(meadow());
        server.run(ADA, "/qr spawner cow 3 8");
        server.run_ticks(ticks);
        spawner(&mut server, "remove");
        assert_eq!(leased(&server), 0, "after {ticks} ticks");
    }
}

#[test]
fn show_draws_the_radius_and_the_leash_for_a_while() {
    let mut server = placed(meadow(), &["cow 1 8"]);
    spawner(&mut server, "show");
    let reach = |particles: &quarry_protocol::Particles| {
        assert_eq!(particles.viewer, Some(server.player(ADA).id));
        let distances = particles.points.iter().map(|it| (it.x - 0.5).hypot(it.z - 0.5));
        distances.fold(0.0, f64::max).round()
    };
    assert_eq!(server.particles()[..2].iter().map(reach).collect::<Vec<_>>(), [8.0, 16.0]);
    server.wait(seconds(15));
    let shown = server.particles().len();
    server.wait(seconds(5));
    assert_eq!(server.particles().len(), shown);
}

#[test]
fn every_argument_is_completed() {
    let mut server = placed(meadow(), &["cow 1 8", "export herd"]);
    for (typed, offer) in [
        ("resp", "respawn"),
        ("zombie_v", "zombie_villager"),
        ("cow ", "5"),
        ("cow 5 8 ", "30s"),
        ("place sq", "squid"),
        ("tp ", "1"),
        ("set ", "1"),
        ("set ac", "activation"),
        ("set mode b", "beacon"),
        ("set 1 weather t", "thunder"),
        ("add-mob 1 pi", "pig"),
        ("remove-mob 1 ", "cow"),
        ("export name w", "world"),
        ("import ", "herd"),
    ] {
        let offers = server.complete(ADA, &format!("/qr spawner {typed}"));
        assert!(offers.iter().any(|it| it == offer), "{typed:?} offers {offers:?}");
    }
}
