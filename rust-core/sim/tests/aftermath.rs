//! What time, players and admins do to a ruin between one visit and the next.

use std::ops::RangeInclusive;

use AnchorState::{Active, Cleared, Recycled};

use quarry_protocol::Action;

use crate::support::*;

const TWO_POINTS: &str = "
spawn-points: [{ id: a, x: 1, y: 0, z: 1, mob: ZOMBIE }, { id: b, x: 9, y: 0, z: 9, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 2 } }] }
loot-chests: [{ id: c, x: 5, y: 1, z: 9, loot-table: prize, unlock-stage: cleared }]";

fn cleared(template: &str) -> (Server, AnchorId) {
    let (mut server, id) = Pack::new().room("hall", template, TWO_POINTS).fight("hall");
    server.clear(ADA, id);
    (server, id)
}

fn dig(server: &mut Server, x: RangeInclusive<i32>) {
    let pit =
        Bounds { min: BlockPos::new(*x.start(), 45, -8), max: BlockPos::new(*x.end(), 68, 18) };
    pit.positions().for_each(|pos| server.set_block(server.here(pos), Block::of("air")));
}

fn come_back_after_the_respawn(server: &mut Server) {
    server.walk(ADA, 200, 64, 5);
    server.wait(minutes(2));
    server.walk(ADA, 30, 64, 5);
    server.wait(seconds(3));
}

#[test]
fn mobs_whose_floor_was_dug_away_use_another_point() {
    let (mut server, id) = cleared("respawn: 1m");
    dig(&mut server, -8..=7);
    come_back_after_the_respawn(&mut server);
    assert_eq!((server.state(id), server.count("zombie")), (Active, 2));
}

#[test]
fn a_ruin_with_no_floor_left_is_not_locked_again_and_pays_nothing() {
    let (mut server, id) = cleared("respawn: 1m\nreward: { repeat: true, clear-table: prize }");
    dig(&mut server, -8..=18);
    come_back_after_the_respawn(&mut server);
    assert_eq!((server.state(id), server.count("zombie")), (Cleared, 0));
    assert_eq!(server.times_told(ADA, "earned a reward"), 1);
}

#[test]
fn a_sleeping_ruin_that_nobody_fought_takes_the_whole_new_blueprint() {
    let points =
        |mob| format!("spawn-points: [{{ id: a, x: 3, y: 0, z: 3, mob: {mob}, count: 2 }}]");
    let (mut server, id) = Pack::new().room("hall", "", &points("ZOMBIE")).fight("hall");
    server.walk(ADA, 200, 64, 5);
    server.wait(minutes(2));
    server.folder.write("templates/hall/blueprint.yml", points("HUSK")).unwrap();
    server.restart();
    server.walk(ADA, 5, 64, 2);
    server.wait(seconds(1));
    assert_eq!((server.state(id), server.count("husk")), (Active, 2));
}

#[test]
fn a_waterlogged_chest_is_still_a_home() {
    let (mut server, id) = cleared("respawn: 1m");
    let spot = server.at(2, 64, 6);
    assert!(server.put(ADA, spot, &Block::of("chest")));
    // A real server reports the bucket, and the chest stays.
    assert!(server.put(ADA, spot, &Block::of("water")));
    server.set_block(spot, Block::of("chest[waterlogged=true]"));
    server.wait(minutes(1));
    come_back_after_the_respawn(&mut server);
    assert_eq!(server.state(id), Cleared);
}

#[test]
fn a_ruin_that_is_overdue_fades_as_soon_as_its_home_is_gone() {
    let (mut server, id) = cleared("");
    let spot = server.at(2, 64, 6);
    assert!(server.put(ADA, spot, &Block::of("barrel")));
    server.walk(ADA, 100, 64, 5);
    server.skip(minutes(25 * 60));
    server.wait(seconds(5));
    assert_eq!(server.state(id), Cleared);
    assert!(server.mine(ADA, spot));
    server.wait(seconds(5));
    assert_eq!(server.state(id), Recycled);
}

#[test]
fn a_player_on_a_ruin_in_the_sky_is_set_down_when_it_goes() {
    for online in [true, false] {
        let mut server = Pack::new().room("hall", "", "").start();
        let id = server.build("hall", server.at(0, 120, 0));
        let on_the_floor = server.at(5, 121, 2);
        server.join(ADA, on_the_floor);
        if !online {
            server.quit(ADA);
        }
        server.remove(id);
        if !online {
            server.join(ADA, on_the_floor);
        }
        server.wait(seconds(1));
        assert_eq!(server.player(ADA).state.place, server.at(5, 64, 2), "online: {online}");
    }
}

#[test]
fn a_claim_made_while_the_server_was_down_stops_a_ruin_that_was_about_to_be_written() {
    let several_chunks = structure([40, 4, 40], "bricks", &[]);
    let pack = Pack::garden(EAGER, "")
        .structure("hut", &several_chunks)
        .file("templates/hut/template.yml", "generation: { profile: hut }");
    let mut server = pack.with(|options| options.record_actions = true).start();
    server.join(ADA, server.at(0, 300, 0));
    let is_write = |action: &Action| matches!(action, Action::WriteBlocks { .. });
    while !server.actions().iter().any(is_write) {
        assert!(server.ticks() < 2000, "nothing grew: {}", server.say(CONSOLE, "/qr why hut"));
        server.tick();
    }
    let unfinished: Vec<_> = server.anchors().into_iter().filter(|it| it.under_work).collect();
    assert_ne!(unfinished, []);
    server.kill_process();
    server.claim(server.main_world(), (-1000, -1000), (1000, 1000));
    server.start();
    server.visit(0, 0);
    assert!(unfinished.iter().all(|ruin| server.state(ruin.id) == Recycled));
    assert_eq!(server.changed_blocks().len(), 0);
}
