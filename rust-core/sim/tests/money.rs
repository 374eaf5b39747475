//! The wallet, money in another plugin, and items that are taken as a price.

use quarry_protocol::{Currency, plugin};
use quarry_sim::Fault;

use crate::support::*;

const COIN: &str = "quarryruins:relic_coin";
/// One coin at 150, less 5%.
const NET: i64 = 14_250;

fn market(plugins: &[&str]) -> Server {
    let plugins = plugins.iter().map(|name| (*name).to_owned()).collect();
    let mut server = Pack::new().with(|options| options.plugins = plugins).start();
    server.join(ADA, server.at(0, 64, 0));
    server
}

fn sell_a_coin(server: &mut Server) {
    assert!(server.give(ADA, COIN, 1) && server.hold(ADA, COIN));
    server.use_item(ADA, false);
    server.wait(seconds(2));
}

fn in_vault(server: &Server) -> i64 {
    server.balance(ADA, &Currency::Vault)
}

#[test]
fn a_wallet_is_emptied_into_vault_once_there_is_one() {
    let mut server = market(&[]);
    sell_a_coin(&mut server);
    server.restart();
    assert!(server.say(ADA, "/ruin balance").contains("You have 142.50 coins"));
    server.install(plugin::VAULT);
    server.wait(seconds(2));
    server.restart();
    server.wait(seconds(2));
    assert_eq!(in_vault(&server), NET);
    assert!(server.say(ADA, "/ruin balance").contains("You have 142.50 coins"));
}

#[test]
fn a_refused_deposit_stays_owed_through_a_restart() {
    let mut server = market(&[plugin::VAULT]);
    server.set_fault(plugin::VAULT, Some(Fault::Refuses));
    sell_a_coin(&mut server);
    server.restart();
    server.wait(minutes(3));
    assert!(server.say(CONSOLE, "/qr payments").contains("owed, and tried each minute: 142.50"));
    server.set_fault(plugin::VAULT, None);
    server.wait(minutes(3));
    assert_eq!(in_vault(&server), NET);
    assert!(server.say(CONSOLE, "/qr payments").contains("No payment"));
}

#[test]
fn a_payment_in_doubt_waits_for_an_admin() {
    for (fault, verdict) in [(Fault::Throws, "unmoved"), (Fault::ThrowsLate, "moved")] {
        let mut server = market(&[plugin::VAULT]);
        server.set_fault(plugin::VAULT, Some(fault));
        sell_a_coin(&mut server);
        server.set_fault(plugin::VAULT, None);
        let before = in_vault(&server);
        server.restart();
        server.wait(minutes(5));
        assert_eq!(in_vault(&server), before);
        assert!(server.complaints().iter().any(|it| it.starts_with("Payments in doubt: 1.")));
        assert!(server.say(CONSOLE, "/qr payments").contains("1 in doubt: 142.50 coins to ada"));

        assert!(server.say(CONSOLE, "/qr payments 2 moved").contains("No payment 2"));
        assert!(server.say(CONSOLE, "/qr payments 1 maybe").contains("Usage"));
        server.say(CONSOLE, &format!("/qr payments 1 {verdict}"));
        server.wait(minutes(3));
        assert_eq!(in_vault(&server), NET);
    }
}

#[test]
fn a_clean_stop_at_any_tick_leaves_nothing_in_doubt() {
    for ticks in 0..10 {
        let mut server = market(&[plugin::VAULT]);
        assert!(server.give(ADA, COIN, 1) && server.hold(ADA, COIN));
        server.use_item(ADA, false);
        server.run_ticks(ticks);
        server.restart();
        server.wait(seconds(3));
        assert_eq!(in_vault(&server) + NET * i64::from(server.has(ADA, COIN)), NET, "{ticks}");
        assert_eq!(server.complaints(), [""; 0], "{ticks}");
    }
}

#[test]
fn a_price_that_a_crash_left_unpaid_is_taken_when_the_player_has_it() {
    let mut server = market(&[]);
    server.save();
    assert!(server.give(ADA, COIN, 1) && server.hold(ADA, COIN));
    server.use_item(ADA, false);
    while server.has(ADA, COIN) > 0 {
        server.tick();
    }
    // The sale is committed with no tick, in which the player would be saved.
    server.run(ADA, "/ruin balance");
    server.crash();
    server.wait(seconds(2));
    assert!(server.say(ADA, "/ruin balance").contains("You have 142.50 coins"));
    server.give(ADA, COIN, 3);
    server.say(ADA, "/ruin balance");
    assert_eq!(server.has(ADA, COIN), 2);
    assert!(server.say(ADA, "/ruin balance").contains("You have 142.50 coins"));
}

#[test]
fn give_makes_our_items_and_no_others() {
    let mut server = market(&[]);
    server.say(CONSOLE, "/qr give Relic_Coin 70 ADA");
    assert_eq!(server.has(ADA, COIN), 70);
    for (typed, refusal) in [
        ("relic_con 1 ada", "Did you mean relic_coin?"),
        ("diamond 1 ada", "has no item diamond"),
        ("relic_coin 0 ada", "not a whole number"),
        ("relic_coin 1 bob", "Nobody named bob"),
        ("relic_coin", "Only a player"),
    ] {
        let answer = server.say(CONSOLE, &format!("/qr give {typed}"));
        assert!(answer.contains(refusal), "{answer}");
    }
}
