//! `cargo xtask test`. A failing step does not stop the rest, so one run shows every fault.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::gradle::Gradle;
use crate::native::{self, Profile};
use crate::process::{self, cargo};
use crate::transcript::Transcript;
use crate::{codegen, root};

/// Links the benchmarks too, and gives the dependencies the features that they have in the tests,
/// so that nothing is compiled twice.
const LIBRARIES_AND_BENCHMARKS: &str = "--workspace --lib --benches";

pub fn run(paper: bool) -> Result<()> {
    // First, so that a missing tool is known before minutes of compiling.
    let gradle = Gradle::find()?;
    let mut transcript = Transcript::default();
    let steps = [
        step("rustfmt", || process::run(&mut cargo("fmt --all --check"))),
        step("codegen drift", || codegen::check(root())),
        step("clippy", || {
            process::run(&mut cargo("clippy --workspace --all-targets -- --deny warnings"))
        }),
        step("Rust tests", || {
            follow(cargo("test --workspace --no-fail-fast -- --show-output"), &mut transcript)
        }),
        step("native library, benchmarks' build, Java checks and tests", || {
            let natives = native::stage(Profile::Debug, LIBRARIES_AND_BENCHMARKS)?;
            codegen::write_samples(root())?;
            let mut command = gradle.once();
            command.args([&natives, "--continue", "check"]).args(paper.then_some("-Ppaper"));
            follow(command, &mut transcript)
        }),
    ];

    println!("\n== Summary");
    for (name, outcome) in &steps {
        match outcome {
            Ok(()) => println!("ok      {name}"),
            Err(error) => println!("FAILED  {name}: {error:#}"),
        }
    }
    for line in transcript.summary() {
        println!("{line}");
    }
    let failed = steps.iter().filter(|(_, outcome)| outcome.is_err()).count();
    ensure!(failed == 0, "{failed} of {} steps failed", steps.len());
    Ok(())
}

fn step(name: &str, work: impl FnOnce() -> Result<()>) -> (&str, Result<()>) {
    println!("\n== {name}");
    (name, work())
}

fn follow(command: Command, transcript: &mut Transcript) -> Result<()> {
    process::stream(command, |line| {
        if transcript.read(line) {
            println!("{line}");
        }
    })
}
