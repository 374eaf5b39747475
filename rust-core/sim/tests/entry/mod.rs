//! Entry conditions, beyond what `scenarios/entry` can say.

use quarry_protocol::{Currency, plugin};
use quarry_sim::Fault;

use crate::support::*;

const CHEST: &str =
    "loot-chests: [{ id: c, x: 5, y: 1, z: 9, loot-table: prize, growth-scaled: false }]";
const FIGHT: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";

/// Ada has 250 coins. The chest pays three diamonds.
fn hall(entry: &str, fight: &str) -> (Server, AnchorId) {
    let template = format!("respawn: 1m\nreward: {{ repeat: true }}\nentry: {{ {entry} }}");
    let pack = Pack::new().room("hall", &template, &format!("{CHEST}{fight}")).only("hall");
    let mut server =
        pack.with(|it| (it.plugins, it.view_chunks) = (vec![plugin::VAULT.into()], 1)).start();
    let id = server.build("hall", server.at(0, 63, 0));
    server.arrive(ADA);
    server.set_balance(ADA, &Currency::Vault, 25_000);
    (server, id)
}

fn coins(server: &Server) -> i64 {
    server.balance(ADA, &Currency::Vault) / 100
}

fn rearm(server: &mut Server, id: AnchorId) {
    server.walk(ADA, 20, 64, 5);
    server.wait(minutes(1));
    server.walk(ADA, 5, 64, 2);
    assert_eq!(server.state(id), AnchorState::Active);
}

/// The diamonds that Ada has after clearing the ruin and trying its chest.
fn play(server: &mut Server, id: AnchorId) -> u32 {
    server.clear(ADA, id);
    server.loot(ADA);
    server.has(ADA, "diamond")
}

#[test]
fn an_entry_holds_until_the_ruin_rearms() {
    let (mut server, id) = hall("cost: 100", FIGHT);
    server.say(ADA, "/qr enter");
    assert_eq!(play(&mut server, id), 3);
    rearm(&mut server, id);
    assert_eq!((play(&mut server, id), coins(&server)), (3, 150));
    rearm(&mut server, id);
    server.say(ADA, "/qr enter");
    assert_eq!((play(&mut server, id), coins(&server)), (6, 50));
}

#[test]
fn a_cooldown_bars_the_next_round_of_the_same_ruin() {
    let (mut server, id) = hall("cooldown: 10m", FIGHT);
    server.clear(ADA, id);
    rearm(&mut server, id);
    // The chest of the first round is still hers, and opening it does not lift the cooldown.
    server.loot(ADA);
    assert_eq!((server.has(ADA, "diamond"), play(&mut server, id)), (3, 3));
    server.wait(minutes(9));
    rearm(&mut server, id);
    assert_eq!(play(&mut server, id), 6);
}

#[test]
fn an_unqualified_fighter_gets_no_spin() {
    let template = "reward: { clear-table: prize }\nentry: { min-growth: 1 }";
    let (mut server, id) = Pack::new().room("hall", template, FIGHT).fight("hall");
    server.clear(ADA, id);
    assert!(server.say(ADA, "/qr reward").contains("No reward"));
}

#[test]
fn another_failing_condition_is_told_before_any_money_is_taken() {
    let (mut server, _) = hall("cost: 100, min-players: 2", FIGHT);
    assert!(server.say(ADA, "/qr enter").contains("at least 2 players"));
    assert_eq!(coins(&server), 250);
}

#[test]
fn a_ruin_that_is_cleared_while_the_money_moves_pays_it_back() {
    let (mut server, id) = hall("cost: 100", FIGHT);
    server.run(ADA, "/qr enter");
    server.kill(server.first("zombie"), ADA);
    server.wait(seconds(2));
    assert_eq!((server.times_told(ADA, "is paid back"), coins(&server)), (1, 250));
    assert_eq!(play(&mut server, id), 0);
}

