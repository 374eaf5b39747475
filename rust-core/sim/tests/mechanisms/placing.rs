//! Mechanisms in ruins that are turned, made of parts, or a realm.

use super::*;

#[test]
fn triggers_fills_and_facings_turn_with_the_ruin() {
    let actions = format!(
        "{}, {{ type: teleport, x: 2, y: 1, z: 7, yaw: 0 }}",
        fill([1, 1, 4], [2, 1, 4], "oak_stairs[facing=north]")
    );
    for (rotation, facing) in Rotation::ALL.into_iter().zip(["north", "east", "south", "west"]) {
        let mut server = hall(&[button(2, "", &actions)]).start();
        let corner = server.at(0, 63, 0);
        server.build_turned("hall", corner, rotation);
        let turned = |x, y, z| {
            let pos = rotation.turn(BlockPos::new(x, y, z), BlockPos::new(11, 6, 11));
            Place { pos: corner.pos + pos, ..corner }
        };
        server.arrive(ADA);
        server.click(ADA, turned(2, 0, 1));
        server.wait(seconds(1));
        let stairs = format!("minecraft:oak_stairs[facing={facing}]");
        assert_eq!([1, 2].map(|x| server.block(turned(x, 1, 4)).state() == stairs), [true; 2]);
        assert_eq!(server.player(ADA).state.place, turned(2, 1, 7));
        assert_eq!(server.player(ADA).facing.yaw as u32, rotation.degrees());
    }
}

#[test]
fn each_variant_has_its_own_mechanisms_which_are_stored_with_the_ruin() {
    let altar = "spawn-commands: { x: 0, y: 0, z: 0, command: 'altar <x> <z>' }\n\
                 mechanisms: { id: alms, once: true, trigger: { type: interact, x: 0, y: 0, z: 0 }, \
                 actions: { type: give, item: emerald, name: Alms } }";
    let slots =
        "variants: [{ x: 2, y: 1, z: 6, options: altar }, { x: 8, y: 1, z: 6, options: altar }]";
    let pack = Pack::new()
        .room("hall", "", &format!("{FIGHT}{slots}"))
        .structure("altar", &structure([1, 1, 1], "gold_block", &[]))
        .file("templates/altar/blueprint.yml", altar);
    let (mut server, _) = pack.fight("hall");
    assert_eq!(commands(&server), ["altar 2 6", "altar 8 6"]);
    server.folder.write("templates/altar/blueprint.yml", "# Nothing.").unwrap();
    server.restart();
    server.wait(seconds(3));
    for x in [2, 8, 2] {
        server.click(ADA, server.at(x, 64, 6));
    }
    server.wait(seconds(1));
    assert_eq!(server.has(ADA, "emerald"), 2);
}

#[test]
fn a_realm_opens_every_stages_doors_and_pays_nothing_for_them() {
    let door = format!(
        "{}, {{ type: give, item: emerald, target: all }}",
        fill([0, 1, 5], [0, 2, 5], "air")
    );
    let blueprint = format!("{}\ncores: {{ x: 8, y: 1, z: 8 }}", blueprint(&[at_stage(2, &door)]));
    let (mut server, _) = Pack::new().room("hall", "", &blueprint).fight("hall");
    assert!(is(&server, [8, 64, 8], "lodestone"));
    server.say(CONSOLE, "/qr keystone give 1 ada");
    assert!(server.hold_where(ADA, |item| item.mark.is_some()));
    server.click(ADA, server.at(8, 64, 8));
    server.wait(seconds(3));
    assert!(is(&server, [0, 64, 5], "air"));
    // A restart ends the realm.
    server.restart();
    server.wait(seconds(3));
    assert!(!is(&server, [0, 64, 5], "air"));
    assert_eq!(server.has(ADA, "emerald"), 0);
    server.slay(ADA, "zombie", 1);
    assert!(is(&server, [0, 64, 5], "air"));
    assert_eq!(server.has(ADA, "emerald"), 1);
}
