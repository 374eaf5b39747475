//! Blueprint chests: one roll for each player, and no more.

use crate::support::*;

const TWO_STAGES: &str = "
spawn-points:
  - { id: a, x: 3, y: 0, z: 3, mob: ZOMBIE, stage: 1 }
  - { id: b, x: 7, y: 0, z: 3, mob: HUSK, stage: 2 }
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }, { stage: 2, kills: { HUSK: 1 } }] }";

/// Ada and Bob are in the room, and each has hurt the zombie.
fn hall(pack: Pack, template: &str, chest: &str) -> (Server, AnchorId) {
    let chest = format!("loot-chests: [{{ id: c, x: 5, y: 1, z: 9, loot-table: prize, {chest} }}]");
    let (mut server, id) =
        pack.room("hall", template, &format!("{TWO_STAGES}\n{chest}")).fight("hall");
    server.arrive(BOB);
    for name in [ADA, BOB] {
        server.hurt(server.first("zombie"), Some(name), 1.0);
    }
    (server, id)
}

fn cleared_hall(template: &str, chest: &str) -> (Server, AnchorId) {
    let (mut server, id) = hall(Pack::new(), template, chest);
    server.clear(ADA, id);
    (server, id)
}

fn diamonds(server: &Server) -> [u32; 2] {
    [ADA, BOB].map(|name| server.has(name, "diamond"))
}

fn re_arm(server: &mut Server, id: AnchorId) {
    server.walk(ADA, 20, 64, 5);
    server.walk(BOB, 20, 64, 5);
    server.wait(minutes(1));
    assert_eq!(server.state(id), AnchorState::Active);
}

#[test]
fn each_player_is_paid_once_however_fast_they_click() {
    let (mut server, _) = cleared_hall("", "");
    for name in [ADA, BOB, ADA, ADA, BOB] {
        server.click(name, server.at(5, 64, 9));
        assert_eq!(server.player(name).window(), None);
    }
    server.quit(ADA);
    server.arrive(ADA);
    server.loot(ADA);
    assert_eq!(diamonds(&server), [3, 3]);
}

#[test]
fn a_hopper_a_pick_and_a_blast_get_nothing_more_from_the_chest() {
    let (mut server, _) = cleared_hall("", "");
    let (chest, hopper) = (server.at(5, 64, 9), server.at(5, 63, 9));
    server.put(ADA, hopper, &Block::of("hopper"));
    server.loot(ADA);
    server.click(BOB, chest);
    assert!(!server.drain(hopper));
    server.mine(ADA, chest);
    server.explode(chest, 3.0);
    server.put(ADA, chest, &Block::of("chest"));
    server.loot(ADA);
    server.loot(BOB);
    assert_eq!((diamonds(&server), server.spilled()), ([3, 3], &[][..]));
}

#[test]
fn one_player_cannot_spoil_the_chest_for_another() {
    let (mut server, _) = cleared_hall("", "");
    server.loot(ADA);
    server.mine(ADA, server.at(5, 64, 9));
    server.explode(server.at(5, 64, 8), 3.0);
    assert_eq!(server.block(server.at(5, 64, 9)).name(), "minecraft:chest");
    server.loot(BOB);
    assert_eq!(diamonds(&server), [3, 3]);
}

#[test]
fn a_players_chest_does_not_merge_with_ours() {
    let (mut server, _) = cleared_hall("", "");
    for x in [4, 6] {
        server.put(ADA, server.at(x, 64, 9), &Block::of("chest[facing=north]"));
        assert_eq!(server.block(server.at(5, 64, 9)).property("type"), Some("single"));
    }
    assert!(server.put(ADA, server.at(2, 64, 5), &Block::of("chest")));
    assert!(server.click(ADA, server.at(2, 64, 5)));
}

#[test]
fn a_double_chest_across_a_chunk_border_is_one_chest_in_each_rotation() {
    let halves = [
        ([1, 1, 1], "chest[facing=north,type=left]"),
        ([2, 1, 1], "chest[facing=north,type=right]"),
    ];
    let blueprint = "loot-chests: [{ id: c, x: 1, y: 1, z: 1, loot-table: prize }]";
    for rotation in Rotation::ALL {
        let pack = Pack::new().structure("pair", &structure([4, 2, 4], "air", &halves));
        let mut server = pack.file("templates/pair/blueprint.yml", blueprint).start();
        server.build_turned("pair", server.at(14, 63, 14), rotation);
        let chests = server.changed_blocks().into_iter().filter(|(_, it)| it.is_container());
        let chests: Vec<_> = chests.map(|(place, _)| place).collect();
        assert_ne!(chests[0].chunk(), chests[1].chunk());
        for (name, order) in [(ADA, [0, 1]), (BOB, [1, 0])] {
            server.join(name, server.at(14, 63, 14));
            server.wait(seconds(3));
            for half in order {
                assert!(!server.click(name, chests[half]), "a half opened, turned {rotation:?}");
                server.wait(seconds(1));
                assert_eq!(server.has(name, "diamond"), 3, "half {half}, turned {rotation:?}");
            }
        }
    }
}

