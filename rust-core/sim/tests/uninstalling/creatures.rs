//! Every creature of ours goes, loaded or not, and none comes until a cancel.

use std::collections::BTreeSet;

use super::*;

const CAT: &str = "recipes: { cat: { block: lodestone, creature: cat, requires: [gold_block] } }";

/// A spawner's pigs and a companion are saved far away. Ada is in a fight, beside a Curator and a
/// spawner of cows.
fn peopled(platform: Platform) -> Server {
    let mut server = pack().file("companions.yml", CAT).on(platform).start();
    server.build("crypt", server.at(0, 63, 0));
    server.join(ADA, server.at(1000, 64, 0));
    server.player_mut(ADA).op = true;
    server.wait(seconds(3));
    server.say(ADA, "/qr spawner place pig 3 12");
    for (x, block) in [(1005, "lodestone"), (1006, "gold_block")] {
        assert!(server.put(ADA, server.at(x, 64, 5), &Block::of(block)));
    }
    server.wait(seconds(3));
    server.walk(ADA, 20, 64, 2);
    server.say(ADA, "/qr spawner place cow 3 12");
    server.say(ADA, "/ruin admin curator");
    server.wait(seconds(3));
    assert_eq!(kinds(&server), ["cat", "cow", "pig", "skeleton", "wandering_trader", "zombie"]);
    assert_eq!(server.count("pig") + server.count("cat"), 0);
    server
}

fn kinds(server: &Server) -> Vec<String> {
    let mobs = server.all_mobs().into_iter();
    let kinds: BTreeSet<_> = mobs.map(|mob| mob.kind.replace("minecraft:", "")).collect();
    kinds.into_iter().collect()
}

#[test]
fn all_go_and_none_comes_back() {
    for platform in [Platform::Paper, Platform::Spigot] {
        let mut server = peopled(platform);
        server.spawn_wild("sheep", server.at(22, 64, 2)).unwrap();
        server.take_all_down();
        assert_eq!(kinds(&server), ["sheep"], "{platform:?}");
        server.wait(minutes(6));
        server.restart();
        server.walk(ADA, 1000, 64, 0);
        server.wait(minutes(6));
        assert_eq!(kinds(&server), ["sheep"], "{platform:?}");
    }
}

#[test]
fn those_that_a_crash_brings_back_go_again_with_no_player_near() {
    let mut server = peopled(Platform::Spigot);
    server.quit(ADA);
    server.save();
    let saved = server.back_up_worlds();
    server.take_all_down();
    server.kill_process();
    server.restore_worlds(&saved);
    assert!(leased(&server) > 0);
    server.start();
    server.await_line(DONE);
    assert_eq!(leased(&server), 0);
}

#[test]
fn a_cancel_brings_back_the_fights_the_curators_and_the_spawners() {
    let mut server = peopled(Platform::Paper);
    server.begin_uninstall();
    server.run(CONSOLE, "/qr uninstall cancel");
    server.wait(minutes(6));
    assert_eq!(
        ["zombie", "skeleton", "wandering_trader"].map(|kind| server.count(kind)),
        [3, 2, 1]
    );
    assert!(server.count("cow") > 0);
    server.walk(ADA, 1000, 64, 0);
    server.wait(minutes(6));
    assert!(server.count("cat") == 1 && server.count("pig") > 0);
}

#[test]
fn those_that_a_cancel_spared_in_unloaded_chunks_go_the_next_time() {
    let mut server = peopled(Platform::Paper);
    server.begin_uninstall();
    server.run(CONSOLE, "/qr uninstall cancel");
    server.restart();
    server.take_all_down();
    assert_eq!(leased(&server), 0);
}
