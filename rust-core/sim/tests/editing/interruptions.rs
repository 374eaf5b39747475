//! What happens around an open draft.

use super::*;

#[test]
fn no_interruption_loses_a_change_a_setting_or_an_undo() {
    let interruptions: [fn(&mut Server); 5] = [
        |server| {
            server.quit(ADA);
            server.wait(seconds(20));
            admin(server, ADA);
        },
        Server::restart,
        Server::crash,
        Server::restart_plugin,
        Server::drill,
    ];
    for interrupt in interruptions {
        let (mut server, _) = editing(BLUEPRINT, Rotation::Quarter);
        edit(&mut server, "set mob stray\nadd 6 63 6\nadd 7 63 6\nmech new m\nadd 4 63 4");
        let before = labels(&server);
        interrupt(&mut server);
        server.wait(seconds(3));
        assert_eq!(server.times_told(ADA, "You are still editing hall"), 1);
        assert_eq!((labels(&server), server.mobs().len()), (before, 0));
        says(&mut server, "mech trigger interact", "x=4 y=0 z=6");
        edit(&mut server, "undo\nundo\nundo\nmode spawn\nadd 5 63 5");
        assert_eq!(saved(&mut server).matches("stray").count(), 2);
    }
}

#[test]
fn a_crash_at_each_tick_of_a_save_leaves_the_new_file_and_the_old_copy() {
    for ticks in 0..5 {
        let (mut server, _) = editing(BLUEPRINT, Rotation::None);
        edit(&mut server, "add 6 63 6");
        server.run(ADA, "/qr editor save");
        server.run_ticks(ticks);
        server.crash();
        let answer = server.say(ADA, "/qr editor save");
        assert!(answer.contains("Saved") || answer.contains("There is no draft"), "{answer}");
        assert_eq!(file(&server, FILE).matches("spawn1").count(), 1, "after {ticks} ticks");
        assert_eq!(file(&server, &format!("{FILE}.bak")), BLUEPRINT, "after {ticks} ticks");
    }
}

#[test]
fn a_second_admin_waits_or_takes_the_draft_over_with_its_changes() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    edit(&mut server, "add 6 63 6");
    admin(&mut server, BOB);
    for line in ["start hall", "cancel hall"] {
        assert!(server.say(BOB, &format!("/qr editor {line}")).contains("ada is editing hall"));
    }
    assert_eq!(server.player(BOB).markers().count(), 0);
    assert!(server.say(BOB, "/qr editor start hall force").contains("unsaved changes by ada"));
    assert_eq!((server.times_told(ADA, "bob has taken over"), labels(&server).len()), (1, 0));
    says(&mut server, "add 7 63 7", "There is no draft");
    server.quit(BOB);
    server.restart();
    says(&mut server, "start hall", "unsaved changes by bob");
    says(&mut server, "start crypt", "You have unsaved changes to hall");
    assert!(saved(&mut server).contains("spawn1"));
}

#[test]
fn the_draft_outlives_its_ruin_and_moves_to_another() {
    let (mut server, id) = editing(BLUEPRINT, Rotation::Half);
    edit(&mut server, "add 8 63 6");
    server.remove(id);
    assert_eq!((server.times_told(ADA, "Your draft is kept"), labels(&server).len()), (1, 0));
    says(&mut server, "add 7 63 7", "has no ruin to be shown in");
    server.walk(ADA, 105, 64, 5);
    says(&mut server, "start hall here", "is being built here");
    assert_eq!(labels(&server)[0], "102 63 4 spawn1: 1 x zombie, stage 1");
    assert_eq!(server.has(ADA, "quarryruins:editor_wand"), 1);
}

#[test]
fn no_ruin_is_built_unasked_and_one_that_no_longer_fits_is_left() {
    let (mut server, id) = editing(BLUEPRINT, Rotation::None);
    server.walk(ADA, 2000, 64, 0);
    says(&mut server, "start hall", &format!("/qr tp {id}"));
    let larger = structure([13, 6, 13], "air", &[]).to_nbt(4189).unwrap();
    server.folder.write("templates/hall/structure.nbt", larger).unwrap();
    server.say(CONSOLE, "/qr reload");
    server.walk(ADA, 5, 64, -10);
    says(&mut server, "start hall", "/qr editor start hall here");
    says(&mut server, "add 6 63 6", "has no ruin");
    assert_eq!(server.anchors().len(), 1);
}

#[test]
fn the_ruin_ignores_its_editor_but_not_a_player_and_keeps_its_progress() {
    let (mut server, id) = editing(&BLUEPRINT.replace("husk", "husk, count: 3"), Rotation::None);
    server.walk(ADA, 5, 64, 5);
    assert_eq!((server.state(id), server.count("husk")), (AnchorState::Dormant, 0));
    server.arrive(BOB);
    server.slay(BOB, "husk", 1);
    edit(&mut server, "add 6 63 6");
    assert_eq!(server.count("husk"), 2);
    server.quit(BOB);
    says(&mut server, "cancel", "is dropped");
    server.wait(seconds(3));
    assert_eq!((server.state(id), server.count("husk")), (AnchorState::Active, 2));
    assert_eq!(file(&server, FILE).matches("spawn1").count(), 0);
}

#[test]
fn markers_come_back_with_their_chunks_and_their_world_and_share_with_a_preview() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    let (before, nether) = (labels(&server), server.generate_world("other", Landscape::Flat));
    for away in [server.at(2000, 64, 0), Place { world: nether, ..server.at(5, 64, 5) }] {
        server.move_player(ADA, away);
        server.wait(seconds(1));
        assert_eq!(labels(&server).len(), 0);
        says(&mut server, "add", if away.world == nether { "in another world" } else { "outside" });
        server.walk(ADA, 5, 64, -10);
        assert_eq!(labels(&server), before);
    }
    server.say(ADA, "/qr stage start camp");
    assert_eq!(labels(&server).len(), 2);
    server.say(ADA, "/qr stage cancel");
    assert_eq!(labels(&server), before);
}

#[test]
fn the_wand_needs_room_and_the_permission() {
    let mut server = Pack::new().room("hall", "", BLUEPRINT).start();
    admin(&mut server, ADA);
    server.give(ADA, "dirt", 36 * 64);
    says(&mut server, "start hall", "Editing hall");
    assert_eq!((server.has(ADA, "dirt"), server.times_told(ADA, "wand")), (36 * 64, 0));
    server.join(BOB, server.at(5, 64, -10));
    assert!(server.give(BOB, "quarryruins:editor_wand", 1));
    assert!(!server.use_item(BOB, false));
    server.tick();
    assert_eq!(server.times_told(BOB, "You need the permission"), 1);
}
