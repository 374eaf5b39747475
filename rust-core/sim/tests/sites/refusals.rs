//! Land that is somebody's, or will not hold a site, is left as it is, and the survey says why.

use super::*;

#[track_caller]
fn assert_refused(reason: &str, prepare: impl FnOnce(&mut Server)) {
    let mut server = idle(AT_SPAWN);
    prepare(&mut server);
    let before = server.land();
    assert_eq!(server.generate(), []);
    assert!(server.console().contains(reason), "{reason} is not in\n{}", server.console());
    server.assert_land(&before, reason);
}

fn set(server: &mut Server, [x, y, z]: [i32; 3], block: &str) {
    server.set_block(server.at(x, y, z), Block::of(block));
}

#[test]
fn the_same_chunk_is_taken_when_nothing_is_in_the_way() {
    let mut server = idle(AT_SPAWN);
    let site = server.generate().remove(0);
    server.assert_whole(&site);
    assert!(server.changed_blocks().iter().all(|(place, _)| site.bounds.contains(place.pos)));
}

#[test]
fn a_claim_and_the_border_refuse_it_before_any_chunk_is_loaded() {
    assert_refused("a claim in Claims", |server| {
        server.claim(server.main_world(), (15, 15), (40, 40))
    });
    assert_refused("the world border", |server| server.set_border(server.main_world(), 12));
    let mut server = pack(AT_SPAWN, "enabled: false").on(Platform::Spigot).start();
    server.set_border(server.main_world(), 12);
    server.generate();
    assert_eq!(server.cost().blocking_loads, 0);
}

#[test]
fn a_build_refuses_it_on_the_ground_in_a_cellar_or_in_the_shafts_way() {
    for y in [64, 80, 58] {
        assert_refused("something that was built", |server| set(server, [14, y, 2], "oak_planks"));
    }
    assert_refused("something that was built", |server| {
        for [x, z] in [[8, 3], [3, 8], [13, 8], [8, 13]] {
            set(server, [x, 20, z], "chest");
        }
    });
}

#[test]
fn so_does_a_ruin_a_structure_of_the_game_or_a_player() {
    assert_refused("a ruin", |server| _ = server.build("crypt", server.at(12, 100, 12)));
    assert_refused("stronghold", |server| {
        let piece = Bounds::with_size(BlockPos::new(15, 10, 15), BlockPos::new(7, 5, 7));
        server.add_structure(server.main_world(), "stronghold", &[piece]);
    });
    assert_refused("a player too close", |server| server.arrive(ADA));
}

#[test]
fn so_does_land_where_players_have_spent_hours() {
    let mut server = idle(&format!("{AT_SPAWN}, inhabited: 10s"));
    server.join(ADA, server.at(40, 64, 40));
    server.wait(seconds(15));
    server.quit(ADA);
    server.restart();
    assert_eq!(server.generate(), []);
    assert!(server.console().contains("ancient.register.inhabited"));
}

#[test]
fn a_cave_moves_the_chambers_down_until_there_is_no_room() {
    let mut server = idle(AT_SPAWN);
    set(&mut server, [2, -5, 2], "air");
    set(&mut server, [14, -20, 14], "lava");
    let tops: Vec<_> = server.generate()[0].floors.iter().map(|it| it.room.max.y).collect();
    assert_eq!(tops, [-6, -21, -30, -39]);
    assert_refused("too little solid rock", |server| {
        for y in [-8, -16, -24, -32] {
            set(server, [8, y, 8], "water");
        }
    });
}

#[test]
fn a_cliff_or_lava_refuses_it() {
    assert_refused("a cliff", |server| (64..75).for_each(|y| set(server, [1, y, 1], "stone")));
    assert_refused("lava", |server| set(server, [1, 63, 1], "lava"));
}

#[test]
fn a_find_over_a_hollow_is_refused_and_counted() {
    let mut server = idle(AT_SPAWN);
    for pos in Bounds::with_size(BlockPos::new(0, 62, 0), BlockPos::new(16, 1, 16)).positions() {
        server.set_block(server.here(pos), Block::of("air"));
    }
    let site = server.generate().remove(0);
    server.assert_whole(&site);
    let list = server.run(CONSOLE, "/ruin admin list").concat();
    assert!(list.contains("32 finds") && !list.contains(" 0 refused"), "{list}");
}

#[test]
fn no_ruin_is_put_on_a_site() {
    let mut server = pack(AT_SPAWN, "").start();
    server.survey();
    let before = server.land();
    server.say(CONSOLE, "/qr spawn crypt 4 64 4");
    assert_eq!(server.anchors(), []);
    server.assert_land(&before, "after the refusal");
}
