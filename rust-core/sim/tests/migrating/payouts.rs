//! Nothing that QinhRuins paid is paid again, and what it owed is.

use super::*;

const FREE_CHEST: &str =
    "loot-chests: [{ id: hoard, x: 5, y: 1, z: 9, loot-table: prize, growth-scaled: false }]";

fn screen(server: &Server, name: &str) -> String {
    server.player(name).screen().map(|it| it.text().to_lowercase()).unwrap_or_default()
}

#[test]
fn a_claimed_chest_pays_only_the_others() {
    let (mut server, _) = with_one(pack().room("hall", "", FREE_CHEST), "hall", "");
    let ada = server.uuid(ADA);
    server.write_old(
        "loot_claims.yml",
        format!("claims:\n  {ada}:\n  - old_1|hoard\n  - gone_1|hoard\n"),
    );
    assert_has(&server.migrate(), &["1 claimed chests"]);
    server.crash();
    for name in [ADA, BOB] {
        server.arrive(name);
        server.loot(name);
    }
    assert_eq!([ADA, BOB].map(|name| server.has(name, "diamond")), [0, 3]);
}

#[test]
fn a_spin_that_was_owed_is_paid_once_and_opens_the_chest_of_the_clear() {
    let blueprint = format!(
        "spawn-points: [{{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }}]\n\
         objectives: {{ stages: [{{ stage: 1, kills: {{ ZOMBIE: 1 }} }}] }}\n{FREE_CHEST}"
    );
    let pack = pack().room("hall", "reward: { clear-table: prize }", &blueprint);
    let (mut server, _) = with_one(pack, "hall", "state: CLEARED");
    let ada = server.uuid(ADA);
    server.write_old("spins.yml", format!("granted:\n- {ada}|old_1\n"));
    for _ in 0..2 {
        server.migrate();
        server.restart();
    }
    server.arrive(ADA);
    server.arrive(BOB);
    for _ in 0..2 {
        server.run(ADA, "/qr reward");
        server.wait(seconds(15));
        server.close_screen(ADA);
    }
    assert_eq!(server.has(ADA, "diamond"), 3);
    server.loot(ADA);
    server.loot(BOB);
    assert_eq!([ADA, BOB].map(|name| server.has(name, "diamond")), [6, 0]);
}

#[test]
fn a_once_mechanism_that_fired_stays_spent() {
    let lever = |id, x| {
        format!(
            "{{ id: {id}, once: true, trigger: {{ type: INTERACT, x: {x}, y: 0, z: 5 }}, actions: [{{ type: GIVE, item: bread, amount: {x} }}] }}"
        )
    };
    let blueprint = format!("mechanisms: [{}, {}]", lever("spent", 4), lever("fresh", 6));
    let (mut server, _) = with_one(pack().room("hall", "", &blueprint), "hall", "");
    server.write_old("mech_fired.yml", "fired:\n  old_1:\n  - spent\n");
    server.migrate();
    server.restart();
    server.arrive(ADA);
    for x in [4, 6] {
        server.click(ADA, server.at(x, 63, 5));
        server.wait(seconds(1));
    }
    assert_eq!(server.has(ADA, "bread"), 6);
}

#[test]
fn a_player_finds_what_they_left_in_a_container_and_no_new_roll() {
    let pack = pack().room("hall", "loot: { container-table: prize }", "");
    let (mut server, _) = with_one(pack, "hall", "");
    let ada = server.uuid(ADA);
    let stack = "==: org.bukkit.inventory.ItemStack";
    server.write_old(
        "vessels.yml",
        format!(
            "vessels:\n  '0':\n    key: {ada}|old_1|world:5:64:9\n    opened: 1700000000000\n    slots:\n      \
             '3':\n        {stack}\n        v: 4189\n        type: BREAD\n        amount: 5\n      \
             '4':\n        {stack}\n        DataVersion: 4671\n        id: minecraft:apple\n        count: 2\n      \
             '9':\n        {stack}\n        v: 4189\n        type: BOW\n        meta:\n          ==: ItemMeta\n"
        ),
    );
    assert_has(&server.migrate(), &["1 looted containers", "1 minecraft:bow"]);
    for name in [ADA, BOB] {
        server.arrive(name);
        server.loot(name);
    }
    assert_has(&screen(&server, BOB), &["diamond"]);
    while let Some((slot, _)) = server.player(ADA).screen().and_then(|it| it.entries().pop()) {
        server.press_slot(ADA, slot);
        server.run_ticks(5);
    }
    assert_eq!(["bread", "apple", "bow", "diamond"].map(|it| server.has(ADA, it)), [5, 2, 0, 0]);
}

