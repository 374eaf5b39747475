//! A ruin never grows on what is somebody's, and says why it did not.

use quarry_protocol::{Action, Fill};

use crate::support::*;

fn garden() -> Server {
    Pack::garden(EAGER, "layer: surface").with(|options| options.record_actions = true).start()
}

/// Some ruins grow, and none in the columns of any of these.
#[track_caller]
fn assert_grows_around(server: &mut Server, things: &[Bounds], reason: &str) {
    server.visit(0, 0);
    let ruins = server.ruins();
    assert!(!ruins.is_empty(), "nothing grew: {:#?}", server.run(CONSOLE, "/qr why hut"));
    for (ruin, thing) in ruins.iter().flat_map(|ruin| things.iter().map(move |it| (ruin, it))) {
        assert_eq!(ruin.bounds.intersection(*thing), None, "ruin {}", ruin.id);
    }
    server.assert_reason(reason);
}

fn pillar(x: i32, z: i32, side: i32) -> Bounds {
    Bounds::with_size(BlockPos::new(x, -64, z), BlockPos::new(side, 384, side))
}

#[test]
fn one_claimed_column_anywhere_in_the_footprint_refuses_it() {
    let mut server = garden();
    lattice(20).for_each(|spot| server.claim(server.main_world(), spot, spot));
    let claims: Vec<_> = lattice(20).map(|(x, z)| pillar(x, z, 1)).collect();
    assert_grows_around(&mut server, &claims, "a claim in Claims");
}

#[test]
fn one_block_of_an_unclaimed_build_refuses_it() {
    let blocks =
        [(64, "oak_planks"), (64, "torch"), (63, "farmland"), (64, "chest"), (66, "glass")];
    for (y, block) in blocks {
        let mut server = garden();
        lattice(28).for_each(|(x, z)| server.set_block(server.at(x, y, z), Block::of(block)));
        let builds: Vec<_> = lattice(28).map(|(x, z)| pillar(x, z, 1)).collect();
        assert_grows_around(&mut server, &builds, "something that was built");
    }
}

#[test]
fn a_village_house_refuses_it_though_no_block_of_it_shows() {
    let mut server = garden();
    let houses: Vec<_> = lattice(40).map(|(x, z)| BlockPos::new(x, 64, z)).collect();
    let houses: Vec<_> =
        houses.iter().map(|it| Bounds::with_size(*it, BlockPos::new(7, 5, 7))).collect();
    for house in &houses {
        server.add_house(server.here(house.min));
        house.positions().for_each(|pos| server.set_block(server.here(pos), Block::of("air")));
    }
    assert_grows_around(&mut server, &houses, "village_plains");
}

#[test]
fn the_border_refuses_it() {
    let mut server = garden();
    server.set_border(server.main_world(), 90);
    let outside =
        [(90, -200), (-490, -200), (-200, 90), (-200, -490)].map(|(x, z)| pillar(x, z, 400));
    assert_grows_around(&mut server, &outside, "border");
}

#[test]
fn a_claim_plugin_that_fails_refuses_everything_and_is_reported_once() {
    let mut server = garden();
    server.claims_fail = true;
    server.visit(0, 0);
    assert_eq!((server.changed_blocks().len(), server.complaints().len()), (0, 1));
    server.assert_reason("did not say");
    server.claims_fail = false;
    server.visit(1000, 0);
    assert_ne!(server.ruins(), []);
}

#[test]
fn a_claim_or_a_build_made_after_the_survey_stops_the_paste() {
    type Act = fn(&mut Server, Bounds);
    let acts: [(&str, Act); 3] = [
        ("a claim", |server, it| {
            server.claim(server.main_world(), (it.max.x, it.max.z), (it.max.x, it.max.z))
        }),
        ("a failing hook", |server, _| server.claims_fail = true),
        ("a chest", |server, it| server.set_block(server.here(it.max), Block::of("chest"))),
    ];
    for (name, act) in acts {
        let mut server = garden();
        server.join(ADA, server.at(0, 300, 0));
        // The first ruin to have an anchor has passed its survey, and has no block yet.
        let ruin = (0..2000).find_map(|_| {
            server.tick();
            server.anchor(AnchorId(1))
        });
        let bounds = ruin.expect("nothing grew").bounds;
        assert!(!server.actions().iter().any(|it| matches!(it, Action::WriteBlocks { .. })));
        act(&mut server, bounds);
        server.wait(seconds(5));
        assert_eq!(server.state(AnchorId(1)), AnchorState::Recycled, "{name}");
        let is_brick = |pos| server.block(server.here(pos)).name() == "minecraft:bricks";
        assert!(!bounds.positions().any(is_brick), "{name}");
    }
}

#[test]
fn on_a_cliff_it_is_refused_or_every_column_reaches_the_ground() {
    for foundation in ["", "foundation: { enabled: true, max-depth: 16 }"] {
        let pack = Pack::garden(EAGER, "").growing("hut", "layer: surface", foundation);
        let mut server = pack.with(|options| options.view_chunks = 5).start();
        // Trenches 12 wide and 10 deep, 12 apart.
        for x in (-80..96_i32).filter(|x| x.rem_euclid(24) < 12) {
            let trench = Bounds { min: BlockPos::new(x, 54, -80), max: BlockPos::new(x, 63, 95) };
            let air = Block::of("air");
            trench.positions().for_each(|pos| server.set_block(server.here(pos), air.clone()));
        }
        server.visit(0, 0);
        for hut in server.huts() {
            for pos in layer(hut, -1) {
                let mut below = (53..=pos.y).map(|y| server.fill_at(BlockPos { y, ..pos }));
                assert!(below.all(|fill| fill == Fill::Solid), "{pos} hangs, with `{foundation}`");
            }
        }
        if foundation.is_empty() {
            server.assert_reason("cliff");
        }
    }
}

#[test]
fn nothing_grows_beside_a_player() {
    let mut server = Pack::garden(
        "chunk-chance: 1, density: { max-per-region: 0, min-spacing: 20 }",
        "layer: surface",
    )
    .with(|it| it.view_chunks = 4)
    .start();
    server.join(ADA, server.at(0, 64, 0));
    server.wait(minutes(1));
    let ruins = server.ruins();
    assert!(
        !ruins.is_empty()
            && ruins.iter().all(|it| !it.bounds.grown(16).contains(BlockPos::new(0, 64, 0)))
    );
}

#[test]
fn a_crash_at_any_time_leaves_whole_ruins_and_no_orphan() {
    for (ticks, crash) in
        (4..60).step_by(3).zip(Crash::of_chunks().collect::<Vec<_>>().into_iter().cycle())
    {
        let mut server =
            Pack::garden(EAGER, "layer: surface").with(|it| it.view_chunks = 4).start();
        server.join(ADA, server.at(0, 300, 0));
        crash.after(ticks, &mut server);
        server.visit(0, 0);
        let huts = server.huts().len();
        assert_eq!(server.changed_blocks().len(), huts * 9 * 4 * 9, "tick {ticks}, {crash:?}");
        server.ruins().iter().for_each(|ruin| server.remove(ruin.id));
        server.assert_land(&Land::new(), &format!("tick {ticks}, {crash:?}"));
    }
}
