//! Content as owners bring it, from the folder to the world.

use std::fs;

use crate::support::*;

#[test]
fn renamed_blocks_are_placed() {
    let old = structure([2, 1, 1], "grass", &[([1, 0, 0], "chain[axis=x]")]);
    let mut server = Pack::new().structure("old", &old).start();
    server.build("old", server.at(0, 64, 0));
    assert_eq!(server.block(server.at(0, 64, 0)).name(), "minecraft:short_grass");
    assert_eq!(server.block(server.at(1, 64, 0)), Block::of("iron_chain[axis=x]"));
    assert_eq!(server.complaints(), [""; 0]);
}

#[test]
fn an_unknown_block_is_reported_once_and_nothing_is_half_built() {
    let modded = structure([4, 1, 1], "mod:ruby_block", &[([0, 0, 0], "bricks")]);
    let mut server = Pack::new().structure("modded", &modded).start();
    assert!(server.begin_ruin("modded", server.at(0, 64, 0), Rotation::None).is_err());
    server.wait(seconds(1));
    assert_eq!(server.changed_blocks(), []);
    let [complaint] = &server.complaints()[..] else { panic!("{:?}", server.complaints()) };
    assert!(complaint.contains("ruby_block"), "{complaint}");
}

#[test]
fn a_cut_off_structure_is_reported_and_builds_nothing_while_the_rest_works() {
    let whole = fs::read(Pack::path().join("templates/camp/structure.nbt")).unwrap();
    let mut server =
        Pack::new().file("templates/camp/structure.nbt", &whole[..whole.len() / 2]).start();
    assert!(server.complaints().concat().contains("templates/camp/"), "{:?}", server.complaints());
    assert!(server.begin_ruin("camp", server.at(0, 63, 0), Rotation::None).is_err());
    server.wait(seconds(1));
    assert_eq!(server.changed_blocks(), []);
    server.build("crypt", server.at(0, 63, 0));
}

#[test]
fn a_structure_from_a_newer_game_is_placed() {
    let file = structure([2, 1, 1], "bricks", &[]).to_nbt(99_999).unwrap();
    let mut server =
        Pack::new().room("new", "", "").file("templates/new/structure.nbt", file).start();
    server.build("new", server.at(0, 64, 0));
    assert_eq!(server.changed_blocks().len(), 2);
}

#[test]
fn one_check_reports_every_mistake_with_its_file_and_line() {
    let mut server = Pack::new().start();
    let mistakes = [
        ("templates/camp/template.yml", "display: Camp\nrespwan: 10m\n", 2),
        ("config.yml", "combat:\n  spawn-period-ticks: 20\nactivation-radius: 9\n", 3),
        ("templates/gate/template.yml", "display: Gate\nrespawn: 1m\nrespawn: 2m\n", 3),
        ("loottables/prize.yml", "entries:\n  - item: DIAMOND\n  - item: DAIMOND\n", 3),
    ];
    mistakes.iter().for_each(|(file, text, _)| server.folder.write(file, text).unwrap());
    let answer = server.say(CONSOLE, "/qr check");
    for (file, _, line) in mistakes {
        assert!(answer.contains(&format!("{file}:{line}")), "{file}:{line} is not in:\n{answer}");
    }
}

#[test]
fn a_broken_config_at_the_start_leaves_the_ruins_protected_and_the_file_alone() {
    let (mut server, _) = crypt_fight();
    server.folder.write("config.yml", "combat: [").unwrap();
    server.restart();
    server.tick();
    assert!(server.complaints().concat().contains("config.yml"));
    assert!(!server.mine(ADA, server.at(0, 65, 5)));
    assert_eq!(fs::read(server.folder.path().join("config.yml")).unwrap(), b"combat: [");
}

#[test]
fn marker_blocks_place_air_and_keep_the_terrain() {
    let markers = structure([2, 1, 1], "barrier", &[([1, 0, 0], "bedrock")]);
    let mut server = Pack::new().structure("marked", &markers).start();
    server.build("marked", server.at(0, 63, 0));
    assert_eq!(server.changed_blocks(), [(server.at(0, 63, 0), Block::of("air"))]);
}

#[test]
fn what_a_player_types_stays_text_and_no_message_shows_a_placeholder() {
    let (mut server, id) = crypt_fight();
    server.player_mut(ADA).op = true;
    server.clear(ADA, id);
    server.loot(ADA);
    server.loot(ADA);
    for command in
        ["help", "version", "list", "near", "info", "reward", "check", "reload", "tp 1", "remove 1"]
    {
        server.say(ADA, &format!("/qr {command}"));
    }
    let raw = server.told(ADA).find(|line| line.contains(['{', '}', '&']));
    assert_eq!(raw, None);
    let answer = server.say(ADA, "/qr spawn {template}&c");
    assert!(answer.contains("{template}&c"), "{answer}");
}
