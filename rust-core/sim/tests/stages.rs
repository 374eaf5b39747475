//! What clears a ruin, and what brings it back.

use AnchorState::{Active, Cleared};

use crate::support::*;

const ONE_ZOMBIE: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }
loot-chests: [{ id: c, x: 5, y: 1, z: 9, loot-table: prize }]";

#[test]
fn a_new_stage_spawns_within_ten_ticks_and_is_announced() {
    let (mut server, id) = crypt_fight();
    server.slay(ADA, "zombie", 3);
    server.slay(ADA, "skeleton", 1);
    assert_eq!(server.stage(id), 1);
    let lines = server.journal().len();
    server.kill(server.first("skeleton"), ADA);
    server.run_ticks(10);
    assert_eq!((server.stage(id), server.count("wither_skeleton")), (2, 1));
    assert!(server.journal()[lines..].iter().any(|line| line.channel == Channel::Sound));
    assert!(server.player(ADA).bar().unwrap().text.contains("The Keeper"));
}

#[test]
fn only_the_anchors_own_mobs_count() {
    let (mut server, id) = crypt_fight();
    let other = server.build("crypt", server.at(20, 63, 0));
    server.wait(seconds(3));
    for kind in ["zombie", "zombie", "zombie", "skeleton", "skeleton"] {
        let wild = server.spawn_wild(kind, server.at(5, 64, 5)).unwrap();
        server.kill(wild, ADA);
        let theirs = server.mobs_of(kind).last().unwrap().id;
        server.move_mob(theirs, server.at(9, 64, 5));
        server.kill(theirs, ADA);
    }
    server.wait(seconds(1));
    assert_eq!((server.stage(id), server.stage(other)), (1, 2));
}

#[test]
fn the_clear_takes_the_mobs_that_are_left() {
    let blueprint = ONE_ZOMBIE.replace("mob: ZOMBIE", "mob: ZOMBIE, count: 4");
    let (mut server, id) = Pack::new().room("hall", "", &blueprint).fight("hall");
    server.slay(ADA, "zombie", 1);
    assert_eq!((server.state(id), server.mobs().len()), (Cleared, 0));
}

#[test]
fn more_kills_than_needed_in_one_tick_skip_no_stage() {
    let blueprint = "
spawn-points:
  - { id: a, x: 3, y: 0, z: 3, mob: ZOMBIE, count: 4, stage: 1 }
  - { id: b, x: 7, y: 0, z: 3, mob: HUSK, count: 2, stage: 2 }
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }, { stage: 2, kills: { HUSK: 2 } }] }";
    let (mut server, id) = Pack::new().room("hall", "", blueprint).fight("hall");
    server.slay(ADA, "zombie", 4);
    assert_eq!((server.state(id), server.stage(id), server.count("husk")), (Active, 2, 2));
}

#[test]
fn a_ruin_with_no_goal_is_cleared_by_entering_it_once_all_are_dead() {
    let mut server = Pack::new().start();
    let id = server.build("camp", server.at(0, 63, 0));
    server.join(ADA, server.at(20, 64, 5));
    server.wait(seconds(3));
    server.slay(ADA, "pillager", 2);
    assert_eq!(server.state(id), Active);
    server.walk(ADA, 5, 64, 2);
    assert_eq!(server.state(id), Cleared);
}

#[test]
fn refused_spawns_do_not_clear_a_ruin_with_no_goal() {
    let mut server = Pack::new().start();
    let id = server.build("camp", server.at(0, 63, 0));
    server.spawns_refused = true;
    server.arrive(ADA);
    server.wait(minutes(1));
    assert_eq!(server.state(id), Active);
}

#[test]
fn a_ruin_with_no_mobs_is_cleared_by_entering() {
    let mut server = Pack::new().room("empty", "", "").start();
    let id = server.build("empty", server.at(0, 63, 0));
    server.arrive(ADA);
    assert_eq!(server.state(id), Cleared);
}

#[test]
fn a_gate_counts_only_its_listed_mobs_and_keeps_its_count_through_a_restart() {
    let blueprint = "
spawn-points:
  - { id: a, x: 3, y: 0, z: 3, mob: HUSK, count: 2 }
  - { id: b, x: 7, y: 0, z: 3, mob: STRAY, count: 3 }
boss-gate: { required-kills: 2, count-mobs: [HUSK], boss: { id: c, x: 5, y: 0, z: 7, mob: WITCH } }";
    let (mut server, id) = Pack::new().room("hall", "", blueprint).fight("hall");
    server.slay(ADA, "stray", 2);
    server.slay(ADA, "husk", 1);
    server.restart();
    server.wait(seconds(3));
    assert_eq!(server.count("witch"), 0);
    server.slay(ADA, "husk", 1);
    assert_eq!(server.count("witch"), 1);
    server.crash();
    server.wait(seconds(3));
    assert_eq!(server.count("witch"), 1);
    server.slay(ADA, "witch", 1);
    assert_eq!((server.state(id), server.mobs().len()), (Cleared, 0));
}

#[test]
fn later_waves_bring_no_second_boss() {
    let (mut server, id) = Pack::new().fight("gate");
    for _ in 0..4 {
        server.slay(ADA, "husk", server.count("husk"));
        server.wait(seconds(35));
    }
    assert_eq!((server.state(id), server.count("vindicator")), (Active, 1));
}

#[test]
fn a_restart_does_not_shorten_the_wait_for_a_wave() {
    let (mut server, _) = Pack::new().fight("gate");
    server.slay(ADA, "husk", 3);
    server.restart();
    server.wait(seconds(20));
    assert_eq!(server.count("husk"), 0);
    server.wait(seconds(12));
    assert_eq!(server.count("husk"), 3);
}

#[test]
fn it_re_arms_only_when_the_time_is_up_and_nobody_is_inside() {
    let (mut server, id) = Pack::new().room("hall", "respawn: 1m", ONE_ZOMBIE).fight("hall");
    server.clear(ADA, id);
    server.walk(ADA, 20, 64, 5);
    server.wait(seconds(45));
    server.arrive(BOB);
    server.wait(minutes(1));
    assert_eq!(server.state(id), Cleared);
    server.walk(BOB, 20, 64, 6);
    assert_eq!((server.state(id), server.stage(id), server.count("zombie")), (Active, 1, 1));
    assert!(!server.mine(BOB, server.at(0, 65, 5)));
}

#[test]
fn the_time_to_re_arm_passes_while_the_server_is_stopped() {
    let (mut server, id) = Pack::new().room("hall", "respawn: 10h", ONE_ZOMBIE).fight("hall");
    server.clear(ADA, id);
    server.walk(ADA, 200, 64, 5);
    server.stop();
    server.skip(minutes(11 * 60));
    server.start();
    server.wait(seconds(5));
    assert_eq!(server.state(id), Cleared);
    server.walk(ADA, 20, 64, 5);
    assert_eq!(server.state(id), Active);
}

#[test]
fn with_no_respawn_it_stays_cleared() {
    let (mut server, id) = crypt_fight();
    server.clear(ADA, id);
    server.walk(ADA, 20, 64, 5);
    server.wait(minutes(600));
    assert_eq!((server.state(id), server.stage(id), server.mobs().len()), (Cleared, 2, 0));
}
