//! Random play with crashes: each vault pays once, and all the money is accounted for.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;

const COINS_EACH: u32 = 200;
const KEYS_EACH: u32 = 2;
/// In hundredths, after 5% in tax.
const COIN_NET: u64 = 14_250;
const FIRST_VAULT_NET: u64 = 47_500;
const NO_WAGES: &str = "job: {pay: 0, pay-per-level: 0}";

#[test]
fn a_vault_pays_once_whenever_the_server_is_killed() {
    for (index, crash) in Crash::every().enumerate() {
        for ticks in (index as u32 % 3..15).step_by(3) {
            let mut dig = Dig::with(CATACOMB, "layout: {strata: 2}");
            dig.give(ADA, KEY, 2);
            dig.say(ADA, "/ruin claim");
            dig.save();
            let vault = dig.floor(0).vault;
            dig.touch(ADA, vault);
            crash.after(ticks, &mut dig);
            dig.enter(ADA, 0);
            dig.open(ADA, 0);
            let when = format!("{crash:?} after {ticks} ticks");
            assert_eq!([KEY, TABLET, "cake"].map(|item| dig.has(ADA, item)), [1, 1, 1], "{when}");
            assert_eq!([dig.money(ADA), dig.treasury(ADA)], [42_750, 4_750], "{when}");
            assert!(dig.floor(0).descent.iter().all(|pos| dig.is(*pos, "ladder")), "{when}");
        }
    }
}

#[test]
fn no_claim_or_sale_makes_or_loses_money_in_the_wallet() {
    seeds().for_each(|seed| play(seed, false));
}

#[test]
fn no_claim_or_sale_makes_or_loses_money_in_vault() {
    seeds().for_each(|seed| play(seed, true));
}

fn play(seed: u64, has_vault: bool) {
    let (mut dig, mut rng) = (Dig::with(CATACOMB, NO_WAGES), Pcg64::seed_from_u64(seed));
    if has_vault {
        dig.install(plugin::VAULT);
    }
    for name in [ADA, BOB] {
        dig.enter(name, 0);
        assert!(dig.give(name, COIN, COINS_EACH) && dig.give(name, KEY, KEYS_EACH));
    }
    dig.save();
    for _ in 0..60 {
        let name = [ADA, BOB][rng.random_range(0..2)];
        step(&mut dig, name, &mut rng);
        if rng.random_bool(0.2) {
            let crash = Crash::every().nth(rng.random_range(0..16)).unwrap();
            crash.after(rng.random_range(0..8), &mut dig);
        }
        dig.run_ticks(rng.random_range(0..3));
    }
    for stratum in 0..2 {
        for name in [ADA, BOB] {
            dig.enter(name, stratum);
            dig.open(name, stratum);
        }
    }
    dig.wait(minutes(2));

    let of_both = |item| dig.has(ADA, item) + dig.has(BOB, item);
    assert_eq!([KEY, TABLET, "cake"].map(of_both), [2 * KEYS_EACH - 1, 0, 2], "seed {seed}");
    let sold = u64::from(2 * COINS_EACH - of_both(COIN));
    let money: u64 = [ADA, BOB].map(|name| dig.money(name) + dig.treasury(name)).iter().sum();
    let missing = (sold * COIN_NET + 3 * FIRST_VAULT_NET).checked_sub(money);
    let explained = doubtful_sums(&mut dig);
    assert!(has_vault || explained.len() == 1);
    assert!(missing.is_some_and(|it| explained.contains(&it)), "seed {seed}: {missing:?}");
}

/// Another plugin may or may not have made each payment that a crash left in doubt. These are the
/// amounts that can be missing for that reason, and 0 is always one of them.
fn doubtful_sums(dig: &mut Dig) -> BTreeSet<u64> {
    let listed = dig.say(CONSOLE, "/qr payments");
    let doubts = listed.lines().filter(|line| line.contains("in doubt: "));
    let amounts = doubts.map(|line| (number_after(line, "in doubt: ") * 100.0).round() as u64);
    amounts.fold(BTreeSet::from([0]), |sums, amount| {
        sums.iter().flat_map(|sum| [*sum, sum + amount]).collect()
    })
}

fn step(dig: &mut Dig, name: &str, rng: &mut Pcg64) {
    if !dig.player(name).is_online() {
        let place = dig.place(dig.floor(0).stand);
        return dig.join(name, place);
    }
    match rng.random_range(0..10) {
        0..3 => dig.touch(name, dig.floor(rng.random_range(0..2)).vault),
        3 => _ = dig.hold(name, COIN) && dig.use_item(name, false),
        4 | 5 => _ = dig.run(name, "/ruin claim"),
        6 => _ = dig.run(name, "/ruin unclaim"),
        7 | 8 => _ = dig.run(name, "/ruin treasury withdraw"),
        _ => dig.quit(name),
    }
}
