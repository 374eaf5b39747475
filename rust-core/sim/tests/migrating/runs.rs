//! The dry run, the confirmation, second runs and crashes.

use std::collections::BTreeSet;
use std::fs;

use super::old::{files_under, rows};
use super::*;

/// More than two batches.
const MANY: i32 = 130;

fn with_many() -> Server {
    let mut server = pack().start();
    let (ada, mut anchors, mut claims) = (server.uuid(ADA), String::new(), String::new());
    for nth in 0..MANY {
        let location = format!("world,{}.0,63.0,500.0", nth * 32);
        anchors += &format!("  crypt_{nth:08}:\n    template: crypt\n    location: {location}\n");
        claims += &format!("  - crypt_{nth:08}|hoard\n");
    }
    server.write_old("anchors.yml", format!("anchors:\n{anchors}"));
    server.write_old("loot_claims.yml", format!("claims:\n  {ada}:\n{claims}"));
    server.write_old("discoveries.yml", format!("template-discoveries:\n  {ada}:\n  - crypt\n"));
    server.write_old("loottables/extra.yml", "entries: [{ item: bread }]");
    server
}

#[test]
fn the_dry_run_says_what_the_real_one_does_and_only_a_confirmed_one_changes_anything() {
    let mut server = with_many();
    let (old, empty) = (files_under(&server.old_folder()), rows(&server));
    let counts = "130 ruins, 0 snapshots, 1 discoveries, 130 claimed chests, 0 spins, 0 looted containers, 0 fired mechanisms, 1 content files";
    let dry = server.await_run("/qr migrate confirm");
    assert_has(
        &dry,
        &["A dry run comes first", &format!("To bring over: {counts}"), "/qr migrate confirm"],
    );
    assert!(rows(&server) == empty && !server.folder.path().join("loottables/extra.yml").exists());

    assert_has(&server.await_run("/qr migrate confirm"), &[&format!("Brought over: {counts}")]);
    assert_eq!(server.anchors().len(), MANY as usize);
    assert!(files_under(&server.old_folder()) == old);
}

#[test]
fn a_second_run_changes_nothing_and_brings_back_nothing_that_has_gone() {
    let mut server = with_many();
    server.migrate();
    server.remove(FIRST);
    let table = server.folder.path().join("loottables/extra.yml");
    fs::remove_file(&table).unwrap();
    server.restart();
    server.run_ticks(5);
    let before = rows(&server);
    assert_has(&server.migrate(), &["nothing new to bring over. Ruins brought earlier: 130"]);
    assert!(rows(&server) == before && !table.exists());
}

#[test]
fn after_a_crash_it_is_run_again_and_brings_each_ruin_once() {
    let mut was_cut_short = false;
    for (ticks, crash) in [2, 3, 6, 8, 9, 11].into_iter().zip(Crash::every().step_by(3)) {
        let mut server = with_many();
        server.await_run("/qr migrate");
        server.run(CONSOLE, "/qr migrate confirm");
        crash.after(ticks, &mut server);
        let brought = server.anchors().len();
        if (1..MANY as usize).contains(&brought) {
            was_cut_short = true;
            assert_has(&server.complaints().join("\n"), &["was cut short"]);
        }
        server.migrate();
        let anchors = server.anchors();
        let places: BTreeSet<_> = anchors.iter().map(|anchor| anchor.bounds.min).collect();
        assert_eq!([anchors.len(), places.len()], [MANY as usize; 2], "after {ticks} ticks");
        assert!(!server.report().contains("Left behind"));
        let warnings = server.complaints().len();
        server.restart();
        assert_eq!(server.complaints().len(), warnings);
    }
    assert!(was_cut_short);
}

#[test]
fn it_waits_for_a_full_disk_and_refuses_a_second_run_meanwhile() {
    let mut server = with_many();
    server.await_run("/qr migrate");
    server.run(CONSOLE, "/qr migrate confirm");
    while server.anchors().is_empty() {
        server.tick();
    }
    server.folder.fill_disk().unwrap();
    server.wait(seconds(5));
    assert!(server.anchors().len() < MANY as usize);
    assert_has(&server.say(CONSOLE, "/qr migrate"), &["under way"]);
    server.folder.free_disk();
    server.wait(seconds(5));
    assert_eq!(server.anchors().len(), MANY as usize);
}

#[test]
fn the_files_may_be_copied_into_our_folder() {
    let (mut server, _) = with_one(pack(), "crypt", "");
    let (old, own) = (server.old_folder(), server.folder.path().to_owned());
    for name in ["anchors.yml", "snapshots"] {
        fs::rename(old.join(name), own.join(name)).unwrap();
        assert_has(&server.await_run("/qr migrate"), &["1 ruins, 1 snapshots"]);
    }
    fs::remove_dir(old).unwrap();
    assert_has(&server.migrate(), &["Brought over: 1 ruins, 1 snapshots"]);
}

#[test]
fn only_an_admin_may_and_only_after_their_own_dry_run() {
    let (mut server, _) = with_one(pack(), "crypt", "");
    server.join(ADA, server.at(900, 64, 0));
    assert_has(&server.say(ADA, "/qr migrate"), &["quarryruins.command.migrate"]);
    server.player_mut(ADA).op = true;
    server.await_run("/qr migrate");
    assert_has(&server.say(ADA, "/qr migrate confirm"), &["A dry run comes first"]);
    assert_has(&server.say(ADA, "/qr migrate now"), &["migrate [confirm]"]);
    assert_eq!(server.anchors().len(), 0);
    server.run(ADA, "/qr migrate confirm");
    server.quit(ADA);
    server.wait(seconds(1));
    assert_eq!(server.times_told(CONSOLE, "The migration is done"), 1);
}
