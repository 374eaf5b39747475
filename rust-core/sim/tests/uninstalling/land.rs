//! What goes, what stays, and what the admin is told.

use std::fs;

use super::*;
use crate::migrating::old::{Migrating, Qinh, Ruin};

#[test]
fn nothing_happens_unless_whoever_was_told_confirms_in_time() {
    let mut server = pack().start();
    build_row(&mut server, 2);
    server.arrive(ADA);
    assert_has(&server.say(ADA, "/qr uninstall"), &["quarryruins.command.uninstall"]);
    server.player_mut(ADA).op = true;
    let warning = ["This takes down 2 ruins and 0 ancient sites", "/qr uninstall confirm"];
    assert_has(&server.say(CONSOLE, "/qr uninstall confirm"), &warning);
    assert_has(&server.say(ADA, "/qr uninstall confirm"), &warning);
    server.skip(minutes(3));
    assert_has(&server.say(ADA, "/qr uninstall confirm"), &warning);
    assert_has(&server.say(ADA, "/qr uninstall confirm everything"), &["[confirm [all]|cancel]"]);
    assert_eq!(server.standing(), 2);
    server.run(ADA, "/qr uninstall confirm");
    server.await_line(DONE);
    assert_eq!((server.standing(), server.times_told(ADA, DONE)), (0, 1));
}

#[test]
fn all_the_land_comes_back_on_both_platforms_whatever_the_config_says() {
    for platform in [Platform::Paper, Platform::Spigot] {
        let config = "generation: { enabled: false }\ncleanup: { snapshot-restore: false }";
        let mut server = pack().file("config.yml", config).on(platform).start();
        Qinh::default().build(&mut server, Ruin::of("crypt", "old_1"));
        server.migrate();
        build_row(&mut server, 12);
        server.begin_ruin("crypt", server.at(-100, 63, 0), Rotation::None).unwrap();
        server.run_ticks(6);
        server.take_all_down();
        server.assert_land(&Land::new(), "once it is done");
        assert_eq!((server.standing(), server.held_chunks().len()), (0, 0));
    }
}

#[test]
fn a_site_that_was_dug_goes_and_buries_nobody() {
    let mut server = with_site(pack());
    let site = server.sites().remove(0);
    let world = site.world;
    let at = |pos| Place { world, pos };
    server.join(ADA, at(site.surface));
    server.wait(seconds(1));
    assert!(site.finds.iter().take(3).all(|pos| server.brush(ADA, at(*pos))));
    let own = at(site.surface.offset(0, 1, 0));
    let mended = at(site.surface.offset(0, -1, 0));
    assert!(server.mine(ADA, mended) && server.put(ADA, mended, &Block::of("cobblestone")));
    server.move_player(ADA, at(site.floors[0].vault.offset(0, 1, 0)));
    server.set_block(own, Block::of("oak_planks"));
    server.wait(seconds(2));
    assert_has(&server.say(CONSOLE, "/qr uninstall"), &["1 ancient sites"]);
    server.take_all_down();
    server.wait(seconds(1));
    assert_eq!(server.land().into_keys().collect::<Vec<_>>(), [mended, own]);
    assert!(server.sites().is_empty() && server.block(server.player(ADA).state.place).is_air());

    server.run(CONSOLE, "/qr uninstall cancel");
    [mended, own].into_iter().for_each(|place| server.set_block(place, server.generated(place)));
    server.quit(ADA);
    server.restart();
    server.run(CONSOLE, "/ruin admin generate");
    server.await_line("are built. See");
    assert_eq!(server.sites()[0].id.0, site.id.0 + 1);
}

#[test]
fn a_ruin_that_players_made_theirs_stays_unless_all_are_asked_for() {
    let (mut server, home) = pack().fight("crypt");
    server.clear(ADA, home);
    let bed = server.at(3, 64, 3);
    assert!(server.put(ADA, bed, &Block::of("red_bed")));
    build_row(&mut server, 1);
    assert_has(
        &server.say(CONSOLE, "/qr uninstall"),
        &["takes down 1 ruins", "theirs stay: 1 (#1)"],
    );
    assert_has(&server.take_all_down(), &["theirs stay: 1 (#1)"]);
    assert_eq!(server.standing(), 1);
    server.run(CONSOLE, "/qr uninstall confirm all");
    server.await_line(DONE);
    assert_eq!(server.land().into_keys().collect::<Vec<_>>(), [bed]);
}

#[test]
fn a_claim_over_a_cleared_ruin_is_asked_for_afresh() {
    let (mut server, id) = pack().fight("crypt");
    server.clear(ADA, id);
    server.quit(ADA);
    server.wait(seconds(5));
    server.claim(server.main_world(), (0, 0), (3, 3));
    assert_has(&server.take_all_down(), &["theirs stay: 1 (#1)"]);
}

#[test]
fn nothing_grows_or_is_built_afterwards_until_it_is_cancelled() {
    let mut server = Pack::garden(EAGER, "").start();
    server.take_all_down();
    server
        .folder
        .write("config.yml", format!("generation: {{ director: {{ {EAGER} }} }}"))
        .unwrap();
    server.restart();
    server.visit(0, 0);
    let refusal = server.begin_ruin("hut", server.at(0, 63, 0), Rotation::None).unwrap_err();
    assert_has(&refusal, &["being uninstalled"]);
    assert_has(&server.say(CONSOLE, "/qr migrate"), &["being uninstalled"]);
    server.assert_land(&Land::new(), "with generation and the survey on");
    server.run(CONSOLE, "/qr uninstall cancel");
    server.visit(3000, 0);
    assert!(server.standing() > 0);
}

#[test]
fn what_is_owed_is_listed_and_can_still_be_collected() {
    let blueprint = "spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }
loot-chests: [{ id: hoard, x: 5, y: 1, z: 9, loot-table: prize, growth-scaled: false }]";
    let (mut server, id) =
        pack().room("hall", "reward: { clear-table: prize }", blueprint).fight("hall");
    server.clear(ADA, id);
    server.player_mut(ADA).inventory_mut().fill("dirt");
    server.loot(ADA);
    let summary = ["still owed: 2, to 1 players", "reports/uninstall.txt"];
    assert_has(&server.say(CONSOLE, "/qr uninstall"), &summary);
    assert_has(&server.take_all_down(), &summary);
    let list = fs::read_to_string(server.folder.path().join("reports/uninstall.txt")).unwrap();
    assert_has(&list, &["(ada): 3 of minecraft:diamond", "(ada): a roll of the loot table prize"]);
    server.player_mut(ADA).inventory_mut().clear();
    server.run(ADA, "/qr reward");
    server.wait(seconds(15));
    assert_eq!(server.has(ADA, "diamond"), 6);
    assert!(!server.say(CONSOLE, "/qr uninstall").contains("owed"));
}

#[test]
fn a_migrated_ruin_that_was_never_cleared_stays_if_somebody_lives_in_it() {
    let (mut server, mut qinh) = (pack().room("hall", "", "").start(), Qinh::default());
    qinh.build(&mut server, Ruin::of("hall", "home"));
    server.set_block(server.at(3, 64, 3), Block::of("furnace"));
    let home = server.land();
    qinh.build(&mut server, Ruin { origin: BlockPos::new(100, 63, 0), ..Ruin::of("hall", "void") });
    server.migrate();
    assert_has(&server.take_all_down(), &["theirs stay: 1 (#1)"]);
    server.assert_land(&home, "with the other one gone");
}
