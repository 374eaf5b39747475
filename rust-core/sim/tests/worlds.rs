//! Worlds are independent, and may come late, go, or be made again.

use crate::support::*;

fn second_world(server: &mut Server) -> impl Fn(i32, i32, i32) -> Place + use<> {
    let world = server.create_world("mines", 0..=255);
    move |x, y, z| Place { world, pos: BlockPos::new(x, y, z) }
}

#[test]
fn the_same_coordinates_in_three_worlds_are_three_ruins() {
    let (mut server, first) = crypt_fight();
    let (mines, deep) = (second_world(&mut server), server.create_world("deep", -512..=511));
    let second = server.build("crypt", mines(0, 63, 0));
    let third = server.build("crypt", Place { world: deep, ..mines(0, 63, 0) });
    server.clear(ADA, first);
    assert_eq!([second, third].map(|id| server.state(id)), [AnchorState::Dormant; 2]);
    server.move_player(ADA, mines(5, 64, 2));
    server.wait(seconds(3));
    assert_eq!(
        [second, third].map(|id| server.state(id)),
        [AnchorState::Active, AnchorState::Dormant]
    );
    assert!(!server.mine(ADA, mines(0, 65, 5)));
    server.remove(first);
    assert_eq!(server.changed_blocks().len(), 2 * 401);
}

#[test]
fn each_world_has_its_own_heights() {
    let mut server = Pack::new().start();
    let (mines, deep) = (second_world(&mut server), server.create_world("deep", -512..=511));
    for y in [-1, 251] {
        assert!(server.begin_ruin("crypt", mines(0, y, 0), Rotation::None).is_err());
    }
    for y in [-512, 506] {
        let corner = Place { world: deep, ..mines(0, y, 0) };
        let id = server.build("crypt", corner);
        server.join(ADA, Place { pos: corner.pos.offset(5, 1, 2), ..corner });
        server.clear(ADA, id);
        server.remove(id);
        server.quit(ADA);
    }
    assert_eq!(server.changed_blocks(), []);
}

#[test]
fn records_wait_for_a_world_that_loads_late() {
    let mut server = Pack::new().start();
    let mines = second_world(&mut server);
    let id = server.build("crypt", mines(0, 63, 0));
    server.join(ADA, mines(5, 64, 2));
    server.wait(seconds(3));
    server.slay(ADA, "zombie", 2);
    server.move_player(ADA, server.at(5, 64, 2));
    server.unload_world(mines(0, 0, 0).world);
    for _ in 0..2 {
        server.wait(seconds(70));
        server.restart();
    }
    server.player_mut(ADA).op = true;
    for command in ["list".into(), "near".into(), format!("info {id}"), format!("tp {id}")] {
        assert_ne!(server.say(ADA, &format!("/qr {command}")), "");
    }
    server.load_world(mines(0, 0, 0).world);
    server.move_player(ADA, mines(5, 64, 2));
    server.wait(seconds(3));
    assert_eq!((server.count("zombie"), server.count("skeleton")), (1, 2));
}

#[test]
fn a_fight_whose_world_unloads_for_a_moment_gets_its_mobs_back() {
    let mut server = Pack::new().start();
    let mines = second_world(&mut server);
    server.build("crypt", mines(0, 63, 0));
    server.join(ADA, mines(5, 64, 2));
    server.wait(seconds(3));
    server.move_player(ADA, server.at(5, 64, 2));
    server.unload_world(mines(0, 0, 0).world);
    server.load_world(mines(0, 0, 0).world);
    server.move_player(ADA, mines(5, 64, 2));
    server.wait(seconds(6));
    assert_eq!(server.mobs().len(), 5);
}

#[test]
fn a_job_waits_for_a_world_that_unloads_at_any_tick() {
    for platform in [Platform::Paper, Platform::Spigot] {
        for (ticks, absence_ticks) in (0..24).flat_map(|ticks| [(ticks, 0), (ticks, 30)]) {
            let mut server =
                Pack::new().only("camp").on(platform).with(|it| it.cells_per_milli = 100).start();
            let corner = second_world(&mut server)(10, 63, 0);
            let id = server.begin_ruin("camp", corner, Rotation::None).unwrap();
            server.run_ticks(ticks);
            server.unload_world(corner.world);
            server.run_ticks(absence_ticks);
            server.load_world(corner.world);
            let when = format!("{platform:?}, gone after {ticks} ticks for {absence_ticks}");
            assert!(server.finish_work(id), "{when}");
            assert_eq!(server.changed_blocks().len(), 400, "{when}");
            server.remove(id);
            assert_eq!((server.changed_blocks(), server.held_chunks()), (vec![], vec![]), "{when}");
        }
    }
}

#[test]
fn a_world_made_again_under_its_name_gets_no_old_snapshot() {
    let mut server = Pack::new().start();
    let old = second_world(&mut server);
    server.set_block(old(2, 63, 2), Block::of("gold_block"));
    let id = server.build("crypt", old(0, 63, 0));
    let new = second_world(&mut server);
    server.join(ADA, new(5, 64, 2));
    server.wait(seconds(3));
    assert_eq!((server.mobs().len(), server.anchor_at(new(5, 64, 2))), (0, None));
    server.say(CONSOLE, &format!("/qr remove {id}"));
    server.restart();
    server.wait(seconds(10));
    assert_eq!(server.changed_blocks(), []);
    server.build("crypt", new(0, 63, 0));
}
