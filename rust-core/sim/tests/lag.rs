//! Generation loads no chunk, and its queue has a bound. `benches/lag.rs` measures the time.

use crate::support::*;

fn under_way(server: &mut Server) -> usize {
    let header = server.run(CONSOLE, "/qr why").remove(0);
    header.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn ten_thousand_new_chunks_load_no_other_and_queue_few() {
    for platform in [Platform::Paper, Platform::Spigot] {
        let mut server =
            Pack::garden("chunk-chance: 1", "").on(platform).with(|it| it.view_chunks = 0).start();
        server.join(ADA, server.at(0, 300, 0));
        // No two of a batch are neighbours, and the nearest to Ada come first.
        let mut chunks: Vec<_> = (0..10_000)
            .map(|at| server.at((at % 100 - 50) * 16, 0, (at / 100 - 50) * 16).chunk())
            .collect();
        chunks.sort_by_key(|it| (it.x & 1, it.z & 1));
        let mut longest = 0;
        server.pregenerate(&chunks, |server| {
            longest = longest.max(under_way(server));
            assert!(server.loaded_chunks().len() <= 30, "{platform:?}");
        });
        assert!((1..=512).contains(&longest), "{longest} on {platform:?}");
        server.wait(minutes(3));
        assert_eq!((server.cost().blocking_loads, under_way(&mut server)), (0, 0));
    }
}

#[test]
fn a_player_who_flies_over_spigot_causes_no_blocking_load_and_leaves_whole_ruins() {
    let pack =
        Pack::garden("chunk-chance: 10, density: { max-per-region: 0 }", "").on(Platform::Spigot);
    let mut server = pack.with(|it| (it.view_chunks, it.cells_per_milli) = (4, 300)).start();
    server.join(ADA, server.at(0, 300, 0));
    for x in (0..1600).step_by(2) {
        server.move_player(ADA, server.at(x, 300, 0));
        server.tick();
    }
    server.wait(minutes(3));
    assert_eq!((server.cost().blocking_loads, server.held_chunks()), (0, vec![]));
    (0..=1600).step_by(64).for_each(|x| server.visit(x, 0));
    let huts = server.huts().len();
    assert!(huts > 5 && server.changed_blocks().len() == huts * 9 * 4 * 9, "{huts} huts");
}
