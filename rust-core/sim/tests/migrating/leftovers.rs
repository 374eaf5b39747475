//! What cannot be brought is listed with its reason, and holds up nothing else.

use std::fs;

use super::*;

const SIZE: BlockPos = BlockPos::new(11, 6, 11);

fn at(name: &str, x: i32, y: i32) -> Ruin<'_> {
    Ruin { origin: BlockPos::new(x, y, 0), ..Ruin::of("crypt", name) }
}

#[test]
fn each_is_listed_under_its_reason_and_comes_once_that_is_mended() {
    let (mut server, mut qinh) = with_one(pack(), "crypt", "");
    let ours = server.build("crypt", server.at(200, 63, 0));
    qinh.list(&server, Ruin { template: "lost", ..at("old_lost", 100, 63) }, ("world", SIZE));
    qinh.list(&server, at("old_away", 0, 63), ("mines", SIZE));
    qinh.list(&server, at("old_on_ours", 205, 63), ("world", SIZE));
    qinh.list(&server, at("old_on_old", 5, 63), ("world", SIZE));
    qinh.list(&server, at("old_high", 300, 318), ("world", SIZE));
    qinh.list(&server, at("old_vast", 400, 63), ("world", BlockPos::new(i32::MAX, 9, i32::MAX)));
    qinh.list(
        &server,
        Ruin { entry: "state: RECYCLED", ..at("old_gone", 500, 63) },
        ("world", SIZE),
    );
    qinh.add(&server, "old_nowhere", "template: crypt\nlocation: world,NaN,1,2");
    qinh.add(&server, "old_sizeless", "template: crypt\nlocation: world,-6.0E2,63.0,0.5");
    server.write_old("snapshots/old_sizeless.nbt", "junk");
    server.write_old("loot_claims.yml", "claims:\n  §knobody:\n  - old_1|hoard\n");
    let expected = [
        "2 ruins, 1 snapshots",
        "missing or has errors: 1. See /qr check, then reload and migrate again.\n  old_lost (world 100 63 0)",
        "Load it, then migrate again.\n  old_away (mines 0 63 0)",
        "old_on_old (world 5 63 0): old_1",
        "old_on_ours (world 205 63 0): #1",
        "outside their world: 1.\n  old_high",
        "damaged: 3.\n  anchors.yml, old_nowhere: location\n  loot_claims.yml, nobody: old_1|hoard\n  old_vast",
        "cannot be read, whose blocks will stay when they go: 1.\n  old_sizeless (world -600 63 0)",
    ];
    for command in ["/qr migrate", "/qr migrate confirm"] {
        assert_has(&server.await_run(command), &["world is not loaded: 1", "reports/migrate.txt"]);
        assert_has(&server.report(), &expected);
        assert!(!server.report().contains("old_gone"));
    }
    server.create_world("mines", -64..=319);
    server.remove(ours);
    assert_has(&server.migrate(), &["Brought over: 2 ruins", "Ruins brought earlier: 2"]);
}

#[test]
fn a_file_that_a_crash_cut_off_gives_its_whole_entries() {
    for location in ["'world,10", "world,120.0,64.0,-34"] {
        let (mut server, _) = with_one(pack(), "crypt", "");
        let whole = fs::read_to_string(server.old_folder().join("anchors.yml")).unwrap();
        let cut = format!("{whole}  old_2:\n    template: crypt\n    location: {location}");
        server.write_old("anchors.yml", cut);
        assert_has(
            &server.migrate(),
            &["Brought over: 1 ruins", "damaged: 1", "anchors.yml, old_2"],
        );
    }
}

#[test]
fn nothing_is_brought_while_a_record_of_payouts_cannot_be_read() {
    let (mut server, _) = with_one(pack(), "crypt", "");
    server.write_old("loottables/extra.yml", "entries: [{ item: bread }]");
    server.await_run("/qr migrate");
    server.write_old("loot_claims.yml", "claims: [ {");
    assert_has(
        &server.await_run("/qr migrate confirm"),
        &["Nothing was brought over", "loot_claims.yml"],
    );
    assert!(
        server.anchors().is_empty() && !server.folder.path().join("loottables/extra.yml").exists()
    );
}

#[test]
fn no_name_in_the_old_files_leads_out_of_their_folder() {
    let (mut server, mut qinh) = with_one(pack(), "crypt", "");
    let outside = server.old_folder().with_file_name("outside.nbt");
    fs::copy(server.old_folder().join("snapshots/old_1.nbt"), outside).unwrap();
    qinh.list(&server, at("../../outside", 100, 63), ("world", SIZE));
    assert_has(&server.migrate(), &["2 ruins, 1 snapshots", "outside the plugin's folder"]);
}

#[test]
fn it_says_where_to_put_the_files_and_warns_of_the_old_jar_and_of_fading() {
    let mut server = pack().start();
    assert_has(&server.await_run("/qr migrate"), &["Put its folder at plugins/QinhRuins"]);
    let ruin = Ruin { entry: "state: CLEARED\ncleared-at: 1", ..Ruin::of("crypt", "old_1") };
    Qinh::default().build(&mut server, ruin);
    server.write_old("../QinhRuins-1.2.jar", "");
    assert_has(
        &server.await_run("/qr migrate"),
        &["jar is still in plugins/", "past regen-hours, and fade once they are here: 1"],
    );
}
