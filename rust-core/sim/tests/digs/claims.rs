//! Sales, claims, treasuries and writs.

use std::fs;

use super::*;

#[test]
fn a_stack_sells_once_at_its_price_less_tax() {
    let mut dig = Dig::new(CATACOMB);
    dig.give(ADA, COIN, 74);
    dig.hold(ADA, COIN);
    dig.use_item(ADA, false);
    assert_in(&dig.use_held(ADA, COIN), "64 x Relic Coin for 9,120 coins, after 480 coins in tax");
    assert_eq!((dig.has(ADA, COIN), dig.money(ADA)), (10, 912_000));
    assert!(!dig.folder.path().join("audit.log").exists());
}

#[test]
fn the_lore_follows_the_price_and_a_large_sale_is_audited() {
    let mut dig = Dig::new(CATACOMB);
    dig.install(plugin::VAULT);
    let (stashed, lore) = (dig.make_items(COIN, 10).remove(0), |item: &Item| item.lore.join(" "));
    assert_in(&lore(&stashed), "150 coins");
    dig.give(ADA, COIN, 40);
    dig.reload("coins: {worth: 200}");
    dig.player_mut(ADA).inventory_mut().add(&stashed);
    dig.say(ADA, "/ruin balance");
    dig.player(ADA).inventory().stacks().iter().for_each(|it| assert_in(&lore(it), "200 coins"));
    dig.player_mut(ADA).inventory_mut().clear();
    dig.give(ADA, COIN, 50);
    dig.use_held(ADA, COIN);
    assert_eq!(dig.balance(ADA, &Currency::Vault), 950_000);
    let log = fs::read_to_string(dig.folder.path().join("audit.log")).unwrap();
    assert_in(&log, "ada sold 50 Relic Coins for 10,000 less 500 tax");
}

#[test]
fn a_share_moves_from_the_digger_to_the_claimant() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.enter(BOB, 0);
    assert_in(&dig.say(BOB, "/ruin claim"), "now belongs to bob");
    assert_in(&dig.say(ADA, "/ruin claim"), "is claimed by bob");
    assert_in(&dig.say(ADA, "/ruin unclaim"), "Only bob can");
    dig.restart();
    dig.excavate(ADA, 0..2);
    assert_eq!([dig.money(ADA), dig.treasury(BOB)], [128_250, 14_250]);
    assert_in(&dig.say(ADA, "/ruin treasury withdraw"), "empty");
    dig.say(BOB, "/ruin unclaim");
    dig.restart();
    for _ in 0..2 {
        dig.say(BOB, "/ruin treasury withdraw");
    }
    assert_eq!([dig.money(BOB), dig.treasury(BOB)], [14_250, 0]);
}

#[test]
fn a_factions_claim_is_given_up_by_its_elders_or_by_staff() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.enter(BOB, 0);
    dig.set_faction(ADA, None, false);
    assert_in(&dig.say(ADA, "/ruin claim"), "Only a faction can claim");
    dig.set_faction(ADA, Some("Reds"), false);
    dig.set_faction(BOB, Some("Blues"), true);
    assert_in(&dig.say(ADA, "/ruin claim"), "now belongs to Reds");
    dig.excavate(BOB, 0..1);
    for name in [ADA, BOB] {
        assert_in(&dig.say(name, "/ruin unclaim"), "Only Reds can");
    }
    assert_in(&dig.say(ADA, "/ruin treasury withdraw"), "Only an elder");
    dig.set_faction(ADA, Some("Reds"), true);
    assert_in(&dig.say(ADA, "/ruin treasury withdraw"), "You take 47.50");
    assert_in(&dig.say(ADA, "/ruin unclaim"), "no longer claimed");
    dig.say(ADA, "/ruin claim");
    dig.make_admin(BOB);
    assert_in(&dig.say(BOB, "/ruin unclaim"), "no longer claimed");
}

#[test]
fn writs_count_sentinels_net_value_and_depth() {
    let writs = "writs: {sentinels: 1, value: 1300, stratum: 1, reward: 5}";
    let mut dig = Dig::with(OBSERVATORY, writs);
    dig.say(ADA, "/ruin claim");
    dig.enter(ADA, 2);
    assert_in(&dig.say(ADA, "/ruin writs collect"), "no reward");
    dig.excavate(ADA, 0..2);
    dig.break_walls(ADA, 1, 3);
    dig.wait(seconds(2));
    dig.kill_all(ADA, &[SENTINEL]);
    dig.restart();
    let board = dig.screen_of(ADA, "/ruin writs");
    assert_in(&board, "1,282.50 coins of 1,300 coins");
    assert_eq!(board.matches("Done").count(), 2);

    dig.wait(minutes(24 * 60));
    assert_in(&dig.screen_of(ADA, "/ruin writs"), "0 coins of 1,300 coins");
    for _ in 0..2 {
        dig.say(ADA, "/ruin writs collect");
    }
    assert_eq!(dig.has(ADA, COIN), 10);
}
