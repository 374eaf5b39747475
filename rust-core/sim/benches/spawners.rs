//! What 10,000 spawners with nobody near add to an idle tick. Exits with 1 if it is over a tenth.
//!
//! Two servers, one with the spawners and one with none, take turns, so that whatever else the
//! machine does falls on both alike. Only the time inside the core is counted.
#![expect(clippy::print_stdout, reason = "a benchmark prints its table")]

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use quarry_sim::{CONSOLE, Options, PluginFolder, Server};

const SPAWNERS: usize = 10_000;
const PLAYERS: [usize; 2] = [0, 200];
const ROUNDS: usize = 101;
const TICKS_PER_ROUND: u32 = 400;
const GREATEST_RATIO: f64 = 1.1;
/// Spawners stand on a lattice, and players in its gaps, out of range of all four corners.
const SPACING: i32 = 128;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<ExitCode> {
    let spawners = std::env::var("QUARRY_SPAWNERS").map_or(Ok(SPAWNERS), |it| it.parse())?;
    println!("| Idle tick | No spawners | {spawners} spawners | Ratio |\n|---|---|---|---|");
    let mut within = true;
    for players in PLAYERS {
        let mut servers = [start(0, players)?, start(spawners, players)?];
        let rounds: Vec<_> = (0..ROUNDS).map(|_| servers.each_mut().map(tick_micros)).collect();
        let [none, many] = [0, 1].map(|side| median(rounds.iter().map(|it| it[side]).collect()));
        println!("| {players} players | {none:.2} µs | {many:.2} µs | {:.2} |", many / none);
        within &= many / none <= GREATEST_RATIO;
        assert_wakes(&mut servers[1]);
    }
    if within {
        return Ok(ExitCode::SUCCESS);
    }
    println!("A ratio is above {GREATEST_RATIO}.");
    Ok(ExitCode::FAILURE)
}

fn start(spawners: usize, players: usize) -> Outcome<Server> {
    let folder = PluginFolder::empty()?;
    folder.write("config.yml", "generation: { enabled: false }\nancient: { enabled: false }")?;
    let mut server = Server::new(folder, Options { view_chunks: 1, ..Options::default() });
    server.tick();
    if spawners > 0 {
        let entry = |index| {
            let (x, z) = lattice(index);
            format!("- {{ world: world, x: {x}, y: 64, z: {z}, mobs: cow, count: 5, radius: 8 }}\n")
        };
        let entries: String = (0..spawners).map(entry).collect();
        server.folder.write("spawners/all.yml", format!("spawners:\n{entries}"))?;
        server.run(CONSOLE, "/qr spawner import all");
        server.wait(Duration::from_secs(1));
    }
    server.restart();
    let listed = server.run(CONSOLE, "/qr spawner list").concat();
    assert!(spawners == 0 || listed.contains(&format!("({spawners})")), "{listed}");
    for index in 0..players {
        let (x, z) = lattice(index * 47);
        server.join(&format!("player{index}"), server.at(x + SPACING / 2, 64, z + SPACING / 2));
    }
    server.wait(Duration::from_secs(10));
    Ok(server)
}

fn lattice(index: usize) -> (i32, i32) {
    (index as i32 % 100 * SPACING, index as i32 / 100 * SPACING)
}

fn tick_micros(server: &mut Server) -> f64 {
    let before = server.cost().core_time;
    server.run_ticks(TICKS_PER_ROUND);
    (server.cost().core_time - before).as_secs_f64() * 1e6 / f64::from(TICKS_PER_ROUND)
}

/// Spawners that cost nothing because they do not work would prove nothing.
fn assert_wakes(server: &mut Server) {
    assert!(server.mobs().is_empty(), "nobody was near");
    server.join("visitor", server.at(0, 64, 0));
    server.wait(Duration::from_secs(1));
    assert_eq!(server.mobs().len(), 5);
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
