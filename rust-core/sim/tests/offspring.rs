//! Mobs that convert, split, summon, or are copied by another plugin.

use crate::support::*;

fn slime_and_evoker() -> (Server, AnchorId) {
    let blueprint = "
spawn-points:
  - { id: a, x: 3, y: 0, z: 5, mob: SLIME }
  - { id: b, x: 7, y: 0, z: 5, mob: EVOKER }
objectives: { stages: [{ stage: 1, kills: { SLIME: 1, EVOKER: 1 } }] }";
    let pack = Pack::new().room("hall", "reward: { clear-table: prize }", blueprint);
    let (mut server, id) = pack.fight("hall");
    server.mob_mut(server.first("slime")).size = 4;
    for x in [6, 7, 8] {
        server.summon_vex(server.at(x, 65, 5));
    }
    server.tick();
    (server, id)
}

fn assert_paid_once_and_empty(server: &mut Server, id: AnchorId) {
    server.wait(seconds(5));
    assert_eq!((server.state(id), server.mobs()), (AnchorState::Cleared, &[][..]));
    server.say(ADA, "/qr reward");
    server.say(ADA, "/qr reward");
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn slime_children_and_vexes_count_nothing_and_go_with_the_fight() {
    let (mut server, id) = slime_and_evoker();
    server.slay(ADA, "slime", 1);
    server.wait(seconds(1));
    assert!(server.count("slime") >= 2, "the children are part of the fight");
    server.slay(ADA, "slime", 1);
    server.slay(ADA, "vex", 1);
    assert_eq!(server.state(id), AnchorState::Active);
    server.kill(server.first("slime"), ADA);
    server.slay(ADA, "evoker", 1);
    assert_paid_once_and_empty(&mut server, id);
}

#[test]
fn a_slime_that_splits_after_the_clear_leaves_nothing() {
    let (mut server, id) = slime_and_evoker();
    server.slay(ADA, "evoker", 1);
    server.slay(ADA, "slime", 1);
    assert_paid_once_and_empty(&mut server, id);
}

#[test]
fn a_vex_summoned_as_its_evoker_dies_goes_too() {
    let (mut server, id) = slime_and_evoker();
    server.slay(ADA, "slime", 1);
    server.summon_vex(server.at(7, 65, 6));
    server.slay(ADA, "evoker", 1);
    assert_paid_once_and_empty(&mut server, id);
}

#[test]
fn offspring_do_not_outlast_a_sleep_a_restart_or_a_removal() {
    let ends: [fn(&mut Server, AnchorId); 3] = [
        |server, _| server.leave_and_return(ADA),
        |server, _| server.restart(),
        |server, id| server.remove(id),
    ];
    for (index, end) in ends.into_iter().enumerate() {
        let (mut server, id) = slime_and_evoker();
        server.slay(ADA, "slime", 1);
        server.wait(seconds(1));
        end(&mut server, id);
        server.wait(seconds(5));
        assert_eq!((server.count("slime"), server.count("vex")), (0, 0), "end {index}");
    }
}

#[test]
fn wild_mobs_and_a_distant_evokers_vexes_are_left_alone() {
    let (mut server, id) = slime_and_evoker();
    let vex = server.summon_vex(server.at(100, 65, 5)).unwrap();
    let cow = server.spawn_wild("cow", server.at(5, 64, 5)).unwrap();
    server.clear(ADA, id);
    server.wait(seconds(5));
    assert_eq!(server.mobs().iter().map(|mob| mob.id).collect::<Vec<_>>(), [vex, cow]);
}

#[test]
fn a_converted_mob_counts_as_what_it_was() {
    let (mut server, id) = crypt_fight();
    server.convert(server.first("zombie"), "drowned");
    let stray = server.convert(server.first("skeleton"), "stray");
    server.convert(stray, "husk");
    server.wait(seconds(10));
    assert_eq!(server.mobs().len(), 5);
    for (kind, count) in [("zombie", 2), ("drowned", 1), ("skeleton", 1), ("husk", 1)] {
        assert_eq!(server.stage(id), 1);
        server.slay(ADA, kind, count);
    }
    assert_eq!(server.stage(id), 2);
}

#[test]
fn a_conversion_whose_spawn_is_cancelled_does_not_stall_the_fight() {
    let (mut server, _) = crypt_fight();
    server.spawns_refused = true;
    server.convert(server.first("zombie"), "drowned");
    server.spawns_refused = false;
    server.wait(seconds(10));
    assert_eq!(server.count("zombie"), 3);
}

#[test]
fn a_stacker_that_clones_one_and_merges_two_changes_neither_count_nor_pay() {
    let (mut server, id) = crypt_fight();
    let zombies: Vec<_> = server.mobs_of("zombie").iter().map(|mob| mob.id).collect();
    server.clone_mob(zombies[0]);
    server.lose(zombies[2], Loss::Removal);
    let at_once = server.clone_mob(zombies[1]).unwrap();
    server.kill(at_once, ADA);
    server.wait(seconds(6));
    assert_eq!(server.count("zombie"), 3);
    server.slay(ADA, "skeleton", 2);
    server.slay(ADA, "zombie", 2);
    assert_eq!(server.stage(id), 1);
    server.clear(ADA, id);
    server.loot(ADA);
    assert_eq!((server.has(ADA, "diamond"), server.mobs().len()), (3, 0));
}

#[test]
fn a_stacker_that_leaves_a_copy_behind_each_kill_gets_no_second_count() {
    let (mut server, id) = crypt_fight();
    server.slay(ADA, "skeleton", 2);
    let mut top = server.first("zombie");
    for _ in 0..4 {
        let next = server.clone_mob(top).unwrap();
        server.kill(top, ADA);
        top = next;
    }
    server.wait(seconds(6));
    assert_eq!((server.stage(id), server.count("zombie")), (1, 2));
}
