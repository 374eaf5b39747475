//! Each field and mode of a placed spawner.

use quarry_protocol::{Action, Weather};

use super::*;

fn furthest(server: &Server, from: Place) -> f64 {
    server.mobs().iter().map(|mob| mob.place.pos.distance(from.pos)).fold(0.0, f64::max)
}

#[test]
fn it_fills_at_once_on_spots_all_over_its_area() {
    let server = placed(meadow(), &["cow 40 8"]);
    assert_eq!(server.count("cow"), 40);
    assert!(server.mobs().iter().all(|mob| mob.place.pos.y == 64));
    assert!((5.0..=8.0).contains(&furthest(&server, server.at(0, 64, 0))));
}

#[test]
fn a_slot_fills_within_a_second_of_its_own_delay_however_it_was_lost() {
    for loss in [Loss::Lava, Loss::Blast, Loss::Removal] {
        let mut server = placed(meadow(), &["creeper 3 8 20s"]);
        server.lose(server.first("creeper"), loss);
        server.wait(seconds(10));
        server.kill(server.first("creeper"), ADA);
        let counts = [9, 2, 8, 2].map(|wait| {
            server.wait(seconds(wait));
            server.count("creeper")
        });
        assert_eq!(counts, [1, 2, 2, 3], "{loss:?}");
    }
}

#[test]
fn caps_hold_and_an_edit_sheds_what_no_longer_fits() {
    let mut server = placed(meadow(), &["cow 10 8", "add-mob pig 10000 3"]);
    assert_eq!((server.count("cow"), server.count("pig")), (7, 3));
    spawner(&mut server, "add-mob pig 10000 1");
    assert_eq!((server.count("cow"), server.count("pig")), (9, 1));
    spawner(&mut server, "set count 4");
    assert_eq!(server.mobs().len(), 4);
    spawner(&mut server, "remove-mob cow");
    assert_eq!((server.count("cow"), server.count("pig")), (0, 1));
    assert_has(&spawner(&mut server, "info"), "at its cap");
}

#[test]
fn a_shorter_delay_applies_to_the_wait_that_is_running() {
    let mut server = placed(meadow(), &["cow 1 8 1d"]);
    server.kill(server.first("cow"), ADA);
    assert_has(&spawner(&mut server, "info"), "0/1 alive");
    spawner(&mut server, "set delay 5s");
    server.wait(seconds(4));
    assert_eq!(server.count("cow"), 1);
}

#[test]
fn sleep_moves_the_game_clock_on_and_downtime_only_the_real_one() {
    for (clock, after_downtime, after_sleep) in [("game", 0, 1), ("real", 1, 0)] {
        for (sleeps, expected) in [(false, after_downtime), (true, after_sleep)] {
            let mut server = placed(meadow(), &["cow 1 8 5m", &format!("set clock {clock}")]);
            server.kill(server.first("cow"), ADA);
            server.tick();
            if sleeps {
                server.sleep(server.main_world());
            } else {
                server.stop();
                server.skip(minutes(60));
                server.start();
            }
            server.wait(seconds(2));
            assert_eq!(server.count("cow"), expected, "{clock}, sleeping: {sleeps}");
        }
    }
}

#[test]
fn a_group_refills_only_when_all_are_gone_and_then_in_one_tick() {
    let mut server = placed(meadow(), &["cow 4 8 5s", "set group on"]);
    server.slay(ADA, "cow", 3);
    server.restart();
    server.wait(seconds(20));
    assert_eq!(server.count("cow"), 1);
    server.slay(ADA, "cow", 1);
    let mut counts = Vec::new();
    for _ in 0..100 {
        server.tick();
        counts.push(server.count("cow"));
    }
    assert_eq!(counts[70], 0);
    counts.dedup();
    assert_eq!(counts, [0, 4]);
}

