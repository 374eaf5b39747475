//! A new server goes on from each fixture. Its world is empty, so the ruins are written again.

use super::games::{CAMP, CRYPT, HALL};
use super::*;
use crate::migrating::old::{Migrating, Qinh, Ruin};

fn format_2() -> Server {
    let mut server = dump::serve("format-2.sql", "");
    server.join(ADA, server.at(-900, 64, 0));
    server.player_mut(ADA).op = true;
    server.wait(seconds(1));
    server
}

#[test]
fn format_2_has_its_ruins_with_their_fights_and_their_land() {
    let mut server = format_2();
    let anchors = server.anchors().into_iter().map(|it| format!("{} {:?}", it.template, it.state));
    let expected = [
        "crypt Dormant",
        "hall Cleared",
        "yard Dormant",
        "crypt Dormant",
        "henge Dormant",
        "hall Dormant",
    ];
    assert_eq!(anchors.collect::<Vec<_>>(), expected);
    assert_has(&server.say(ADA, "/qr uninstall"), &["theirs stay: 1 (#2)"]);
    server.walk(ADA, CRYPT + 5, 64, 2);
    assert_eq!(["zombie", "skeleton"].map(|kind| server.count(kind)), [1, 2]);
    assert_has(&server.player(ADA).bar().unwrap().text, &["2/5"]);
    server.walk(ADA, 3000, 70, 0);
    assert_eq!(server.state(AnchorId(5)), AnchorState::Active);

    server.walk(ADA, HALL + 5, 64, 2);
    assert!(server.block(server.at(HALL + 8, 64, 8)).is("gold_block"));
    server.remove(AnchorId(2));
    assert!(server.block(server.at(HALL, 63, 0)).is("grass_block"));
}

#[test]
fn format_2_pays_what_it_owes_and_nothing_that_it_paid() {
    let mut server = format_2();
    assert_eq!(["diamond", "quarryruins:keystone"].map(|item| server.has(ADA, item)), [3, 1]);
    server.walk(ADA, HALL + 5, 64, 2);
    server.click(ADA, server.at(HALL + 2, 64, 8));
    server.click(ADA, server.at(HALL + 5, 63, 5));
    server.run(ADA, "/qr reward");
    server.wait(seconds(15));
    server.close_screen(ADA);
    server.player_mut(ADA).state.level = 40;
    server.folder.write("loottables/food.yml", "entries: [{ item: dirt }]").unwrap();
    server.restart();
    server.wait(seconds(2));
    server.click(ADA, server.at(HALL + 5, 64, 9));
    server.wait(seconds(1));
    let (slot, _) = server.player(ADA).screen().unwrap().entries().remove(0);
    server.press_slot(ADA, slot);
    server.wait(seconds(1));
    assert_eq!(["diamond", "emerald", "bread"].map(|item| server.has(ADA, item)), [6, 1, 7]);
}

#[test]
fn format_2_has_its_players_sites_spawners_and_drafts() {
    let mut server = format_2();
    server.join(BOB, server.at(-900, 64, 0));
    assert_eq!(server.sites().len(), 1);
    for (name, command, part) in [
        (ADA, "/qr party info", "bob"),
        (ADA, "/qr payments", "in doubt: 10 coins from cy"),
        (ADA, "/ruin balance", "You have 4"),
        (BOB, "/ruin treasury", "47"),
        (ADA, "/qr spawner list", "pig"),
        (ADA, "/qr editor start crypt", "unsaved changes by ada"),
    ] {
        assert_has(&server.say(name, command), &[part]);
    }
    server.say(ADA, "/qr codex");
    assert_has(&server.player(ADA).screen().unwrap().text(), &["Found: 2 of"]);
    server.close_screen(ADA);
    server.walk(ADA, CAMP, 64, 0);
    assert_eq!(server.count("wandering_trader"), 1);
}

#[test]
fn format_2_knows_what_it_has_migrated() {
    let mut server = format_2();
    assert_has(&server.complaints().join("\n"), &["was cut short"]);
    let ruin = Ruin::of("crypt", "crypt_0a1b2c3d");
    Qinh::default().list(&server, ruin, ("world", BlockPos::new(11, 6, 11)));
    assert_has(&server.migrate(), &["nothing new to bring over. Ruins brought earlier: 1"]);
    server.join(BOB, server.at(4005, 64, 2));
    server.wait(seconds(3));
    assert_eq!((server.count("zombie"), server.stamps(server.at(4005, 0, 2).chunk())), (3, vec![]));
}

#[test]
fn format_2_finishes_its_site_and_then_its_uninstall() {
    let mut server = dump::serve("format-2-uninstalling.sql", "");
    let mut most = 0;
    for _ in 0..200 {
        server.tick();
        most = most.max(server.changed_blocks().len());
    }
    assert!(most > 500, "the site had {most} blocks");
    assert_eq!(server.times_told(CONSOLE, "The land is given back"), 1);
    server.assert_land(&Land::new(), "at the end");
    assert_eq!(server.complaints(), [""; 0]);
}
