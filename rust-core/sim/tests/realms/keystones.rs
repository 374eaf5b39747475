//! Where keystones come from, what they look like, and rerolls.

use std::collections::BTreeSet;

use super::*;

const THREE: &str = "a: { name: Ash }, b: { name: Bog }, c: { name: Cold }";

#[test]
fn a_win_rolls_the_same_tier_and_the_next_but_none_above_the_highest() {
    for (tier, expected) in [(2, &["1:2", "1:3"][..]), (3, &["1:3"])] {
        let realm = "tiers: { max: 3 }, keystone-chance: 1, next-tier-chance: 1";
        let (mut server, id) = yard(pack(realm, ""), tier);
        activate(&mut server);
        server.clear(ADA, id);
        assert_eq!(keystones(&server, ADA), expected);
    }
}

#[test]
fn an_ordinary_clear_drops_one_for_each_player_and_anchor() {
    for (template, expected) in [("", 1), ("reward: { repeat: true }", 2)] {
        let pack = pack("first-keystone-chance: 1", "");
        let (mut server, id) =
            pack.room("yard", &format!("respawn: 1m\n{template}"), YARD).fight("yard");
        server.arrive(BOB);
        server.clear(ADA, id);
        assert_eq!((keystones(&server, ADA), server.has(BOB, KEYSTONE)), (vec!["1:1".into()], 0));
        server.quit(BOB);
        server.restart();
        server.walk(ADA, 20, 64, 5);
        server.wait(minutes(1));
        assert_eq!(server.state(id), AnchorState::Active);
        server.walk(ADA, 5, 64, 2);
        server.clear(ADA, id);
        assert_eq!(server.has(ADA, KEYSTONE), expected, "{template}");
    }
}

#[test]
fn a_ruin_with_nothing_to_fight_drops_none_and_takes_none() {
    let mut server = pack("keystone-chance: 1", "").room("hall", "", "# empty").start();
    let id = server.build("hall", server.at(0, 63, 0));
    server.join(ADA, server.at(20, 64, 5));
    server.give(ADA, KEYSTONE, 1);
    server.wait(seconds(2));
    assert!(server.say(ADA, "/qr activate").contains("has no mobs"));
    server.walk(ADA, 5, 64, 2);
    assert_eq!((server.state(id), server.has(ADA, KEYSTONE)), (AnchorState::Cleared, 1));
}

#[test]
fn the_settings_give_it_its_look() {
    let look = r#"keystone: { material: echo_shard, name: "&5T{tier}", lore: "Depth {tier}", model-data: 7 }"#;
    let (server, _) = yard(pack(look, ""), 4);
    let item = server.player(ADA).inventory().find(KEYSTONE).unwrap();
    assert_eq!((item.id.as_str(), item.model_data), ("minecraft:echo_shard", Some(7)));
    assert_eq!((item.name.as_deref(), &item.lore[..]), (Some("§5T4"), &["Depth 4".to_owned()][..]));
}

#[test]
fn the_command_checks_its_tier_and_its_player() {
    let (mut server, _) = yard(pack("", ""), 1);
    for (command, answer) in [
        ("give", "Usage"),
        ("give 3", "Usage"),
        ("give 0 ada", "from 1 to 16"),
        ("give 17 ada", "from 1 to 16"),
        ("give 3 nobody", "nobody"),
        ("give 16 ADA", "Gave a tier 16 keystone to ada"),
    ] {
        let told = server.say(CONSOLE, &format!("/qr keystone {command}"));
        assert!(told.contains(answer), "{command}: {told}");
    }
    assert!(server.say(ADA, "/qr keystone give 3").contains("permission"));
    assert_eq!(keystones(&server, ADA), ["1:1", "1:16"]);
}

#[test]
fn of_several_kinds_only_the_held_one_is_used_and_a_plain_eye_is_none() {
    let (mut server, _) = yard(pack("", ""), 1);
    server.give(ADA, "quarryruins:keystone_5", 1);
    server.give(ADA, "ender_eye", 1);
    assert!(server.hold(ADA, "ender_eye"));
    assert!(server.say(ADA, "/qr activate").contains("Hold a keystone"));
    assert!(server.hold_where(ADA, |it| it.mark.as_ref().is_some_and(|it| it.detail == "1:5")));
    activate(&mut server);
    assert_eq!(server.placeholder(ADA, "realm_tier").unwrap(), "5");
    assert_eq!(keystones(&server, ADA), ["1:1"]);
}

#[test]
fn rerolls_differ_and_the_realm_has_what_was_bought() {
    let (mut server, _) = yard(pack("time-limit: 5s", THREE), 1);
    server.set_balance(ADA, &Currency::Vault, 100_000);
    let mut seen = BTreeSet::new();
    for _ in 0..20 {
        server.say(ADA, "/qr reroll");
        let bought = keystones(&server, ADA);
        let name = server.player(ADA).inventory().find(KEYSTONE).unwrap().lore[1].clone();
        activate(&mut server);
        assert!(name.ends_with(&server.placeholder(ADA, "realm_affixes").unwrap()));
        server.wait(seconds(6));
        assert_eq!(keystones(&server, ADA), bought, "the refund is the same keystone");
        seen.extend(bought);
    }
    assert_eq!((seen.len(), coins(&server, ADA)), (3, 0));
}

#[test]
fn a_refund_is_no_free_reroll() {
    let (mut server, _) = yard(pack("time-limit: 2s", THREE), 1);
    let draws = (0..10).map(|_| {
        activate(&mut server);
        let drawn = server.placeholder(ADA, "realm_affixes").unwrap();
        server.wait(seconds(3));
        drawn
    });
    assert_eq!(draws.collect::<BTreeSet<_>>().len(), 1);
}

#[test]
fn a_keystone_that_goes_while_the_money_moves_gets_the_money_back() {
    let (mut server, _) = yard(pack("", THREE), 1);
    server.set_balance(ADA, &Currency::Vault, 5000);
    server.run(ADA, "/qr reroll");
    assert!(server.hold(ADA, KEYSTONE) && server.drop_held(ADA));
    server.wait(seconds(2));
    assert_eq!((coins(&server, ADA), server.has(ADA, KEYSTONE)), (50, 0));
    assert_eq!(server.times_told(ADA, "is paid back"), 1);
}

#[test]
fn a_reroll_can_be_off_free_or_in_another_currency() {
    for (reroll, answer, expected) in [
        ("enabled: false", "cannot be rerolled", "1:1"),
        ("currency-provider: playerpoints", "not available", "1:1"),
        ("cost-base: 0", "now has", "1:1:a"),
    ] {
        let (mut server, _) = yard(pack(&format!("reroll: {{ {reroll} }}"), "a: { name: Ash }"), 1);
        assert!(server.say(ADA, "/qr reroll").contains(answer), "{reroll}");
        assert_eq!(keystones(&server, ADA), [expected]);
    }
}
