//! Does the server thread's work grow with the number of anchors?
//!
//! Two runtimes, with 10,000 and 100,000 anchors, take turns at each measurement, so that whatever
//! else the machine does falls on both alike. That is why this is no `criterion` benchmark.

#![expect(clippy::print_stdout, reason = "the table is what a benchmark is run for")]

mod host;
mod land;

use std::process::ExitCode;
use std::time::Duration;

use self::host::Host;

const ANCHORS: [usize; 2] = [10_000, 100_000];
const PLAYERS: usize = 200;
const ROUNDS: usize = 31;
const GREATEST_RATIO: f64 = 1.5;

struct Measure {
    name: &'static str,
    players: usize,
    per_round: u32,
    once: fn(&mut Host) -> Duration,
}

const MEASURES: [Measure; 4] = [
    Measure {
        name: "Tick, 200 walking players",
        players: PLAYERS,
        per_round: 200,
        once: Host::walk,
    },
    Measure {
        name: "Protection check",
        players: PLAYERS,
        per_round: 10_000,
        once: Host::try_to_break,
    },
    Measure { name: "State change", players: 1, per_round: 100, once: Host::change_state },
    Measure {
        name: "State change, until on disk",
        players: 1,
        per_round: 100,
        once: Host::store_state,
    },
];

fn main() -> ExitCode {
    println!("| | 10,000 anchors | 100,000 anchors | Ratio |\n|---|---|---|---|");
    let mut within = true;
    for measure in &MEASURES {
        let mut hosts = ANCHORS.map(|anchors| Host::start(anchors, measure.players));
        let mut round = || {
            let mean = |host: &mut Host| {
                let total: Duration = (0..measure.per_round).map(|_| (measure.once)(host)).sum();
                total.as_secs_f64() * 1e6 / f64::from(measure.per_round)
            };
            hosts.each_mut().map(mean)
        };
        // The first round wakes the ruins and warms the caches.
        round();
        let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(|_| round()).collect();
        let [few, many] =
            [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()));
        println!("| {} | {few:.2} µs | {many:.2} µs | {:.2} |", measure.name, many / few);
        within &= many / few <= GREATEST_RATIO;
    }
    if within {
        return ExitCode::SUCCESS;
    }
    println!("A ratio is above {GREATEST_RATIO}.");
    ExitCode::FAILURE
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
