//! A realm from its opening to its end.

use quarry_protocol::Action;

use super::*;

const PLAIN: &str = "keystone-chance: 0, next-tier-chance: 0";

#[test]
fn the_usual_formulas_set_the_level_the_loot_and_the_money() {
    let (mut server, id) = yard(pack(PLAIN, ""), 10);
    activate(&mut server);
    assert!(server.mobs_of("zombie").iter().all(|mob| mob.level == 50));
    server.clear(ADA, id);
    assert_eq!((server.has(ADA, "diamond"), coins(&server, ADA)), (6, 1000));
}

#[test]
fn a_realm_is_locked_until_it_ends_however_it_ends() {
    let endings: [fn(&mut Server); 3] =
        [|it| it.wait(seconds(40)), Server::crash, |it| it.slay(ADA, "zombie", 2)];
    for end in endings {
        let (mut server, id) = yard(pack("time-limit: 30s", ""), 1);
        assert!(!server.anchor(id).unwrap().locked);
        activate(&mut server);
        assert!(!server.mine(ADA, server.at(5, 63, 5)));
        end(&mut server);
        server.wait(seconds(1));
        assert!(server.mine(ADA, server.at(5, 63, 5)));
    }
}

#[test]
fn a_failure_can_consume_the_keystone() {
    let (mut server, _) = yard(pack("time-limit: 30s, failure: { consume-keystone: true }", ""), 1);
    activate(&mut server);
    server.wait(seconds(31));
    server.restart();
    server.wait(seconds(2));
    assert_eq!((server.has(ADA, KEYSTONE), server.times_told(ADA, "keystone is spent")), (0, 1));
}

#[test]
fn of_two_keystones_in_one_tick_only_one_is_taken() {
    let (mut server, _) = yard(pack(PLAIN, ""), 1);
    server.arrive(BOB);
    server.give(BOB, KEYSTONE, 1);
    server.run(ADA, "/qr activate");
    assert!(server.say(BOB, "/qr activate").contains("already being used"));
    assert_eq!((server.has(ADA, KEYSTONE), server.has(BOB, KEYSTONE)), (0, 1));
    assert_eq!((server.count("zombie"), server.times_told(BOB, "You receive")), (2, 0));
}

#[test]
fn a_ruin_that_is_cleared_while_the_keystone_is_taken_gives_it_back() {
    let (mut server, id) = yard(pack(PLAIN, ""), 1);
    server.slay(ADA, "zombie", 1);
    server.run(ADA, "/qr activate");
    server.slay(ADA, "zombie", 1);
    assert_eq!((server.state(id), server.has(ADA, KEYSTONE)), (AnchorState::Cleared, 1));
    assert_eq!(server.has(ADA, "diamond"), 0);
}

#[test]
fn a_player_who_quits_at_any_tick_of_the_activation_keeps_their_keystone() {
    for ticks in 0..6 {
        let (mut server, _) = yard(pack("abandon-seconds: 5", ""), 1);
        server.run(ADA, "/qr activate");
        server.run_ticks(ticks);
        server.quit(ADA);
        server.wait(seconds(15));
        server.arrive(ADA);
        let is_at_stake = u32::from(is_realm(&server, ADA));
        assert_eq!(server.has(ADA, KEYSTONE) + is_at_stake, 1, "tick {ticks}");
    }
}

