//! `quarry soak`.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::{fs, io, panic, thread};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quarry_sim::Flaw;
use quarry_sim::soak::{self, Coverage, Failure};

use crate::Exit;
use crate::output::{complain, counted, say};

/// Beside the scripts, which name it as their `content`.
const PACK: &str = "soak-pack";
const PROGRESS_EVERY: u64 = 500;

#[derive(clap::Args)]
pub struct Args {
    /// The first game's seed. Each further game takes the next.
    #[arg(long, default_value_t = 0, allow_negative_numbers = true, value_parser = seed)]
    seed: u64,
    /// How many games to play.
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Where the script of a failure is written.
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// How many failures to shrink. The others are written at full length.
    #[arg(long, value_name = "N", default_value_t = 3)]
    shrink: usize,
    /// Make the simulated server misbehave, to see a checker fail.
    #[arg(long, value_parser = flaw())]
    flaw: Option<Flaw>,
}

pub fn run(args: &Args) -> Exit {
    // The games make the core panic on purpose. Any other panic is in its failure's message.
    panic::set_hook(Box::new(|_| {}));
    match play_all(args).and_then(|(coverage, failures)| report(args, &coverage, failures)) {
        Ok(exit) => exit,
        Err(error) => {
            complain(format!("error: cannot write the soak's files: {error}"));
            Exit::WrongInput
        }
    }
}

fn play_all(args: &Args) -> io::Result<(Coverage, Vec<(u64, Failure)>)> {
    let (next, (sender, runs)) = (&AtomicU64::new(0), mpsc::channel());
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let sender = sender.clone();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut seeds =
                indices.take_while(|it| *it < args.runs).map(|it| args.seed.wrapping_add(it));
            scope.spawn(move || {
                seeds.all(|seed| sender.send((seed, soak::play(seed, args.flaw))).is_ok())
            });
        }
        drop(sender);
        let (mut coverage, mut failures) = (Coverage::default(), Vec::new());
        for (played, (seed, run)) in (1_u64..).zip(runs) {
            let run = run?;
            coverage.merge(&run.coverage);
            failures.extend(run.failure.map(|failure| (seed, failure)));
            if played.is_multiple_of(PROGRESS_EVERY) {
                complain(format!("{played} of {} played, {} failed", args.runs, failures.len()));
            }
        }
        failures.sort_by_key(|(seed, _)| *seed);
        Ok((coverage, failures))
    })
}

fn report(args: &Args, coverage: &Coverage, failures: Vec<(u64, Failure)>) -> io::Result<Exit> {
    for (subject, counts) in coverage.by_subject() {
        let counts: Vec<_> = counts.iter().map(|(what, count)| format!("{count} {what}")).collect();
        say(format!("{subject:<10} {}", counts.join(", ")));
    }
    let failed = failures.len();
    for (index, (seed, mut failure)) in failures.into_iter().enumerate() {
        if index < args.shrink {
            failure.shrink()?;
        }
        say(format!("seed {seed} failed: {}", failure.finding));
        let file = write(&args.out, seed, &failure)?;
        say(format!(
            "    quarry play {}    # {}",
            file.display(),
            counted(failure.steps(), "step")
        ));
    }
    let runs = counted(args.runs as usize, "run");
    say(format!("{runs} from seed {}, {}", args.seed, counted(failed, "failure")));
    Ok(if failed == 0 { Exit::Passed } else { Exit::Failed })
}

fn write(folder: &Path, seed: u64, failure: &Failure) -> io::Result<PathBuf> {
    let file = folder.join(format!("soak-{seed}.play"));
    soak::write_pack(&folder.join(PACK))?;
    fs::write(&file, failure.script(PACK))?;
    Ok(file)
}

/// Minecraft's seeds are signed, so one of those is taken too.
fn seed(text: &str) -> Result<u64, std::num::ParseIntError> {
    text.parse().or_else(|_| text.parse().map(i64::cast_unsigned))
}

fn flaw() -> impl TypedValueParser<Value = Flaw> {
    PossibleValuesParser::new(Flaw::NAMED.map(|(name, _)| name)).map(|name| {
        let named = Flaw::NAMED.into_iter().find(|(known, _)| *known == name);
        named.expect("the parser offers only these").1
    })
}
