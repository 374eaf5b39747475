//! Building: within the budget, over chunks that are not loaded, and around whoever stands there.

use quarry_protocol::{Action, Fill};
use quarry_structure::Structure;

use crate::support::*;

#[test]
fn a_huge_ruin_is_built_and_removed_a_few_chunks_at_a_time() {
    // Every cell of the box is read and written, though few are set: a full file is slow to make.
    let mut keep = Structure::new(BlockPos::new(128, 64, 128)).unwrap();
    let bricks = "bricks".parse().unwrap();
    keep.bounds().positions().step_by(127).for_each(|pos| keep.set(pos, &bricks));
    let mut server =
        Pack::new().structure("keep", &keep).with(|it| it.cells_per_milli = 20_000).start();
    let id = server.begin_ruin("keep", server.at(8, 40, 8), Rotation::None).unwrap();
    let work = |server: &mut Server| {
        for _ in 0..2000 {
            server.tick();
            assert!(server.loaded_chunks().len() <= 16, "{} chunks", server.loaded_chunks().len());
        }
        assert!(!server.anchor(id).unwrap().under_work);
        assert_eq!(server.loaded_chunks(), []);
    };
    work(&mut server);
    assert_eq!(server.changed_blocks().len(), (128 * 64 * 128_usize).div_ceil(127));
    server.run(CONSOLE, &format!("/qr remove {id}"));
    work(&mut server);
    assert_eq!(server.changed_blocks().len(), 0);
}

#[test]
fn the_budget_comes_from_the_config_and_follows_a_reload() {
    let pack = Pack::new().file("config.yml", "performance: { millis-per-tick: 5 }");
    let mut server = pack.with(|options| options.record_actions = true).start();
    server.folder.write("config.yml", "").unwrap();
    server.say(CONSOLE, "/qr reload");
    let budgets = server.actions().iter().filter_map(|action| match action {
        Action::SetBudget { micros_per_tick } => Some(*micros_per_tick),
        _ => None,
    });
    assert_eq!(budgets.collect::<Vec<_>>(), [5000, 2000]);
}

#[test]
fn spigot_never_loads_two_chunks_in_one_tick() {
    let floor = structure([64, 1, 64], "bricks", &[]);
    let pack = Pack::new().structure("floor", &floor).on(Platform::Spigot);
    let mut server = pack.with(|options| options.record_actions = true).start();
    let id = server.begin_ruin("floor", server.at(0, 63, 0), Rotation::None).unwrap();
    for _ in 0..400 {
        let known = server.actions().len();
        server.tick();
        let actions = server.actions()[known..].iter();
        assert!(
            actions.filter(|it| matches!(it, Action::HoldChunk { blocking: true, .. })).count()
                <= 1
        );
    }
    assert_eq!(server.changed_blocks().len(), 64 * 64);
    server.remove(id);
    assert_eq!((server.changed_blocks().len(), server.held_chunks().len()), (0, 0));
}

#[test]
fn the_footprint_is_locked_while_it_is_built_and_restored() {
    let mut server = Pack::new().with(|options| options.cells_per_milli = 20).start();
    server.join(ADA, server.at(100, 64, 5));
    server.tick();
    let id = server.begin_ruin("camp", server.at(0, 63, 0), Rotation::None).unwrap();
    for command in ["/qr version".into(), format!("/qr remove {id}")] {
        server.run(CONSOLE, &command);
        // The host hears of a new box with the actions of this tick, before anything is read.
        server.tick();
        assert!(server.anchor(id).unwrap().under_work);
        while server.anchor(id).unwrap().under_work {
            assert!(
                !server.put(ADA, server.at(5, 66, 5), &Block::of("tnt")),
                "tick {}",
                server.ticks()
            );
            server.tick();
        }
        assert!(server.mine(ADA, server.at(0, 63, 5)));
    }
}

#[test]
fn nothing_spawns_in_a_ruin_that_is_half_built() {
    let mut server = Pack::new().with(|options| options.cells_per_milli = 4).start();
    server.join(ADA, server.at(20, 64, 5));
    let id = server.begin_ruin("crypt", server.at(0, 63, 0), Rotation::None).unwrap();
    while server.anchor(id).unwrap().under_work {
        assert_eq!(server.mobs(), []);
        server.tick();
    }
    server.wait(seconds(3));
    assert_eq!(server.mobs().len(), 5);
}

#[test]
fn a_build_buries_nobody() {
    let rock = structure([30, 12, 30], "bricks", &[]);
    let mut server = Pack::new().structure("rock", &rock).start();
    for (name, x) in [(ADA, 15), (BOB, 16), ("edge", 0)] {
        server.join(name, server.at(x, 64, 15));
    }
    server.spawn_wild("cow", server.at(8, 64, 8));
    server.build("rock", server.at(0, 63, 0));
    server.wait(seconds(2));
    let bodies = server.players().iter().map(|it| it.body()).chain([server.mobs()[0].body()]);
    for pos in bodies.flat_map(Bounds::positions) {
        assert_eq!(server.block(server.at(pos.x, pos.y, pos.z)).fill(), Fill::Open, "at {pos}");
    }
}

#[test]
fn many_ruins_that_share_chunks_are_built_and_removed_at_once() {
    let mut server = Pack::new().start();
    let corners = (0..16).map(|index| (index % 4 * 11 - 20, index / 4 * 11 - 20));
    let ids: Vec<_> = corners
        .map(|(x, z)| server.begin_ruin("camp", server.at(x, 63, z), Rotation::None).unwrap())
        .collect();
    assert!(ids.iter().all(|id| server.finish_work(*id)));
    assert_eq!(server.changed_blocks().len(), 16 * (2 * 121 + 4 * 40 - 2));
    ids.iter().for_each(|id| drop(server.run(CONSOLE, &format!("/qr remove {id}"))));
    assert!(ids.iter().all(|id| server.finish_work(*id)));
    assert_eq!(server.changed_blocks(), []);
}

#[test]
fn a_ruin_that_would_overlap_another_or_leave_the_world_is_refused() {
    let mut server = Pack::new().start();
    server.build("crypt", server.at(0, 63, 0));
    let land = server.land();
    for (x, y, z) in [(10, 68, 10), (-10, 58, -10), (50, 315, 0), (50, -65, 0), (29_999_995, 63, 0)]
    {
        assert!(
            server.begin_ruin("camp", server.at(x, y, z), Rotation::None).is_err(),
            "{x} {y} {z}"
        );
    }
    server.wait(seconds(2));
    server.assert_land(&land, "after the refusals");
    for (x, y, z) in [(11, 63, 0), (0, 69, 0), (50, 314, 0), (50, -64, 0), (-29_999_000, 63, 0)] {
        server.build("camp", server.at(x, y, z));
    }
}

#[test]
fn a_build_goes_on_after_a_restart_at_any_tick() {
    let start = || Pack::new().with(|options| options.cells_per_milli = 100).start();
    let mut whole = start();
    whole.build("crypt", whole.at(10, 63, 0));
    // Twice as long, since the questions that `build` asks each tick hurry a job along.
    for ticks in 0..whole.ticks() as u32 * 2 {
        let mut server = start();
        let id = server.begin_ruin("crypt", server.at(10, 63, 0), Rotation::None).unwrap();
        server.run_ticks(ticks);
        server.restart();
        assert!(server.finish_work(id));
        server.assert_land(&whole.land(), &format!("with a restart after {ticks} ticks"));
    }
}