#[test]
fn it_waits_for_players_longer_than_an_ordinary_fight_and_keeps_its_count() {
    let (mut server, id) = yard(pack(PLAIN, ""), 1);
    activate(&mut server);
    server.slay(ADA, "zombie", 1);
    for _ in 0..2 {
        server.leave_and_return(ADA);
        assert!(is_realm(&server, ADA));
        assert_eq!(server.count("zombie"), 1);
    }
    server.clear(ADA, id);
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn a_fighter_who_is_offline_is_paid_later_and_a_bystander_never() {
    let (mut server, id) = yard(pack(PLAIN, ""), 1);
    server.arrive(BOB);
    activate(&mut server);
    server.slay(BOB, "zombie", 1);
    server.quit(BOB);
    server.arrive("cy");
    server.clear("cy", id);
    server.restart();
    server.arrive(BOB);
    let paid = [ADA, BOB, "cy"].map(|name| (server.has(name, "diamond"), coins(&server, name)));
    assert_eq!(paid, [(0, 0), (3, 100), (3, 100)]);
}

#[test]
fn a_reload_does_not_change_an_open_realm() {
    let (mut server, id) =
        yard(pack(PLAIN, "gilt: { effect: { type: currency-mult, params: { mult: 2 } } }"), 9);
    activate(&mut server);
    server.folder.write("affixes.yml", "affixes: []").unwrap();
    server.folder.write("config.yml", format!("{QUIET}realm: {{ tiers: {{ max: 2 }} }}")).unwrap();
    server.folder.write("templates/yard/blueprint.yml", YARD.replace("ZOMBIE", "HUSK")).unwrap();
    server.say(CONSOLE, "/qr reload");
    assert_eq!((server.count("zombie"), server.count("husk")), (2, 0));
    server.clear(ADA, id);
    assert_eq!(coins(&server, ADA), 1800);
}

#[test]
fn a_player_who_is_not_qualified_cannot_open_one() {
    let (mut server, _) =
        pack(PLAIN, "").room("yard", "entry: { min-growth: 5 }", YARD).fight("yard");
    server.give(ADA, KEYSTONE, 1);
    assert!(server.say(ADA, "/qr activate").contains("growth level 5"));
    assert_eq!(server.has(ADA, KEYSTONE), 1);
}

#[test]
fn an_adopted_ruin_and_a_distant_one_are_refused() {
    let (mut server, id) = yard(pack(PLAIN, ""), 1);
    server.clear(ADA, id);
    assert!(server.put(ADA, server.at(2, 64, 2), &Block::of("red_bed")));
    server.wait(seconds(2));
    assert!(server.say(ADA, "/qr activate").contains("somebody's home"));
    server.walk(ADA, 60, 64, 5);
    assert!(server.say(ADA, "/qr activate").contains("no ruin within 48"));
    assert_eq!(server.has(ADA, KEYSTONE), 1);
}

#[test]
fn a_realm_that_cannot_be_won_closes_and_always_refunds() {
    let fish = YARD.replace("ZOMBIE", "COD");
    let pack = pack("failure: { consume-keystone: true }", "").room("dry", "", &fish);
    let (mut server, _) = pack.with(|options| options.view_chunks = 3).fight("dry");
    server.give(ADA, KEYSTONE, 1);
    assert!(server.say(ADA, "/qr activate").contains("cannot go on"));
    assert_eq!(server.has(ADA, KEYSTONE), 1);
}

#[test]
fn a_name_cannot_change_the_shape_of_a_command() {
    let rite = r#"rite: { effect: { type: command, commands: "curse {player} {tier}" } }"#;
    let (mut server, _) = yard(pack(PLAIN, rite), 1);
    server.arrive("@a {tier}");
    activate(&mut server);
    let mut run: Vec<_> = server.commands_run().iter().map(|it| it.command.as_str()).collect();
    run.sort_unstable();
    assert_eq!(run, ["curse _a__tier_ 1", "curse ada 1"]);
}

#[test]
fn a_mythic_mob_gets_the_level_and_needs_its_plugin() {
    let lair = "spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: mm-SkeletonKing, level: 3 }]\n\
                objectives: { stages: [{ stage: 1, kills: { mm-skeletonking: 1 } }] }";
    let mut server = pack(PLAIN, "").room("lair", "", lair).start();
    assert!(server.say(CONSOLE, "/qr spawn lair 0 63 0").contains("MythicMobs"));
    server.add_mythic_mob("SkeletonKing", "skeleton");
    server.install(plugin::MYTHIC_MOBS);
    let id = server.build("lair", server.at(0, 63, 0));
    server.arrive(ADA);
    assert_eq!(server.mobs_of("skeleton")[0].level, 3);
    server.give(ADA, "quarryruins:keystone_2", 1);
    activate(&mut server);
    assert_eq!(server.mobs_of("skeleton")[0].level, 10);
    server.restart();
    server.clear(ADA, id);
    assert_eq!(server.placeholder(ADA, "kills_mm-SkeletonKing").unwrap(), "1");
}

#[test]
fn nothing_is_sent_once_it_is_over() {
    let harsh = "a: { effect: { type: no-heal } }, b: { effect: { type: player-status, params: { hunger: 0 } } }";
    let (mut server, id) = yard(pack(PLAIN, harsh).with(|it| it.record_actions = true), 3);
    let is_ours = |it: &&Action| matches!(it, Action::Affect { .. } | Action::SetHealing { .. });
    let sent = |server: &Server| server.actions().iter().filter(is_ours).count();
    activate(&mut server);
    server.clear(ADA, id);
    let before = sent(&server);
    server.wait(seconds(5));
    assert!(before >= 3, "the effect, the ban and its end");
    assert_eq!(sent(&server), before);
}

#[test]
fn a_roll_that_has_nothing_for_the_winner_yet_is_kept() {
    let table = "entries: [{ item: diamond, amount: 3, min-growth: 5 }]";
    let (mut server, id) = yard(pack(PLAIN, "").file("loottables/realm.yml", table), 1);
    activate(&mut server);
    server.clear(ADA, id);
    server.wait(seconds(1));
    assert_eq!(server.has(ADA, "diamond"), 0);
    server.player_mut(ADA).standing.growth = Some(5);
    for _ in 0..2 {
        server.restart();
        server.wait(seconds(3));
        assert_eq!(server.has(ADA, "diamond"), 3);
    }
}
