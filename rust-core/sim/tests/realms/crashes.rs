//! Killed at each tick of an activation, an ending and a reroll: a keystone is never lost or doubled.

use super::*;

const STERN: &str = "failure: { consume-keystone: true }, keystone-chance: 0, next-tier-chance: 0";

/// `check` runs after the crash, and after one more.
fn kill_each_tick(
    (realm, last_tick): (&str, u32),
    begin: impl Fn(&mut Server),
    check: impl Fn(&mut Server, AnchorId, &str),
) {
    for ticks in 1..=last_tick {
        // Chunks hold nothing of a realm.
        for crash in Crash::every().step_by(4) {
            let (mut server, id) = yard(pack(realm, "plain: { danger: 1 }"), 1);
            begin(&mut server);
            crash.after(ticks, &mut server);
            let when = format!("tick {ticks}, {crash:?}");
            server.wait(seconds(2));
            check(&mut server, id, &when);
            server.crash();
            server.wait(seconds(2));
            check(&mut server, id, &when);
        }
    }
}

#[test]
fn an_activation_is_refunded_even_where_a_failure_is_not() {
    kill_each_tick(
        (STERN, 7),
        |server| _ = server.run(ADA, "/qr activate"),
        |server, _, when| {
            assert!(!is_realm(server, ADA), "{when}");
            assert_eq!(keystones(server, ADA), ["1:1"], "{when}");
            assert_eq!(server.count("zombie"), 2, "{when}");
        },
    );
}

#[test]
fn a_time_out_refunds_once() {
    let begin = |server: &mut Server| {
        activate(server);
        server.skip(minutes(1));
    };
    kill_each_tick(("time-limit: 30s", 6), begin, |server, _, when| {
        assert_eq!(keystones(server, ADA), ["1:1"], "{when}");
    });
}

#[test]
fn a_win_pays_or_refunds_and_never_both() {
    let begin = |server: &mut Server| {
        activate(server);
        server.slay(ADA, "zombie", 1);
        server.kill(server.first("zombie"), ADA);
    };
    kill_each_tick((STERN, 8), begin, |server, id, when| {
        let expected = if server.state(id) == AnchorState::Cleared { (3, 0) } else { (0, 1) };
        assert_eq!((server.has(ADA, "diamond"), server.has(ADA, KEYSTONE)), expected, "{when}");
        assert!(coins(server, ADA) <= 100 * i64::from(expected.0 / 3), "{when}");
    });
}

#[test]
fn a_reroll_leaves_one_keystone_and_is_never_free() {
    let begin = |server: &mut Server| {
        server.set_balance(ADA, &Currency::Vault, 5000);
        server.run(ADA, "/qr reroll");
    };
    kill_each_tick((STERN, 12), begin, |server, _, when| {
        let (held, paid) = (keystones(server, ADA), coins(server, ADA) == 0);
        if held == ["1:1:plain"] {
            assert!(paid, "{when}");
        } else {
            assert_eq!(held, ["1:1"], "{when}");
            let is_shown = server.say(CONSOLE, "/qr payments").contains("reroll");
            assert!(!paid || is_shown, "{when}: money that is in doubt is shown to admins");
        }
    });
}