#[test]
fn a_shared_container_that_was_filled_is_not_filled_again_by_either_half() {
    let blocks = [
        ([1, 0, 1], "chest[facing=north,type=left]"),
        ([2, 0, 1], "chest[facing=north,type=right]"),
        ([4, 0, 1], "barrel"),
    ];
    let pack = pack()
        .structure("store", &structure([6, 1, 6], "bricks", &blocks))
        .file("templates/store/template.yml", "loot: { mode: shared, container-table: prize }");
    let (mut server, _) = with_one(pack, "store", "");
    server.write_old("shared_vessels.yml", "populated:\n- old_1|world:1:63:1\n");
    server.migrate();
    server.arrive(ADA);
    let stacks = [2, 1, 4].map(|x| {
        server.click(ADA, server.at(x, 63, 1));
        server.wait(seconds(1));
        server.close_screen(ADA);
        server.contents(server.at(x, 63, 1)).len()
    });
    assert_eq!(stacks, [0, 0, 1]);
}

#[test]
fn discoveries_come_for_players_online_and_away() {
    let (mut server, _) = with_one(pack().room("well", "", ""), "crypt", "");
    server.join(ADA, server.at(900, 64, 0));
    let (ada, bob) = (server.uuid(ADA), server.uuid(BOB));
    server.write_old(
        "discoveries.yml",
        format!("discoveries:\n  {bob}:\n  - old_1\ntemplate-discoveries:\n  {ada}:\n  - Well\n  - crypt\n  - lost\n"),
    );
    assert_has(&server.migrate(), &["3 discoveries", &format!("[lost: {ada}]")]);
    server.arrive(BOB);
    for (name, found) in [(ADA, "found: 2 of 2"), (BOB, "found: 1 of 2")] {
        server.say(name, "/qr codex");
        assert_has(&screen(&server, name), &[found]);
        assert_eq!(server.times_told(name, "New in your codex"), 0);
    }
}

#[test]
fn a_codex_in_sqlite_is_read_and_one_in_mysql_is_named() {
    let (mut server, _) = with_one(pack(), "crypt", "");
    server.write_old("config.yml", "storage: { type: database }");
    server.write_old("../QinhCoreLib/config.yml", "database: { type: mysql }");
    assert_has(&server.await_run("/qr migrate"), &["kept in MySQL"]);

    server.write_old(
        "../QinhCoreLib/config.yml",
        "database: { type: sqlite, sqlite: { data-folder: db } }",
    );
    server.write_old("../QinhCoreLib/db/qcl.db", "");
    let library = server.old_folder().with_file_name("QinhCoreLib");
    let rows = format!(
        "PRAGMA journal_mode = WAL; CREATE TABLE qr_codex (player, template); INSERT INTO qr_codex VALUES ('{}', 'crypt')",
        server.uuid(ADA)
    );
    let still_open = rusqlite::Connection::open(library.join("db/qcl.db")).unwrap();
    still_open.execute_batch(&rows).unwrap();
    let before = old::files_under(&library);
    assert_has(&server.migrate(), &["1 discoveries"]);
    assert!(old::files_under(&library) == before);
}

#[test]
fn what_a_player_kept_in_a_chest_of_their_own_is_still_there() {
    let (mut server, _) =
        with_one(pack().room("hall", "loot: { container-table: prize }", ""), "hall", "");
    let (ada, chest) = (server.uuid(ADA), server.at(3, 64, 3));
    server.set_block(chest, Block::of("chest"));
    let entry =
        format!("{{ key: '{ada}|old_1|world:3:64:3', slots: {{ '0': {{ type: BREAD }} }} }}");
    server.write_old("vessels.yml", format!("vessels: {{ '0': {entry} }}"));
    server.migrate();
    server.arrive(ADA);
    server.click(ADA, chest);
    server.wait(seconds(1));
    assert_has(&screen(&server, ADA), &["bread"]);
}
