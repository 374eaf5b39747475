//! What migrating 10,000 of QinhRuins' anchors costs the server's thread, tick by tick.
//!
//! Each has a snapshot, two claimed chests and a looted container, and 200 players are online. A
//! number as the argument takes that many instead.
//!
//! The simulated server does the same work in the same tick of every play, and the machine stalls
//! at random. So a play with a tick over the budget is repeated, and if that tick is over again it
//! exits with 1.
#![expect(clippy::print_stdout, reason = "a benchmark prints its table")]

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use quarry_protocol::{BlockPos, Uuid};
use quarry_sim::{CONSOLE, Options, PluginFolder, Server};
use quarry_structure::Structure;

/// The default of `performance.millis-per-tick`.
const BUDGET: Duration = Duration::from_millis(2);
const SIZE: BlockPos = BlockPos::new(20, 10, 20);
const PLAYERS: i32 = 200;
const EXPLORERS: i32 = 1000;

const BLUEPRINT: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE, count: 3 }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 3 } }] }
loot-chests: [{ id: hoard, x: 5, y: 1, z: 9, loot-table: default, unlock-stage: 2 }]";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<ExitCode> {
    let anchors = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(10_000);
    let slow = play(anchors)?;
    if slow.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    println!("Ticks {slow:?} were over the budget, so it is played again.");
    let again = &slow & &play(anchors)?;
    println!("Over the budget both times: {again:?}");
    Ok(if again.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints a table, and returns the numbers of the ticks that were over the budget.
fn play(anchors: i32) -> Outcome<BTreeSet<u64>> {
    let folder = PluginFolder::empty()?;
    folder.write("config.yml", "generation: { enabled: false }\nancient: { enabled: false }")?;
    write_template(&folder)?;
    write_state(&folder, anchors)?;
    let mut server = Server::new(folder, Options { view_chunks: 2, ..Options::default() });
    (0..PLAYERS).for_each(|nth| server.join(&format!("p{nth}"), server.at(nth * 100, 64, -300)));
    server.run_ticks(100);

    println!("| Run | Ticks | Seconds of work | Median | 99th percentile | Longest |");
    println!("|---|---|---|---|---|---|");
    let mut slow = BTreeSet::new();
    for (name, command) in [("Dry run", "/qr migrate"), ("Migration", "/qr migrate confirm")] {
        slow.append(&mut measure(&mut server, name, command)?);
    }
    server.restart();
    server.tick();
    if server.anchors().len() != anchors as usize {
        return Err("not every anchor was brought over".into());
    }
    Ok(slow)
}

/// Prints a row, and returns the slow ticks. The command counts towards the first.
fn measure(server: &mut Server, name: &str, command: &str) -> Outcome<BTreeSet<u64>> {
    let (started, seen, mut last) =
        (Instant::now(), server.journal().len(), server.cost().core_time);
    let (mut ticks, mut slow) = (Vec::new(), BTreeSet::new());
    server.run(CONSOLE, command);
    while !server.journal()[seen..].iter().any(|line| line.text.contains("The whole list")) {
        if ticks.len() > 1_000_000 {
            return Err("the run does not end".into());
        }
        server.tick();
        let took = server.cost().core_time - last;
        ticks.push(took);
        slow.extend((took > BUDGET).then_some(server.ticks()));
        last = server.cost().core_time;
    }
    ticks.sort();
    let times = [50, 99, 100].map(|share| ticks[(ticks.len() * share).div_ceil(100) - 1]);
    let shown = times.map(|it| format!("{:.3} ms", it.as_secs_f64() * 1e3)).join(" | ");
    println!("| {name} | {} | {:.1} | {shown} |", ticks.len(), started.elapsed().as_secs_f64());
    Ok(slow)
}

fn write_template(folder: &PluginFolder) -> Outcome {
    let mut keep = Structure::new(SIZE)?;
    keep.fill(keep.bounds(), &"bricks".parse()?);
    keep.fill(keep.bounds().grown(-1), &"air".parse()?);
    keep.set(BlockPos::new(2, 1, 2), &"barrel".parse()?);
    let write = |file: &str, bytes: &[u8]| {
        folder.write(&format!("../QinhRuins/templates/keep/{file}"), bytes)
    };
    write("structure.nbt", &keep.to_nbt(4189)?)?;
    write("template.yml", b"loot: { container-table: default }")?;
    Ok(write("blueprint.yml", BLUEPRINT.as_bytes())?)
}

fn write_state(folder: &PluginFolder, count: i32) -> Outcome {
    let mut land = Structure::new(SIZE)?;
    land.fill(land.bounds(), &"air".parse()?);
    land.fill(land.bounds().floor(), &"grass_block".parse()?);
    let snapshot = land.to_nbt(4189)?;
    let player = |nth: i32| Uuid::from_u128((nth % EXPLORERS) as u128 + 1);
    let [mut anchors, mut vessels, mut claims, mut codex] =
        ["anchors:\n", "vessels:\n", "claims:\n", "template-discoveries:\n"].map(String::from);
    for nth in 0..count {
        let (x, z) = (nth % 100 * 300, nth / 100 * 300);
        let state = if nth % 3 == 0 { "CLEARED" } else { "DORMANT" };
        writeln!(
            anchors,
            "  keep_{nth:08x}:\n    template: keep\n    location: world,{x}.0,63.0,{z}.0,0.0,0.0"
        )?;
        writeln!(
            anchors,
            "    state: {state}\n    rotation: NONE\n    width: 20\n    height: 10\n    depth: 20"
        )?;
        writeln!(
            vessels,
            "  '{nth}':\n    key: {}|keep_{nth:08x}|world:{}:64:{}",
            player(nth),
            x + 2,
            z + 2
        )?;
        folder.write(&format!("../QinhRuins/snapshots/keep_{nth:08x}.nbt"), &snapshot)?;
    }
    for who in 0..EXPLORERS.min(count) {
        writeln!(codex, "  {}:\n  - keep", player(who))?;
        writeln!(claims, "  {}:", player(who))?;
        for nth in (who % (EXPLORERS / 2)..count).step_by(EXPLORERS as usize / 2) {
            writeln!(claims, "  - keep_{nth:08x}|hoard")?;
        }
    }
    let files = [
        ("anchors", anchors),
        ("vessels", vessels),
        ("loot_claims", claims),
        ("discoveries", codex),
    ];
    for (name, text) in files {
        folder.write(&format!("../QinhRuins/{name}.yml"), text)?;
    }
    Ok(())
}