#[test]
fn a_stray_is_brought_home_unless_it_is_busy_or_has_no_leash() {
    for (leash, x, busy, stays) in [
        ("auto", 16, false, true),
        ("auto", 17, false, false),
        ("auto", 40, true, true),
        ("30", 30, false, true),
        ("off", 40, false, true),
    ] {
        let mut server = placed(meadow(), &["cow 1 8", &format!("set leash {leash}")]);
        let (cow, far) = (server.first("cow"), server.at(x, 64, 0));
        server.move_mob(cow, far);
        server.mob_mut(cow).busy = busy;
        server.wait(seconds(3));
        assert_eq!(ids(&server), [cow]);
        assert_eq!(server.mobs()[0].place == far, stays, "{leash} {x} {busy}");
    }
}

#[test]
fn with_nobody_in_range_it_does_nothing_at_all() {
    let mut server = placed(meadow().with(|it| it.record_actions = true), &["cow 2 4 1s"]);
    server.walk(ADA, 49, 64, 0);
    server.kill(server.first("cow"), ADA);
    server.enrol(BOB, server.at(0, 64, 0)).state.spectator = true;
    server.join(BOB, server.at(0, 64, 0));
    server.wait(seconds(1));
    let before = server.actions().len();
    server.wait(minutes(1));
    let is_ours = |it: &&Action| matches!(it, Action::Probe { .. } | Action::Inspect { .. });
    assert_eq!((server.actions()[before..].iter().find(is_ours), server.count("cow")), (None, 1));
    server.move_player(ADA, server.at(48, 64, 0));
    server.wait(seconds(1));
    assert_eq!(server.count("cow"), 2);
}

#[test]
fn nothing_spawns_within_the_exclusion_radius() {
    let server = placed(meadow(), &["cow 20 10", "set exclusion 7"]);
    assert_eq!(server.count("cow"), 20);
    assert!(server.mobs().iter().all(|mob| mob.place.pos.distance(BlockPos::new(0, 64, 0)) >= 7.0));

    let mut server = placed(meadow(), &["cow 3 4", "set exclusion 10"]);
    server.wait(minutes(1));
    assert_eq!((server.count("cow"), server.complaints()), (0, vec![]));
    server.move_player(ADA, server.at(20, 64, 0));
    server.wait(seconds(1));
    assert_eq!(server.count("cow"), 3);
}

#[test]
fn it_waits_for_its_time_and_its_weather() {
    let mut server = placed(meadow(), &["zombie 2 8", "set time night", "set weather rain"]);
    let world = server.main_world();
    assert_has(&spawner(&mut server, "info"), "time of day");
    server.set_time(world, 14_000);
    server.wait(seconds(3));
    assert_has(&spawner(&mut server, "info"), "its weather");
    assert_eq!(server.count("zombie"), 0);
    server.set_weather(world, Weather::Thunder);
    server.wait(seconds(2));
    assert_eq!((server.count("zombie"), server.complaints()), (2, vec![]));
}

#[test]
fn a_spot_must_be_in_the_right_light() {
    let mut server = placed(meadow(), &["zombie 6 6", "set light 0-7"]);
    server.wait(seconds(3));
    assert_eq!(server.count("zombie"), 0);
    assert_has(&server.complaints().concat(), "wrong light");
    server.set_block(server.at(0, 64, 1), Block::of("torch"));
    server.set_time(server.main_world(), 18_000);
    server.wait(minutes(1));
    assert_eq!(server.count("zombie"), 6);
    assert!(server.mobs().iter().all(|mob| server.light(mob.place) <= 7));
}

#[test]
fn after_five_failed_searches_it_backs_off_and_says_why_once() {
    let mut server = placed(meadow().with(|it| it.record_actions = true), &["cod 2 4"]);
    assert_eq!(server.complaints(), [""; 0]);
    server.wait(minutes(3));
    assert_eq!((server.complaints().len(), server.times_told(ADA, "found no room")), (1, 1));
    assert_has(&spawner(&mut server, "info"), "backed off");
    let probes = server.actions().iter().filter(|it| matches!(it, Action::Probe { .. })).count();
    assert!(probes <= 15 * 4, "{probes} probes");
    server.set_block(server.at(1, 63, 1), Block::of("water"));
    server.wait(seconds(31));
    assert_eq!(server.count("cod"), 2);
    assert!(server.mobs().iter().all(|mob| mob.place == server.at(1, 63, 1)));
}

