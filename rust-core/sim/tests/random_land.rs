//! Seeded runs of ruins that come and go on the same land, through crashes and a failing disk.

use quarry_sim::PluginState;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

const MOVES: usize = 50;
const BLOCKS: [&str; 3] = ["bricks", "cobblestone", "sand"];
const SIZE: [i32; 3] = [7, 3, 5];

/// Solid boxes of three kinds, and land with stocked chests around the corner of four chunks.
fn start(seed: u64, rng: &mut Pcg64) -> Server {
    let platform = *[Platform::Paper, Platform::Spigot].choose(rng).unwrap();
    let pack = BLOCKS.iter().fold(Pack::new().only("none"), |pack, block| {
        pack.structure(block, &structure(SIZE, block, &[]))
    });
    let mut server = pack.on(platform).start();
    server.options.view_chunks = 1;
    server.options.cells_per_milli = rng.random_range(5..60);
    server.options.view_delay_ticks = seed % 5;
    for (x, z) in [(-2, -2), (-1, 1), (1, -1), (2, 2)] {
        server.set_block(server.at(x, 64, z), Block::of("chest[facing=west]"));
        server.contents_mut(server.at(x, 64, z)).unwrap().push(bread(7));
    }
    server.join(ADA, server.at(0, 200, 0));
    server.save();
    server
}

fn make_a_move(server: &mut Server, rng: &mut Pcg64) {
    match rng.random_range(0..16) {
        0..=3 => {
            let (x, y, z) =
                (rng.random_range(-8..3), rng.random_range(61..66), rng.random_range(-8..3));
            let rotation = *Rotation::ALL.choose(rng).unwrap();
            _ = server.begin_ruin(BLOCKS.choose(rng).unwrap(), server.at(x, y, z), rotation);
        }
        4..=6 => {
            if let Some(anchor) = standing(server).choose(rng) {
                server.run(CONSOLE, &format!("/qr remove {}", anchor.id));
            }
        }
        7..=8 => server.move_player(ADA, server.at(*[0, 0, 20, 500].choose(rng).unwrap(), 200, 0)),
        9 => {
            let chunk = server.at(rng.random_range(-1..1), 0, rng.random_range(-1..1)).chunk();
            server.save_chunk(chunk);
        }
        10 => server.skip(minutes(20)),
        11 => server.folder.fill_disk().unwrap(),
        12..=13 => server.folder.free_disk(),
        14 => {
            server.kill_process();
            server.folder.free_disk();
            server.start();
        }
        _ => {
            server.folder.free_disk();
            [Server::restart, Server::restart_plugin, Server::drill].choose(rng).unwrap()(server);
        }
    }
}

fn standing(server: &mut Server) -> Vec<quarry_protocol::AnchorInfo> {
    server.anchors().into_iter().filter(|it| it.state != AnchorState::Recycled).collect()
}

fn play(seed: u64) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut server = start(seed, &mut rng);
    let before = server.land();
    for _ in 0..MOVES {
        make_a_move(&mut server, &mut rng);
        server.run_ticks(*[0, 1, 1, 2, 3, 8, 30].choose(&mut rng).unwrap());
        if server.plugin_state() == PluginState::Down {
            server.restart();
        }
    }
    server.folder.free_disk();
    server.walk(ADA, 0, 200, 0);
    server.wait(minutes(1));
    let mut built = before.clone();
    let ruins = standing(&mut server);
    for (ruin, pos) in ruins.iter().flat_map(|it| it.bounds.positions().map(move |pos| (it, pos))) {
        built.insert(Place { world: ruin.world, pos }, (Block::of(&ruin.template), vec![]));
    }
    server.assert_land(&built, &format!("seed {seed}, with {} standing", ruins.len()));
    ruins.iter().for_each(|ruin| server.remove(ruin.id));
    server.assert_land(&before, &format!("seed {seed}, with all removed"));
    assert_eq!((server.spilled(), server.held_chunks()), (&[][..], vec![]), "seed {seed}");
}

#[test]
fn what_stands_is_whole_and_the_land_comes_back() {
    seeds().for_each(play);
}
