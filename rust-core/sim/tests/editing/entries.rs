//! Spawn points, chests, cores and stages.

use fastnbt::nbt;
use quarry_structure::block_entity_file;

use super::*;

#[test]
fn each_rotation_gives_the_same_file_and_marks_the_blocks_that_were_named() {
    let size = BlockPos::new(7, 4, 12);
    let mut yard = structure([7, 4, 12], "air", &[([1, 1, 9], "chest")]);
    yard.fill(yard.bounds().floor(), &"stone".parse().unwrap());
    for rotation in Rotation::ALL {
        let mut server = Pack::new().structure("hall", &yard).start();
        server.build_turned("hall", server.at(0, 63, 0), rotation);
        admin(&mut server, ADA);
        let at = |x, y, z| rotation.turn(BlockPos::new(x, y, z), size).offset(0, 63, 0);
        let (point, chest, core) = (at(2, 0, 10), at(1, 1, 9), at(5, 1, 1));
        says(&mut server, "start hall", "shown in ruin");
        edit(
            &mut server,
            &format!(
                "set mob HUSK\nset count 2\nadd {point}\nmode chest\nadd {chest}\nmode core\nadd {core}"
            ),
        );
        let mut wanted = [
            format!("{point} spawn1: 2 x husk, stage 1"),
            format!("{chest} chest1: loot prize, unlock cleared"),
            format!("{core} core1: takes a keystone"),
        ];
        wanted.sort();
        assert_eq!(labels(&server), wanted);
        let text = saved(&mut server);
        let wanted = "
spawn-points:
  - { id: spawn1, x: 2, y: 0, z: 10, mob: husk, count: 2, stage: 1 }

loot-chests:
  - { id: chest1, x: 1, y: 1, z: 9, loot-table: prize, unlock-stage: cleared }

cores:
  - { x: 5, y: 1, z: 1 }
";
        assert!(text.ends_with(wanted), "{rotation:?}:\n{text}");
    }
}

#[test]
fn a_later_stage_makes_the_stages_and_they_play() {
    let (mut server, id) = editing(BLUEPRINT, Rotation::Half);
    edit(
        &mut server,
        "set stage 2\nset mob skeleton\nset count 3\nadd 5 63 5
        stage 2 name &6The Last: \"Stand\" #2\nstage 2 kills SKELETON 2",
    );
    says(&mut server, "remove stage1", "Only the last stage");
    saved(&mut server);
    server.walk(ADA, 5, 64, 3);
    assert_eq!((server.count("husk"), server.count("skeleton")), (1, 0));
    server.slay(ADA, "husk", 1);
    assert!(server.times_told(ADA, "The Last: \"Stand\" #2") > 0);
    server.slay(ADA, "skeleton", 2);
    assert_eq!(server.state(id), AnchorState::Cleared);
}

#[test]
fn every_kind_of_change_is_undone_and_redone() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    let changes = "add 5 63 5\nedit guard name 遗迹 é\nmove guard 4 63 4\nedit spawn1 stage 3
        stage 1 name One\nremove stage3\nremove spawn1\nmech new m\nmech trigger stage 1\nmech discard";
    let list = |server: &mut Server| (server.run(ADA, "/qr editor list"), labels(server));
    let mut states = vec![list(&mut server)];
    for change in changes.lines() {
        edit(&mut server, change);
        states.push(list(&mut server));
    }
    for state in states.iter().rev().skip(1) {
        edit(&mut server, "undo");
        assert_eq!(&list(&mut server), state);
    }
    says(&mut server, "undo", "nothing to undo");
    for state in &states[1..] {
        edit(&mut server, "redo");
        assert_eq!(&list(&mut server), state);
    }
    edit(&mut server, "undo\nmode spawn\nadd 6 63 6");
    says(&mut server, "redo", "nothing to redo");
}

#[test]
fn what_the_editor_does_not_edit_stays_as_it_was_written() {
    let others = "
# The gate.
boss-gate:
  required-kills: 1   # just one
  boss: { id: chief, x: 5, y: 0, z: 7, mob: vindicator }
variants: [{ id: v, x: 0, y: 0, z: 0, options: [camp] }]
spawn-commands:
  - { x: 1, y: 1, z: 1, command: 'say <ruin> is here' }
";
    let (mut server, _) = editing(&format!("{BLUEPRINT}{others}"), Rotation::Quarter);
    edit(&mut server, "edit guard count 4");
    says(&mut server, "stage 1", "has a boss gate");
    says(&mut server, "remove chief", "the editor does not change");
    let changed = BLUEPRINT.replace("bow } }", "bow }, count: 4 }");
    assert_eq!(saved(&mut server), format!("{changed}{others}"));
}

#[test]
fn a_marker_sign_is_shown_and_never_copied_but_can_be_replaced() {
    let mut yard = structure([7, 4, 7], "air", &[]);
    yard.fill(yard.bounds().floor(), &"stone".parse().unwrap());
    for (x, mob) in [(1, "husk"), (5, "stray")] {
        let (pos, sign) = (BlockPos::new(x, 1, 3), "oak_sign".parse().unwrap());
        let data =
            nbt!({ "id": "minecraft:sign", "front_text": { "messages": ["[mob]", mob, "2", ""] } });
        yard.set(pos, &sign);
        yard.set_block_entity(pos, block_entity_file(&sign, data, 4325).unwrap());
    }
    let mut server = Pack::new().structure("hall", &yard).start();
    server.build("hall", server.at(0, 63, 0));
    admin(&mut server, ADA);
    says(&mut server, "start hall", "shown in ruin");
    says(&mut server, "remove husk@1,0,3", "comes from a marker sign");
    edit(&mut server, "add 5 63 3");
    let wanted =
        ["1 63 3 husk@1,0,3: 2 x husk, stage 1", "5 63 3 stray@5,0,3: 1 x zombie, stage 1"];
    assert_eq!(labels(&server), wanted);
    assert!(!saved(&mut server).contains("husk"));
    server.wait(seconds(3));
    assert_eq!(["husk", "stray", "zombie"].map(|mob| server.count(mob)), [2, 0, 1]);
}

