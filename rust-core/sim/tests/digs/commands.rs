use super::*;

#[test]
fn ruin_opens_the_dossier_in_a_site_and_the_codex_elsewhere() {
    let mut dig = Dig::new(SHRINE);
    let dossier = dig.screen_of(ADA, "/ruin");
    for part in ["Dossier: Sunken Shrine #1", "Gate: 1 x Ruin Key", "Flooded", "Not claimed"] {
        assert_in(&dossier, part);
    }
    dig.say(ADA, "/ruin");
    assert_in(&dig.hear(ADA, |dig| assert!(dig.press(ADA, "Claim this site"))), "belongs to ada");
    dig.say(ADA, "/ruin");
    dig.hear(ADA, |dig| assert!(dig.press(ADA, "The Curator")));
    assert_eq!(dig.player(ADA).screen().unwrap().title(), "The Curator");
    dig.go(ADA, dig.site.surface.offset(20, 0, 0));
    assert_in(&dig.screen_of(ADA, "/ruin"), "Codex: 0 of 12");
}

#[test]
fn bedrock_gets_forms_and_the_menu_when_a_form_fails() {
    let mut dig = Dig::new(CATACOMB);
    let place = dig.place(dig.floor(0).stand);
    dig.enrol(BOB, place).bedrock = true;
    dig.join(BOB, place);
    for fails in [false, true] {
        dig.forms_fail = fails;
        for command in ["/ruin", "/ruin codex", "/ruin curator", "/ruin writs"] {
            dig.say(BOB, command);
            assert_eq!(dig.player(BOB).screen().unwrap().is_form(), !fails, "{command}");
        }
    }
}

#[test]
fn every_hint_can_be_typed_as_it_stands() {
    let mut dig = Dig::new(CATACOMB);
    dig.make_admin(ADA);
    let messages = include_str!("../../../../content/lang/en_US/dig.yml");
    let hints: Vec<_> = messages.lines().filter_map(|line| line.split_once("/ruin")).collect();
    assert!(hints.len() > 15);
    for (_, rest) in hints {
        let said = dig.say(ADA, &format!("/ruin{}", rest.trim_end_matches('"')));
        assert!(!said.contains("Usage") && !said.contains("no command"), "{rest}: {said}");
    }
    assert_in(&dig.say(ADA, "/ruin writs colect"), "Usage");
    assert_in(&dig.say(ADA, "/ruin codx"), "no command");
}

#[test]
fn admin_is_for_staff_and_everything_completes() {
    let mut dig = Dig::new(CATACOMB);
    assert_in(&dig.say(ADA, "/ruin admin give ruin_key"), "quarryruins.ruin.admin");
    assert_eq!(dig.complete(ADA, "/ruin a"), [""; 0]);
    assert_eq!(dig.complete(ADA, "/ruin c"), ["codex", "curator", "claim"]);
    dig.make_admin(ADA);
    assert_eq!(dig.complete(ADA, "/ruin admin g"), ["generate", "give"]);
    assert_eq!(dig.complete(ADA, "/ruin admin give ruin"), ["ruin_key", "ruin_map"]);
    assert_eq!(dig.complete(ADA, "/ruin treasury "), ["withdraw"]);
    assert_in(&dig.say(CONSOLE, "/ruin"), "/ruin nearest");
    assert_in(&dig.say(CONSOLE, "/ruin curator"), "Price in Relic Coins: 24");
    for name in ["dossier", "nearest", "codex", "claim", "writs", "job", "balance", "admin curator"]
    {
        assert_in(&dig.say(CONSOLE, &format!("/ruin {name}")), "player");
    }
}

#[test]
fn give_takes_either_order_and_stamps_a_fragment_with_the_players_floor() {
    let mut dig = Dig::new(CATACOMB);
    dig.say(CONSOLE, "/ruin admin give relic_coin 2 ada");
    dig.say(CONSOLE, "/ruin admin give Ada quarryruins:relic_coin 3");
    assert_eq!(dig.has(ADA, COIN), 5);
    assert_in(&dig.say(CONSOLE, "/ruin admin give ruin_kye 1 ada"), "ruin_key");
    assert_in(&dig.say(CONSOLE, "/ruin admin give ruin_key 0 ada"), "from 1");
    dig.excavate(ADA, 0..2);
    dig.go(ADA, dig.site.surface);
    assert_in(&dig.say(CONSOLE, "/ruin admin give ada sigil_fragment 3"), "stand on none");
    dig.enter(ADA, 2);
    dig.say(CONSOLE, "/ruin admin give ada sigil_fragment 3");
    assert_in(&dig.open(ADA, 2), "The vault is yours");
}
