//! A ruin wakes for a player, and sleeps without one.

use AnchorState::{Active, Dormant};

use crate::support::*;

fn dormant_crypt(pack: Pack) -> (Server, AnchorId) {
    let mut server = pack.start();
    let id = server.build("crypt", server.at(0, 63, 0));
    server.join(ADA, server.at(100, 64, 5));
    server.wait(seconds(3));
    assert_eq!((server.state(id), server.mobs().len()), (Dormant, 0));
    (server, id)
}

#[test]
fn the_radius_counts_from_the_centre_in_three_dimensions() {
    let (mut server, id) = dormant_crypt(Pack::new());
    for (x, y, z) in [(55, 65, 5), (5, 115, 5), (41, 65, 41), (-45, 65, 5)] {
        server.walk(ADA, x, y, z);
        assert_eq!(server.state(id), Dormant, "at {x} {y} {z}");
    }
    server.move_player(ADA, server.at(52, 65, 5));
    server.run_ticks(40);
    assert_eq!(server.state(id), Active);
}

#[test]
fn the_box_wakes_a_ruin_whatever_the_radius() {
    let pack = Pack::new().file("config.yml", "combat: { activation-radius: 2 }");
    let (mut server, id) = dormant_crypt(pack);
    server.walk(ADA, 12, 64, 5);
    assert_eq!(server.state(id), Dormant);
    server.walk(ADA, 1, 64, 1);
    assert_eq!((server.state(id), server.mobs().len()), (Active, 5));
}

#[test]
fn a_ruin_built_beside_a_player_who_stands_still_wakes() {
    let mut server = Pack::new().start();
    server.join(ADA, server.at(20, 64, 5));
    server.wait(seconds(5));
    let id = server.build("crypt", server.at(0, 63, 0));
    server.wait(seconds(3));
    assert_eq!((server.state(id), server.mobs().len()), (Active, 5));
}

#[test]
fn a_spectator_neither_wakes_it_nor_keeps_it_awake() {
    let (mut server, id) = dormant_crypt(Pack::new());
    server.player_mut(ADA).state.spectator = true;
    server.walk(ADA, 5, 64, 2);
    assert_eq!(server.state(id), Dormant);
    server.player_mut(ADA).state.spectator = false;
    server.wait(seconds(3));
    assert_eq!(server.state(id), Active);
    server.player_mut(ADA).state.spectator = true;
    server.wait(seconds(65));
    assert_eq!((server.state(id), server.mobs().len()), (Dormant, 0));
}

#[test]
fn it_sleeps_after_a_minute_alone_and_keeps_its_progress() {
    let (mut server, id) = crypt_fight();
    server.slay(ADA, "zombie", 2);
    server.walk(ADA, 100, 64, 5);
    server.wait(seconds(52));
    assert_eq!((server.state(id), server.mobs().len()), (Active, 3));
    server.wait(seconds(10));
    assert_eq!((server.state(id), server.mobs().len()), (Dormant, 0));
    server.walk(ADA, 5, 64, 2);
    assert_eq!((server.count("zombie"), server.count("skeleton")), (1, 2));
}

#[test]
fn a_short_visit_starts_the_minute_again() {
    let (mut server, id) = crypt_fight();
    for _ in 0..3 {
        server.walk(ADA, 100, 64, 5);
        server.wait(seconds(40));
        assert_eq!(server.state(id), Active);
        server.walk(ADA, 30, 64, 5);
    }
}

#[test]
fn one_player_keeps_it_awake_when_another_quits() {
    let (mut server, id) = crypt_fight();
    server.arrive(BOB);
    server.quit(ADA);
    server.wait(seconds(70));
    assert_eq!((server.state(id), server.mobs().len()), (Active, 5));
    server.quit(BOB);
    server.wait(seconds(65));
    assert_eq!(server.state(id), Dormant);
}

#[test]
fn a_ruin_that_was_awake_at_a_stop_sleeps_if_nobody_returns() {
    let (mut server, id) = crypt_fight();
    server.quit(ADA);
    server.restart();
    server.wait(seconds(65));
    assert_eq!(server.state(id), Dormant);
}

#[test]
fn the_bar_follows_the_player_and_the_fight() {
    let (mut server, id) = crypt_fight();
    let bar = |server: &Server| server.player(ADA).bar().cloned();
    let full = bar(&server).unwrap();
    assert!(full.text.contains("The Watch"), "{full:?}");
    server.slay(ADA, "zombie", 1);
    assert_ne!(bar(&server).unwrap().progress, full.progress);
    server.walk(ADA, 100, 64, 5);
    assert_eq!(bar(&server), None);
    server.walk(ADA, 5, 64, 2);
    assert!(bar(&server).is_some());
    server.quit(ADA);
    server.arrive(ADA);
    assert!(bar(&server).is_some(), "a player who rejoins within a tick has no bar");
    server.clear(ADA, id);
    server.wait(seconds(10));
    assert_eq!(bar(&server), None);
}

#[test]
fn the_bar_can_be_turned_off() {
    let (server, _) = Pack::new().file("config.yml", "session: { bossbar: no }").fight("crypt");
    assert!(server.journal().iter().all(|line| line.channel != Channel::BossBar));
}

#[test]
fn standing_in_a_fight_repeats_no_message() {
    let (mut server, _) = crypt_fight();
    let lines = server.journal().len();
    for x in (1..10).cycle().take(20) {
        server.walk(ADA, x, 64, 2);
    }
    assert_eq!(server.journal()[lines..], []);
}