#[test]
fn a_refused_spawn_takes_no_slot_and_warns_once() {
    type Refusal = fn(&mut Server, bool);
    let refusals: [(&str, Refusal); 2] = [
        ("Peaceful", |server, on| server.set_peaceful(server.main_world(), on)),
        ("another plugin", |server, on| server.spawns_refused = on),
    ];
    for (cause, refuse) in refusals {
        let mut server = start(meadow());
        refuse(&mut server, true);
        spawner(&mut server, "zombie 5 8 1h");
        server.wait(minutes(2));
        let [warning] = &server.complaints()[..] else { panic!("{:?}", server.complaints()) };
        assert_has(warning, cause);
        refuse(&mut server, false);
        server.wait(seconds(31));
        assert_eq!(server.count("zombie"), 5);
    }
}

#[test]
fn a_proximity_spawner_ambushes_once_for_each_approach() {
    let mut server =
        placed(meadow(), &["zombie 3 4 10s", "set mode proximity", "set activation 8"]);
    server.slay(ADA, "zombie", 2);
    let approach = |server: &mut Server| {
        server.walk(ADA, 20, 64, 0);
        server.walk(ADA, 5, 64, 0);
        server.count("zombie")
    };
    server.wait(seconds(20));
    assert_eq!(approach(&mut server), 1, "it is not empty");
    server.walk(ADA, 20, 64, 0);
    server.slay(ADA, "zombie", 1);
    server.wait(seconds(20));
    assert_eq!(server.count("zombie"), 0, "nobody has come");
    assert_eq!(approach(&mut server), 3);
    server.slay(ADA, "zombie", 3);
    server.wait(minutes(1));
    assert_eq!(server.count("zombie"), 0, "nobody has left");
    assert_eq!(approach(&mut server), 3);
}

#[test]
fn a_beacon_spawns_around_players_and_grows_and_shrinks_with_them() {
    let mut server = placed(meadow(), &["zombie 3 4", "set mode beacon"]);
    assert_eq!(server.count("zombie"), 3);
    let (ada, bob) = (server.at(0, 64, 0), server.at(40, 64, 0));
    server.join(BOB, bob);
    server.wait(seconds(1));
    assert_eq!(server.count("zombie"), 6);
    let is_near = |pos: BlockPos| pos.distance(ada.pos).min(pos.distance(bob.pos)) <= 4.0;
    assert!(server.mobs().iter().all(|mob| is_near(mob.place.pos)));
    server.quit(ADA);
    server.wait(seconds(4));
    assert_eq!(leased(&server), 3);
    assert!(furthest(&server, bob) <= 4.0, "{:?}", server.mobs());

    server.join(ADA, ada);
    server.wait(seconds(1));
    server.restart();
    server.quit(ADA);
    server.wait(seconds(2));
    assert_eq!(leased(&server), 3);
}

/// Each has three busy zombies, and Bob has just left.
fn beacon_with_lingerers() -> Server {
    let mut server = placed(meadow(), &["zombie 3 4", "set mode beacon"]);
    for _ in 0..3 {
        server.join(BOB, server.at(20, 64, 0));
        server.wait(seconds(1));
        ids(&server).into_iter().for_each(|id| server.mob_mut(id).busy = true);
        server.quit(BOB);
        server.wait(seconds(1));
    }
    server
}

#[test]
fn a_beacon_counts_those_that_linger_however_often_a_player_steps_out() {
    assert_eq!(beacon_with_lingerers().count("zombie"), 6);
}

#[test]
fn a_beacon_waits_after_the_loss_of_those_that_linger() {
    let mut server = beacon_with_lingerers();
    ids(&server).into_iter().for_each(|id| server.kill(id, ADA));
    server.join(BOB, server.at(20, 64, 0));
    server.wait(seconds(28));
    assert_eq!(server.count("zombie"), 0);
    server.wait(seconds(4));
    assert_eq!(server.count("zombie"), 6);
}