#[test]
fn an_economy_that_refuses_takes_nothing_and_admits_nobody() {
    let (mut server, id) = hall("cost: 100", FIGHT);
    server.set_fault(plugin::VAULT, Some(Fault::Refuses));
    assert!(server.say(ADA, "/qr enter").contains("Nothing was taken"));
    assert_eq!((play(&mut server, id), coins(&server)), (0, 250));
}

#[test]
fn a_cost_in_the_currency_of_an_absent_plugin_passes() {
    let (mut server, id) = hall("cost: 'playerpoints:100'", FIGHT);
    assert!(server.say(ADA, "/qr enter").contains("costs nothing"));
    assert_eq!((play(&mut server, id), coins(&server)), (3, 250));
}

#[test]
fn a_chest_that_is_open_from_the_start_heeds_the_conditions_but_not_max_players() {
    let (mut server, _) = hall("cost: 100, max-players: 1", "");
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 0);
    server.arrive(BOB);
    server.set_party(&[ADA, BOB]);
    server.say(ADA, "/qr enter");
    [ADA, BOB].into_iter().for_each(|name| server.loot(name));
    assert_eq!(
        (server.has(ADA, "diamond"), server.has(BOB, "diamond"), coins(&server)),
        (3, 3, 150)
    );
}

#[test]
fn a_crash_never_takes_a_cost_twice_unseen() {
    for ticks in 1..=6 {
        for crash in Crash::every().step_by(8) {
            let (mut server, _) = hall("cost: 100", FIGHT);
            server.run(ADA, "/qr enter");
            crash.after(ticks, &mut server);
            server.wait(seconds(2));
            let is_in_doubt = server.say(CONSOLE, "/qr payments").contains("entry to ruin");
            server.say(ADA, "/qr enter");
            assert!(
                server.say(ADA, "/qr enter").contains("already entered"),
                "tick {ticks}, {crash:?}"
            );
            assert!(coins(&server) == 150 || is_in_doubt, "tick {ticks}, {crash:?}");
        }
    }
}

#[test]
fn a_stages_chest_pays_no_more_than_max_players_as_the_ranking_changes() {
    let blueprint = "
loot-chests: [{ id: c, x: 5, y: 1, z: 9, loot-table: prize, unlock-stage: 2, growth-scaled: false }]
spawn-points:
- { id: a, x: 3, y: 0, z: 3, mob: ZOMBIE, stage: 1 }
- { id: b, x: 7, y: 0, z: 3, mob: SKELETON, stage: 2, count: 4 }
objectives: { stages: [{ kills: { ZOMBIE: 1 } }, { kills: { SKELETON: 4 } }] }";
    let pack = Pack::new().room("hall", "entry: { max-players: 1 }", blueprint);
    let (mut server, _) = pack.fight("hall");
    server.arrive(BOB);
    server.slay(ADA, "zombie", 1);
    server.loot(ADA);
    server.slay(BOB, "skeleton", 3);
    server.loot(BOB);
    assert_eq!((server.has(ADA, "diamond"), server.has(BOB, "diamond")), (3, 0));
    assert_eq!(server.times_told(BOB, "only the 1 who"), 1);
}

#[test]
fn quitting_before_the_clear_does_not_waive_a_required_class() {
    for (class, diamonds) in [("rogue", 0), ("mage", 3)] {
        let (mut server, id) = hall("required-classes: [mage]", FIGHT);
        server.player_mut(ADA).standing.class_id = Some(class.into());
        server.arrive(BOB);
        let zombie = server.first("zombie");
        server.hurt(zombie, Some(ADA), 1.0);
        server.quit(ADA);
        server.tick();
        server.kill(zombie, BOB);
        server.wait(seconds(1));
        assert_eq!(server.state(id), AnchorState::Cleared);
        server.arrive(ADA);
        server.loot(ADA);
        assert_eq!(server.has(ADA, "diamond"), diamonds, "{class}");
    }
}
