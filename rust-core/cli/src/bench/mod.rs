//! `quarry bench`: the time that the core takes on the server's thread, and its memory.
//!
//! Several sizes take turns at each measurement, so that whatever else the machine does falls on
//! all alike.

mod figures;
mod host;
mod land;
mod walkers;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use self::figures::{Figures, percentile};
use self::host::Host;
use self::land::Ruins;
use self::walkers::Walkers;
use crate::output::{complain, say};
use crate::{Exit, reported};

const STARTS: usize = 5;
/// Of each other measurement. One more comes first, to wake the ruins and warm the caches.
const ROUNDS: usize = 20;
const TICKS_A_ROUND: usize = 200;
const CHECKS_A_ROUND: usize = 5_000;
const CHANGES_A_ROUND: usize = 25;
const WOKEN_RUINS: usize = 400;

#[derive(clap::Args)]
pub struct Args {
    /// How many ruins there are. Several sizes, as in 10000,100000, take turns.
    #[arg(long, value_name = "N", default_value = "10000", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=2_000_000))]
    anchors: Vec<u32>,
    /// How many players walk: half of them up and down at a ruin, and half across the land.
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=5_000))]
    players: u32,
    /// Print one JSON object for each size.
    #[arg(long)]
    json: bool,
    /// Measure nothing: write the plugin folder and anchors.csv into a new DIR, for another host.
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

pub fn run(args: &Args) -> Exit {
    match (&args.keep, args.anchors.as_slice()) {
        (None, _) => reported(report(args)),
        (Some(folder), &[count]) => reported(Ruins::keep(folder, count as usize)),
        (Some(_), _) => {
            complain("error: --keep takes one size");
            Exit::WrongInput
        }
    }
}

fn report(args: &Args) -> Result<()> {
    if cfg!(debug_assertions) {
        complain("warning: this is a debug build, so its times are far too long");
    }
    let all = measure(&args.anchors, args.players)?;
    if args.json {
        all.iter().try_for_each(|figures| serde_json::to_string(figures).map(say))?;
    } else {
        say(figures::table(&all));
    }
    Ok(())
}

fn measure(sizes: &[u32], players: u32) -> Result<Vec<Figures>> {
    let worlds = sizes.iter().map(|count| Ruins::temporary(*count as usize));
    let worlds = worlds.collect::<Result<Vec<_>>>()?;
    let bare_bytes = Host::heap_bytes(&Ruins::temporary(0)?)?;
    let starts =
        in_turns(&mut Vec::from_iter(&worlds), STARTS, |ruins| Ok(vec![Host::start(ruins)?.1]))?;
    let bytes = worlds.iter().map(Host::heap_bytes).collect::<Result<Vec<_>>>()?;

    let woken_bytes = bytes_per_woken_anchor(bare_bytes)?;

    let crowds = |players| -> Result<Vec<_>> {
        worlds.iter().map(|ruins| Walkers::join(Host::start(ruins)?.0, players)).collect()
    };
    let ticks = in_turns(&mut crowds(players as usize)?, ROUNDS, |crowd| {
        (0..TICKS_A_ROUND).map(|_| crowd.walk()).collect()
    })?;
    let checks = in_turns(&mut crowds(players.max(1) as usize)?, ROUNDS, |crowd| {
        Ok(vec![crowd.try_to_break(CHECKS_A_ROUND)?])
    })?;
    let changes = in_turns(&mut crowds(1)?, ROUNDS, |crowd| {
        (0..CHANGES_A_ROUND).map(|_| crowd.change_state()).collect()
    })?;

    let figures = sizes.iter().enumerate().map(|(size, &anchors)| Figures {
        anchors,
        players,
        tick_p50_us: percentile(&ticks[size], 50) * 1e6,
        tick_p99_us: percentile(&ticks[size], 99) * 1e6,
        contains_ns: percentile(&checks[size], 50) * 1e9 / CHECKS_A_ROUND as f64,
        state_change_us: percentile(&changes[size], 50) * 1e6,
        startup_ms: percentile(&starts[size], 50) * 1e3,
        bytes_per_anchor: (bytes[size] - bare_bytes) as f64 / f64::from(anchors),
        bytes_per_woken_anchor: woken_bytes,
    });
    Ok(figures.map(Figures::rounded).collect())
}

/// A ruin that has been woken also keeps its fight and its parked mobs.
fn bytes_per_woken_anchor(bare_bytes: i64) -> Result<f64> {
    let ruins = Ruins::temporary(WOKEN_RUINS)?;
    let mut visitor = Walkers::join(Host::start(&ruins)?.0, 1)?;
    (0..WOKEN_RUINS).try_for_each(|ruin| visitor.visit(ruin).map(drop))?;
    drop(visitor);
    Ok((Host::heap_bytes(&ruins)? - bare_bytes) as f64 / WOKEN_RUINS as f64)
}

/// The times of each subject in rising order, without those of a first round.
fn in_turns<T>(
    subjects: &mut [T],
    rounds: usize,
    round: impl Fn(&mut T) -> Result<Vec<Duration>>,
) -> Result<Vec<Vec<Duration>>> {
    subjects.iter_mut().try_for_each(|subject| round(subject).map(drop))?;
    let mut times = vec![Vec::new(); subjects.len()];
    for _ in 0..rounds {
        for (subject, times) in subjects.iter_mut().zip(&mut times) {
            times.extend(round(subject)?);
        }
    }
    times.iter_mut().for_each(|times| times.sort_unstable());
    Ok(times)
}
