//! What generation and a huge build cost the server's thread, tick by tick.
//!
//! The core's time is measured. The host's block work is not, since the host stops it when the
//! budget is spent: the core's time is what could take a tick over. Exits with 1 if a limit is broken.
#![expect(clippy::print_stdout, reason = "a benchmark prints its table")]

use std::collections::BTreeMap;
use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use quarry_protocol::{BlockPos, Rotation};
use quarry_sim::{CONSOLE, Cost, Landscape, Options, Platform, PluginFolder, Server};
use quarry_structure::Structure;

/// The default of `performance.millis-per-tick`.
const BUDGET: Duration = Duration::from_millis(2);
const LONGEST_QUEUE: usize = 512;
const NEW_CHUNKS: i32 = 10_000;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Phase {
    ticks: Vec<Duration>,
    blocking_loads: u64,
    longest_queue: usize,
}

#[derive(Default)]
struct Table {
    phases: BTreeMap<String, Phase>,
    last: Cost,
}

impl Table {
    /// Books all that the server has done since the last call as one tick of the phase.
    fn book(&mut self, name: &str, server: &Server) -> &mut Phase {
        let (cost, phase) = (server.cost(), self.phases.entry(name.into()).or_default());
        phase.ticks.push(cost.core_time - self.last.core_time);
        phase.blocking_loads += cost.blocking_loads - self.last.blocking_loads;
        self.last = cost;
        phase
    }

    /// The same, and asks for the queue. What the question costs counts towards the next tick.
    fn book_with_queue(&mut self, name: &str, server: &mut Server) {
        let phase = self.book(name, server);
        let header = server.run(CONSOLE, "/qr why").into_iter().find(|it| it.contains("under way"));
        let queue = header.and_then(|it| it.rsplit(' ').next()?.parse().ok());
        phase.longest_queue = phase.longest_queue.max(queue.expect("/qr why gives the queue"));
    }

    fn start(&mut self, folder: PluginFolder, platform: Platform) -> Outcome<Server> {
        // The survey of sites may load chunks on Spigot, which nothing that is timed here may.
        folder.write("config.yml", "ancient: { enabled: false }")?;
        let options =
            Options { platform, landscape: Landscape::Varied, seed: 1, ..Options::default() };
        let mut server = Server::new(folder, options);
        server.tick();
        self.last = server.cost();
        Ok(server)
    }
}

fn main() -> Outcome<ExitCode> {
    let mut table = Table::default();
    for platform in [Platform::Paper, Platform::Spigot] {
        pregenerate(&mut table, platform)?;
        fly(&mut table, platform)?;
    }
    build_and_restore(&mut table)?;

    println!(
        "| Phase | Ticks | Blocking loads | Longest queue | Median | 99th percentile | Longest |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut holds = true;
    for (name, Phase { mut ticks, blocking_loads, longest_queue }) in table.phases {
        ticks.sort();
        let [median, p99, longest] =
            [50, 99, 100].map(|share| ticks[(ticks.len() * share).div_ceil(100) - 1]);
        let times = [median, p99, longest]
            .map(|it| format!("{:.3} ms", it.as_secs_f64() * 1e3))
            .join(" | ");
        println!("| {name} | {} | {blocking_loads} | {longest_queue} | {times} |", ticks.len());
        holds &= p99 <= BUDGET && blocking_loads == 0 && longest_queue <= LONGEST_QUEUE;
    }
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// With a player in the middle, or the plugin would ignore every chunk.
fn pregenerate(table: &mut Table, platform: Platform) -> Outcome {
    let mut server = table.start(PluginFolder::empty()?, platform)?;
    server.join("ada", server.at(0, 200, 0));
    let spots = (0..NEW_CHUNKS).map(|at| ((at % 100 - 50) * 16, (at / 100 - 50) * 16));
    let chunks: Vec<_> = spots.map(|(x, z)| server.at(x, 0, z).chunk()).collect();
    server.pregenerate(&chunks, |server| {
        table.book_with_queue(&format!("Pre-generator, {platform:?}"), server)
    });
    Ok(())
}

/// Four players at 30 blocks a second, each uncovering 17 chunks every 16 blocks.
fn fly(table: &mut Table, platform: Platform) -> Outcome {
    let mut server = table.start(PluginFolder::empty()?, platform)?;
    let flyers = [("a", 0), ("b", 2000), ("c", 4000), ("d", 6000)];
    flyers.iter().for_each(|(name, z)| server.join(name, server.at(0, 200, *z)));
    for tick in 0..NEW_CHUNKS / (4 * 17) * 16 * 2 / 3 {
        flyers
            .iter()
            .for_each(|(name, z)| server.move_player(name, server.at(tick * 3 / 2, 200, *z)));
        server.tick();
        table.book_with_queue(&format!("Four players flying, {platform:?}"), &mut server);
    }
    println!("{} ruins grew under the flyers on {platform:?}.", server.anchors().len());
    Ok(())
}

/// On Paper: Spigot has no way to load a chunk for an admin's command but to block.
fn build_and_restore(table: &mut Table) -> Outcome {
    let mut keep = Structure::new(BlockPos::new(128, 64, 128))?;
    keep.fill(keep.bounds(), &"bricks".parse()?);
    keep.fill(keep.bounds().grown(-4), &"air".parse()?);
    let folder = PluginFolder::empty()?;
    folder.write("templates/keep/structure.nbt", keep.to_nbt(4189)?)?;
    folder
        .write("templates/keep/template.yml", "foundation: { enabled: true, blend-radius: 4 }")?;
    let mut server = table.start(folder, Platform::Paper)?;
    let id = server.begin_ruin("keep", server.at(8, 72, 8), Rotation::Quarter)?;
    let mut work = |server: &mut Server, phase: fn(Cost) -> &'static str| {
        // Until a second passes with no chunk held.
        while (0..20).fold(false, |busy, _| {
            server.tick();
            table.book(phase(server.cost()), server);
            busy || !server.held_chunks().is_empty()
        }) {}
    };
    work(&mut server, |cost| match cost.cells_written {
        0 => "128 x 64 x 128: snapshot",
        _ => "128 x 64 x 128: paste and foundation",
    });
    let built = server.changed_blocks().len();
    server.run(CONSOLE, &format!("/qr remove {id}"));
    work(&mut server, |_| "128 x 64 x 128: restore");
    println!("The build changed {built} blocks.\n");
    if built == 0 || !server.changed_blocks().is_empty() {
        return Err("the build or its restore did not finish".into());
    }
    Ok(())
}
