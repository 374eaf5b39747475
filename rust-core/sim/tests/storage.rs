//! A database that cannot be written, is damaged, or disagrees with the world.

use std::fs;

use quarry_runtime::DATABASE_FILE;
use quarry_sim::PluginState;

use crate::support::*;

#[test]
fn no_block_changes_until_its_snapshot_is_stored() {
    let mut server = Pack::new().start();
    server.folder.fill_disk().unwrap();
    let id = server.begin_ruin("crypt", server.at(0, 63, 0), Rotation::None).unwrap();
    server.wait(minutes(1));
    assert_eq!(server.changed_blocks(), []);
    assert!((1..=3).contains(&server.complaints().len()), "{:?}", server.complaints());
    server.folder.free_disk();
    assert!(server.finish_work(id));
    assert_ne!(server.changed_blocks(), []);
    server.crash();
    server.remove(id);
    assert_eq!(server.changed_blocks(), []);
}

#[test]
fn a_fight_goes_on_with_a_full_disk_and_pays_when_there_is_room() {
    let (mut server, id) = crypt_fight();
    server.folder.fill_disk().unwrap();
    server.clear(ADA, id);
    server.loot(ADA);
    server.loot(ADA);
    server.say(ADA, "/qr reward");
    assert_eq!(server.has(ADA, "diamond"), 0);
    server.folder.free_disk();
    server.wait(minutes(1));
    assert_eq!(server.has(ADA, "diamond"), 3);
    server.crash();
    server.loot(ADA);
    assert_eq!((server.state(id), server.has(ADA, "diamond")), (AnchorState::Cleared, 3));
}

#[test]
fn a_stop_with_a_full_disk_says_so_and_pays_nothing_twice() {
    let (mut server, id) = crypt_fight();
    server.clear(ADA, id);
    server.folder.fill_disk().unwrap();
    server.loot(ADA);
    let before = server.complaints().len();
    server.stop();
    assert!(server.complaints().len() > before, "{:?}", server.complaints());
    server.folder.free_disk();
    server.start();
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn a_world_behind_the_database_is_built_again() {
    let mut server = Pack::new().start();
    let backup = server.back_up_worlds();
    let id = server.build("crypt", server.at(0, 63, 0));
    server.arrive(ADA);
    server.clear(ADA, id);
    server.loot(ADA);
    let built = server.land();
    server.stop();
    server.restore_worlds(&backup);
    server.start();
    server.wait(seconds(3));
    server.assert_land(&built, "after the rollback");
    server.loot(ADA);
    assert_eq!((server.state(id), server.has(ADA, "diamond")), (AnchorState::Cleared, 3));
    server.remove(id);
    assert_eq!(server.changed_blocks(), []);
}

#[test]
fn a_chunk_that_loses_a_confirmed_build_is_reported_and_left_alone() {
    let mut server = Pack::new().start();
    server.set_block(server.at(3, 64, 3), Block::of("stone_bricks"));
    server.save();
    let (backup, old) = (server.back_up_worlds(), server.land());
    let id = server.build("crypt", server.at(0, 63, 0));
    server.wait(minutes(60));
    server.arrive(ADA);
    server.stop();
    server.restore_worlds(&backup);
    server.start();
    server.wait(seconds(5));
    server.assert_land(&old, "after the rollback");
    assert_eq!(server.complaints().len(), 1, "{:?}", server.complaints());
    server.remove(id);
    server.assert_land(&old, "after the removal");
}

#[test]
fn a_database_behind_the_world_reports_it_and_overwrites_nothing() {
    let (mut server, id) = crypt_fight();
    let backup = server.folder.back_up_database().unwrap();
    server.remove(id);
    server.put(ADA, server.at(5, 63, 5), &Block::of("stone_bricks"));
    server.build("camp", server.at(100, 63, 0));
    let land = server.land();
    server.stop();
    server.folder.restore_database(&backup).unwrap();
    server.start();
    server.wait(seconds(5));
    assert_eq!(server.complaints().len(), 2, "{:?}", server.complaints());
    server.assert_land(&land, "after the rollback");
    server.remove(id);
    server.assert_land(&land, "after the second removal");
}

#[test]
fn a_player_ahead_of_the_database_is_paid_for_what_they_earn_next() {
    let (mut server, id) = crypt_fight();
    let backup = server.folder.back_up_database().unwrap();
    server.clear(ADA, id);
    server.loot(ADA);
    server.player_mut(ADA).inventory_mut().remove("diamond", 3);
    server.stop();
    server.folder.restore_database(&backup).unwrap();
    server.start();
    server.clear(ADA, id);
    server.loot(ADA);
    server.crash();
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn a_new_database_takes_no_old_mark_for_its_own() {
    let (mut server, id) = crypt_fight();
    server.clear(ADA, id);
    server.loot(ADA);
    server.stop();
    fs::remove_file(server.folder.path().join(DATABASE_FILE)).unwrap();
    server.start();
    let id = server.build("crypt", server.at(0, 70, 0));
    server.clear(ADA, id);
    server.click(ADA, server.at(5, 71, 9));
    server.wait(seconds(1));
    assert_eq!((server.has(ADA, "diamond"), server.complaints()), (6, vec![]));
}

#[test]
fn a_damaged_or_newer_database_is_left_as_it_is_and_the_plugin_stays_off() {
    type Harm = fn(&mut Vec<u8>);
    let harms: [(&str, Harm); 4] = [
        ("text", |bytes| *bytes = b"not a database, but long enough to be taken for one".repeat(9)),
        ("cut off", |bytes| bytes.truncate(bytes.len() / 2)),
        ("overwritten", |bytes| bytes[4096..].fill(0x55)),
        // The header's `user_version`.
        ("newer", |bytes| bytes[60..64].copy_from_slice(&999_u32.to_be_bytes())),
    ];
    for (name, harm) in harms {
        let (mut server, _) = crypt_fight();
        server.stop();
        let file = server.folder.path().join(DATABASE_FILE);
        let mut bytes = fs::read(&file).unwrap();
        harm(&mut bytes);
        fs::write(&file, &bytes).unwrap();
        server.start();
        assert_eq!(server.plugin_state(), PluginState::Off, "{name}");
        assert!(
            server.complaints()[0].contains(DATABASE_FILE),
            "{name}: {:?}",
            server.complaints()
        );
        assert!(fs::read(&file).unwrap() == bytes, "{name}: the file was changed");
    }
}

#[test]
fn a_ruin_can_be_built_beside_one_that_the_database_forgot() {
    let mut server = Pack::new().start();
    let backup = server.folder.back_up_database().unwrap();
    server.build("camp", server.at(0, 63, 0));
    server.stop();
    server.folder.restore_database(&backup).unwrap();
    server.start();
    server.join(ADA, server.at(100, 64, 0));
    server.wait(seconds(1));
    let land = server.land();
    let id = server.build("crypt", server.at(12, 63, 0));
    assert_eq!(server.block(server.at(12, 65, 5)).name(), "minecraft:stone_bricks");
    server.remove(id);
    server.assert_land(&land, "after the removal");
}
