//! Do the mechanisms of dormant ruins cost anything in a tick?
//!
//! Two servers have the same ruins, one with mechanisms and one without. Each ruin has been awake,
//! and lies in a loaded chunk. The servers take turns, so that whatever else the machine does falls
//! on both alike. Exits with 1 if the mechanisms add more than a tenth.
#![expect(clippy::print_stdout, reason = "a benchmark prints its table")]

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use quarry_protocol::{AnchorState, BlockPos, Rotation};
use quarry_sim::{Options, PluginFolder, Server};
use quarry_structure::Structure;

/// `QUARRY_RUINS` sets another number.
const RUINS: i32 = 2000;
const ACROSS: i32 = 45;
const SPACING: i32 = 3;
const PLAYERS: i32 = 20;
const ROUNDS: usize = 41;
const TICKS_A_ROUND: u32 = 200;
const GREATEST_RATIO: f64 = 1.1;
/// Out of every ruin's reach, and over their chunks.
const SKY_Y: i32 = 300;

const CONFIG: &str = "generation: { enabled: false }\nancient: { enabled: false }\n\
                      combat: { activation-radius: 200 }\nmechanisms: { scan-radius: 200 }";
const TRIGGERS: [&str; 6] = [
    "type: INTERACT, x: 0, y: 0, z: 0",
    "type: BLOCK_BREAK, x: 0, y: 0, z: 0",
    "type: REDSTONE, x: 0, y: 0, z: 0",
    "type: REGION_ENTER, from: { x: 0, y: 1, z: 0 }, to: { x: 1, y: 2, z: 1 }",
    "type: TIMER, interval: 1",
    "type: STAGE, stage: 1",
];

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<ExitCode> {
    let ruins = std::env::var("QUARRY_RUINS").map_or(Ok(RUINS), |it| it.parse())?;
    let mut servers = [start(ruins, &[])?, start(ruins, &TRIGGERS)?];
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        servers.iter_mut().zip(&mut rounds).for_each(|(server, times)| times.push(round(server)));
    }
    let [plain, rigged] = rounds.map(|mut times| {
        times.sort_unstable();
        times[ROUNDS / 2].as_secs_f64() * 1e6
    });
    println!("| | No mechanisms | Six each | Ratio |\n|---|---|---|---|");
    let ratio = rigged / plain;
    println!("| Tick, {ruins} dormant ruins | {plain:.2} µs | {rigged:.2} µs | {ratio:.2} |");
    if ratio <= GREATEST_RATIO {
        return Ok(ExitCode::SUCCESS);
    }
    println!("The ratio is above {GREATEST_RATIO}.");
    Ok(ExitCode::FAILURE)
}

fn start(ruins: i32, triggers: &[&str]) -> Outcome<Server> {
    let mut server = Server::new(folder(triggers)?, Options::default());
    server.tick();
    (0..PLAYERS).for_each(|nth| server.join(&name(nth), server.at(nth, SKY_Y, 0)));
    for nth in 0..ruins {
        let [x, z] = [nth % ACROSS, nth / ACROSS % ACROSS].map(|it| (it - ACROSS / 2) * SPACING);
        let corner = server.at(x, 63 - nth / (ACROSS * ACROSS) * SPACING, z);
        server.begin_ruin("slab", corner, Rotation::None)?;
    }
    while server.anchors().iter().filter(|it| !it.under_work).count() < ruins as usize {
        server.run_ticks(100);
    }
    server.join("visitor", server.at(0, 100, 0));
    server.wait(Duration::from_secs(3));
    let fired = server.told("visitor").filter(|line| *line == "fired").count();
    assert!(fired >= ruins as usize * triggers.len().min(1), "the mechanisms work");
    server.quit("visitor");
    server.wait(Duration::from_secs(5));
    assert!(server.anchors().iter().all(|it| it.state == AnchorState::Dormant));
    server.forget();
    Ok(server)
}

fn folder(triggers: &[&str]) -> Outcome<PluginFolder> {
    let mut slab = Structure::new(BlockPos::new(2, 1, 2))?;
    slab.fill(slab.bounds(), &"bricks".parse()?);
    let mechanisms = triggers.iter().map(|trigger| {
        format!(
            "{{ trigger: {{ {trigger} }}, radius: 200, actions: {{ type: MESSAGE, text: fired }} }}"
        )
    });
    let blueprint = format!("mechanisms: [{}]", mechanisms.collect::<Vec<_>>().join(", "));
    let folder = PluginFolder::empty()?;
    folder.write("config.yml", CONFIG)?;
    folder.write("templates/slab/structure.nbt", slab.to_nbt(4189)?)?;
    folder.write("templates/slab/template.yml", "session: { cleanup-on-empty: 1s }")?;
    folder.write("templates/slab/blueprint.yml", blueprint)?;
    Ok(folder)
}

/// The core's mean time in a tick in which every player takes a step.
fn round(server: &mut Server) -> Duration {
    let before = server.cost().core_time;
    for tick in 0..TICKS_A_ROUND {
        for nth in 0..PLAYERS {
            server.move_player(&name(nth), server.at(nth, SKY_Y, (tick % 2) as i32));
        }
        server.tick();
    }
    (server.cost().core_time - before) / TICKS_A_ROUND
}

fn name(nth: i32) -> String {
    format!("flier{nth}")
}
