//! Fills, and their undoing.

use super::*;

#[test]
fn the_last_of_many_fills_stands_and_the_land_comes_back() {
    let buttons = ["glass", "gold_block", "water"].into_iter().zip(1..);
    let buttons =
        buttons.map(|(block, x)| button(x, "", &fill([-3, -2, 4 + x], [19, 1, 8], block)));
    let (mut server, id) = hall(&buttons.collect::<Vec<_>>()).fight("hall");
    for turn in 0..60 {
        server.click(ADA, server.at(3 - turn % 3, 63, 1));
        server.tick();
    }
    server.wait(seconds(2));
    assert!(is(&server, [-3, 61, 8], "glass") && is(&server, [19, 64, 5], "glass"));
    assert!(server.held_chunks().is_empty());
    press(&mut server, 2);
    assert!(is(&server, [19, 64, 5], "glass") && is(&server, [19, 64, 6], "gold_block"));
    server.remove(id);
    server.assert_land(&Land::new(), "after the restore");
}

#[test]
fn a_fill_that_a_reload_adds_has_its_land_restored_too() {
    let (mut server, id) = hall(&[]).fight("hall");
    let added = blueprint(&[button(1, "", &fill([7, 1, 5], [9, 3, 7], "gold_block"))]);
    server.folder.write("templates/hall/blueprint.yml", added).unwrap();
    server.say(CONSOLE, "/qr reload");
    press(&mut server, 1);
    assert!(is(&server, [8, 65, 6], "gold_block"));
    server.crash();
    server.wait(seconds(3));
    assert!(is(&server, [8, 65, 6], "gold_block"));
    server.remove(id);
    server.assert_land(&Land::new(), "after the restore");
}

#[test]
fn whoever_is_filled_in_is_moved_out() {
    let (mut server, _) =
        hall(&[button(1, "", &fill([4, 1, 1], [6, 3, 3], "stone"))]).fight("hall");
    press(&mut server, 1);
    assert!(is(&server, [5, 64, 2], "stone"));
    assert!(server.block(server.player(ADA).state.place).is("air"));
}

#[test]
fn a_teleport_waits_for_the_fill_that_makes_room() {
    let actions =
        format!("{}, {{ type: teleport, x: 5, y: -5, z: 5 }}", fill([5, -5, 5], [5, -4, 5], "air"));
    let (mut server, _) = hall(&[button(1, "", &actions)]).fight("hall");
    press(&mut server, 1);
    assert_eq!(server.player(ADA).state.place, server.at(5, 58, 5));
}

#[test]
fn a_players_chest_is_spared_and_their_block_is_not_given_back() {
    let blueprint = format!(
        "spawn-points: {{ x: 3, y: 0, z: 3, mob: zombie }}\nmechanisms: {}",
        button(1, "", &fill([7, 1, 5], [8, 1, 5], "glass"))
    );
    let (mut server, id) = Pack::new().room("hall", "respawn: 10m", &blueprint).fight("hall");
    let (chest, block) = (server.at(7, 64, 5), server.at(8, 64, 5));
    assert!(
        server.put(ADA, chest, &Block::of("chest"))
            && server.put(ADA, block, &Block::of("diamond_block"))
    );
    server.contents_mut(chest).unwrap().push(bread(7));
    press(&mut server, 1);
    assert_eq!(server.contents(chest), [bread(7)]);
    assert!(server.block(block).is("glass") && server.mine(ADA, chest));
    server.clear(ADA, id);
    rearm(&mut server, id);
    assert!(server.block(block).is("air") && server.block(chest).is("air"));
}

#[test]
fn undoing_a_fill_does_not_stock_a_container_again() {
    let mut room = structure([11, 1, 11], "stone", &[([8, 0, 8], "dropper")]);
    block_entity(&mut room, [8, 0, 8], &bread(7));
    let pack = hall(&[button(1, "", &fill([8, 0, 8], [8, 0, 8], "air"))]).structure("hall", &room);
    let (mut server, id) = pack.file("templates/hall/template.yml", "respawn: 10m").fight("hall");
    assert_eq!(server.contents(server.at(8, 63, 8)), [bread(7)]);
    press(&mut server, 1);
    server.clear(ADA, id);
    rearm(&mut server, id);
    assert!(is(&server, [8, 63, 8], "dropper"));
    assert!(server.contents(server.at(8, 63, 8)).is_empty() && server.spilled().is_empty());
}

#[test]
fn what_a_paying_mechanism_opened_stays_open_where_another_fill_is_undone() {
    let gift = format!("{}, {{ type: give, item: emerald }}", fill([0, 1, 5], [0, 2, 5], "air"));
    let plain = fill([0, 2, 4], [0, 2, 6], "air");
    let seal = "{ id: seal, trigger: { type: block-break, x: 10, y: 2, z: 5 }, actions: { type: give, item: bread } }";
    let (mut server, id) =
        hall(&[button(1, "once: true", &gift), button(2, "", &plain), seal.into()]).fight("hall");
    assert!(server.mine(ADA, server.at(10, 65, 5)));
    [1, 2].into_iter().for_each(|x| press(&mut server, x));
    server.clear(ADA, id);
    rearm(&mut server, id);
    press(&mut server, 1);
    assert_eq!((server.has(ADA, "emerald"), server.has(ADA, "bread")), (1, 1));
    let open = [[0, 64, 5], [0, 65, 5], [10, 65, 5], [0, 65, 4], [0, 65, 6]];
    assert_eq!(open.map(|pos| is(&server, pos, "air")), [true, true, true, false, false]);
}

#[test]
fn a_stages_mobs_find_the_room_that_its_fill_makes() {
    let shut = at_stage(1, &fill([6, 1, 1], [9, 4, 9], "stone"));
    let (mut server, _) =
        hall(&[shut, at_stage(2, &fill([7, 1, 3], [7, 3, 3], "air"))]).fight("hall");
    server.slay(ADA, "zombie", 1);
    assert_eq!(server.mobs_of("skeleton")[0].place, server.at(7, 64, 3));
}