#[test]
fn a_chest_opens_at_its_stage() {
    for (unlock, pays) in
        [("1", [3, 3, 3]), ("2", [0, 3, 3]), ("3", [0, 0, 3]), ("cleared", [0, 0, 3])]
    {
        let (mut server, _) = hall(Pack::new(), "", &format!("unlock-stage: {unlock}"));
        let paid = [None, Some("zombie"), Some("husk")].map(|kill| {
            kill.into_iter().for_each(|kind| server.slay(ADA, kind, 1));
            server.loot(ADA);
            server.has(ADA, "diamond")
        });
        assert_eq!(paid, pays, "unlock-stage: {unlock}");
    }
}

#[test]
fn one_who_hurt_no_mob_earns_nothing_and_is_told() {
    let (mut server, id) = crypt_fight();
    server.arrive(BOB);
    server.clear(ADA, id);
    let lines = server.told(BOB).count();
    server.loot(BOB);
    assert_eq!(diamonds(&server), [0, 0]);
    assert_eq!(server.told(BOB).count(), lines + 1);
}

#[test]
fn a_share_outlives_a_restart_and_an_absence() {
    let (mut server, id) = hall(Pack::new(), "", "");
    server.quit(BOB);
    server.restart();
    server.wait(seconds(3));
    server.clear(ADA, id);
    server.crash();
    server.arrive(BOB);
    server.loot(BOB);
    assert_eq!(diamonds(&server), [0, 3]);
}

#[test]
fn a_second_clear_pays_again_only_where_the_template_repeats() {
    for (template, total) in [("respawn: 1m", 3), ("respawn: 1m\nreward: { repeat: true }", 6)] {
        let (mut server, id) = cleared_hall(template, "");
        server.loot(ADA);
        re_arm(&mut server, id);
        server.loot(ADA);
        assert_eq!(server.has(ADA, "diamond"), 3, "before the second clear, with {template}");
        server.clear(ADA, id);
        server.loot(ADA);
        server.loot(ADA);
        assert_eq!(server.has(ADA, "diamond"), total, "{template}");
    }
}

#[test]
fn a_chest_already_earned_stays_open_when_the_ruin_re_arms() {
    let (mut server, id) = cleared_hall("respawn: 1m", "");
    re_arm(&mut server, id);
    server.restart();
    server.loot(BOB);
    assert_eq!(diamonds(&server), [0, 3]);
}

#[test]
fn a_shared_chest_pays_the_first_opener_of_each_round() {
    let (mut server, id) = cleared_hall("respawn: 1m", "per-player-once: false");
    server.click(BOB, server.at(5, 64, 9));
    server.loot(ADA);
    assert_eq!(diamonds(&server), [0, 3]);
    re_arm(&mut server, id);
    server.clear(ADA, id);
    server.loot(ADA);
    server.loot(BOB);
    assert_eq!(diamonds(&server), [3, 3]);
}

#[test]
fn growth_scales_the_amount_unless_the_chest_says_not() {
    for (chest, amounts) in [("", [4, 3]), ("growth-scaled: false", [3, 3])] {
        let (mut server, _) = cleared_hall("", chest);
        server.player_mut(ADA).state.level = 100;
        server.player_mut(BOB).state.level = 66;
        server.tick();
        server.loot(ADA);
        server.loot(BOB);
        assert_eq!(diamonds(&server), amounts, "{chest}");
    }
}

#[test]
fn entries_come_by_weight_and_level() {
    let table = "rolls: 200
entries:
  - { item: STICK, weight: 3 }
  - { item: COAL, weight: 1 }
  - { item: EMERALD, weight: 50, min-growth: 10 }";
    let (mut server, id) = hall(Pack::new().file("loottables/prize.yml", table), "", "");
    server.clear(ADA, id);
    server.loot(ADA);
    server.wait(seconds(5));
    let [sticks, coal, emeralds] = ["stick", "coal", "emerald"].map(|item| server.has(ADA, item));
    assert_eq!((sticks + coal, emeralds), (200, 0));
    assert!((28..=72).contains(&coal), "{coal} coal");
}

#[test]
fn each_ruin_of_a_template_pays_for_itself() {
    let (mut server, first) = crypt_fight();
    server.clear(ADA, first);
    server.loot(ADA);
    server.remove(first);
    let second = server.build("crypt", server.at(0, 63, 0));
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 3);
    server.clear(ADA, second);
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 6);
}

#[test]
fn the_other_half_of_a_reward_chest_is_guarded_with_it() {
    let halves = [
        ([1, 1, 1], "chest[facing=north,type=left]"),
        ([2, 1, 1], "chest[facing=north,type=right]"),
    ];
    let mut pair = structure([4, 2, 4], "air", &halves);
    block_entity(&mut pair, [2, 1, 1], &bread(5));
    let blueprint = "loot-chests: [{ id: c, x: 1, y: 1, z: 1, loot-table: prize }]";
    let pack = Pack::new().structure("pair", &pair).file("templates/pair/blueprint.yml", blueprint);
    let (mut server, _) = pack.fight("pair");
    assert!(server.put(ADA, server.at(2, 63, 1), &Block::of("hopper")));
    assert!(!server.drain(server.at(2, 63, 1)));
}