#[test]
fn a_ruin_with_a_variant_beside_it_counts_from_its_main_structure() {
    let blueprint = "variants: [{ id: v, x: -20, y: -2, z: 0, options: [camp] }]\n";
    let mut server = Pack::new().room("hall", "", blueprint).start();
    admin(&mut server, ADA);
    says(&mut server, "start hall here", "is being built here");
    server.wait(seconds(2));
    let ruin = server.anchors().pop().unwrap().bounds;
    let chests = server.blocks_in(server.main_world(), ruin, "chest");
    let chest = chests.iter().map(|it| it.pos).max().unwrap();
    server.restart();
    says(&mut server, "start hall", "shown in ruin");
    edit(&mut server, &format!("mode chest\nadd {chest}"));
    assert!(saved(&mut server).contains("x: 5, y: 1, z: 9"));
    assert_eq!(server.times_told(ADA, "try the changes on a new one"), 1);
}

#[test]
fn an_entry_of_a_procedural_ruin_is_marked_where_the_ruin_has_it() {
    let own = "spawn-points: [{ id: own, x: 3, y: 2, z: 3, mob: witch }]\n";
    for variants in ["", "variants: [{ id: v, x: -20, y: -2, z: 0, options: [camp] }]"] {
        let pack = Pack::new()
            .file("templates/hall/template.yml", "structure: { builder: crypt }")
            .file(FILE, format!("{own}{variants}"));
        let mut server = pack.start();
        server.build_turned("hall", server.at(0, 50, 0), Rotation::Quarter);
        admin(&mut server, ADA);
        says(&mut server, "start hall", "shown in ruin");
        // In any other place the ruin's own would be shown too, as a fixed entry.
        let labels = labels(&server);
        assert_eq!(labels.iter().filter(|it| it.contains("own:")).count(), 1, "{labels:?}");
        assert!(labels.len() > 3, "{labels:?}");
    }
}

#[test]
fn a_chest_keeps_its_id_when_it_moves_and_no_new_one_gets_an_old_id() {
    let chests = "loot-chests:
  - { x: 5, y: 1, z: 9, loot-table: prize }
  - { id: chest2, x: 2, y: 1, z: 2, loot-table: prize }
";
    let (mut server, _) = editing(chests, Rotation::None);
    edit(&mut server, "move chest1 4 64 4\nremove chest2\nmode chest\nadd 6 64 6");
    let text = saved(&mut server);
    assert!(text.contains("id: \"chest@5,1,9\"") && text.contains("id: chest3"), "{text}");
}

#[test]
fn a_new_chest_does_not_get_the_id_of_one_that_paid_and_was_removed_in_an_earlier_draft() {
    let chest = "loot-chests: [{ id: chest1, x: 5, y: 1, z: 9, loot-table: prize }]\n";
    let (mut server, _) = editing(chest, Rotation::None);
    server.join("bob", server.at(5, 64, 8));
    server.run_ticks(40);
    server.click("bob", server.at(5, 64, 9));
    server.run_ticks(20);
    edit(&mut server, "remove chest1");
    saved(&mut server);
    says(&mut server, "start hall", "shown in ruin");
    edit(&mut server, "mode chest\nadd 6 64 6");
    let text = saved(&mut server);
    assert!(text.contains("id: chest2"), "{text}");
}

#[test]
fn bad_input_is_explained_and_changes_nothing() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    edit(&mut server, "set mob husk\nset stage none");
    for (line, wanted) in [
        ("add 11 63 5", "outside the ruin. Choose a block from 0 62 0 to 10 68 10"),
        ("add 3 63 3", "guard is there already"),
        ("add 1 2", "Usage: /qr editor add"),
        ("set mob zombi", "Did you mean zombie?"),
        ("set count 65", "from 1 to 64"),
        ("set loot prise", "Did you mean prize?"),
        ("set unlock never", "is not one of: cleared"),
        ("set colour red", "is not one of: mob, count"),
        ("set mob", "Usage: /qr editor set"),
        ("mode chets", "Did you mean chest?"),
        ("edit gaurd count 2", "Did you mean guard?"),
        ("edit guard loot prize", "is not"),
        ("remove", "There is no entry at"),
        ("stage 0", "from 1 to 16"),
        ("stage 1 kills husk", "Usage: /qr editor stage"),
        ("list 2", "from 1 to 1"),
        ("save now", "is not one of: anyway, overwrite"),
    ] {
        says(&mut server, line, wanted);
    }
    says(&mut server, "save", "Nothing was changed");
    says(&mut server, "add", "There is no draft");
    assert_eq!(
        (file(&server, FILE), file(&server, &format!("{FILE}.bak"))),
        (BLUEPRINT.into(), String::new())
    );
}

#[test]
fn completion_knows_the_draft() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    for (typed, wanted) in [
        ("remove g", "guard"),
        ("edit guard cou", "count"),
        ("set loot p", "prize"),
        ("mech action tel", "teleport"),
        ("mech action sound v", "volume="),
        ("cancel ", "hall"),
    ] {
        assert_eq!(server.complete(ADA, &format!("/qr editor {typed}")), [wanted]);
    }
}
