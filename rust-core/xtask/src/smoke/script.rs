//! What is typed at the server's console, and what must come of it.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::console::Console;

/// The ruin's plot and an untouched one.
const LOAD_PLOTS: &str = "forceload add 0 0 103 39";
/// The server compares at most 32,768 blocks.
const COMPARE_PLOTS: &str = "execute if blocks 0 -4 0 39 15 39 64 -4 0 all";
const RETRY_PAUSE: Duration = Duration::from_millis(200);

/// Returns the ruin's id.
pub fn spawn(mut console: Console) -> Result<u64> {
    boot(&mut console)?;
    ensure!(plots_are_alike(&mut console)?, "the world is not flat");
    let answer = console.ask("qr spawn kiln 8 -1 8 world 0", &[" as ruin #"])?;
    let id = answer.rsplit_once('#').and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    let id: u64 = id.with_context(|| format!("there is no id in `{answer}`"))?;
    console.expect(&[&format!("Ruin #{id} is built")])?;
    ensure!(!plots_are_alike(&mut console)?, "the ruin is said to be built, but no block changed");
    console.stop()?;
    Ok(id)
}

pub fn remove(mut console: Console, id: u64) -> Result<()> {
    boot(&mut console)?;
    let answer = console.ask(&format!("qr info {id}"), &["(kiln)", "There is no ruin"])?;
    ensure!(answer.contains("(kiln)"), "the ruin is forgotten");
    ensure!(!plots_are_alike(&mut console)?, "the ruin's blocks are gone");
    console.ask(&format!("qr remove {id}"), &[&format!("land of ruin #{id} is restored")])?;
    ensure!(plots_are_alike(&mut console)?, "the land is said to be restored, but it differs");
    console.stop()
}

fn boot(console: &mut Console) -> Result<()> {
    console.expect(&["Done ("])?;
    console.ask("qr version", &[concat!("QuarryRuins ", env!("CARGO_PKG_VERSION"), " on ")])?;
    console.send(LOAD_PLOTS)
}

/// The server's own word on the blocks, which it gives once their chunks have loaded.
fn plots_are_alike(console: &mut Console) -> Result<bool> {
    let started = Instant::now();
    while started.elapsed() < console.patience() {
        let answer = console.ask(COMPARE_PLOTS, &["Test passed", "Test failed", "not loaded"])?;
        if !answer.contains("not loaded") {
            return Ok(answer.contains("Test passed"));
        }
        thread::sleep(RETRY_PAUSE);
    }
    bail!("the chunks never loaded")
}
