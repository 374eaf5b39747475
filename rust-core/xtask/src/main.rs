//! Build, test and code generation tasks: `cargo xtask help`.

#![allow(clippy::print_stdout, clippy::print_stderr, reason = "the tasks report to a terminal")]

mod bench;
mod codegen;
mod conda;
mod dist;
mod files;
mod gradle;
mod jdk;
mod native;
mod process;
mod smoke;
mod suite;
mod transcript;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::gradle::Gradle;
use crate::native::Profile;
use crate::process::{cargo, run};

/// Builds and tests QuarryRuins.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Play a whole ruin on the simulated server. Needs no Java.
    Demo,
    /// Run the formatters' checks, the linters, and the Rust and Java tests.
    Test {
        /// Require the tests against Paper's API, and download it if the local Maven repository
        /// lacks it.
        #[arg(long)]
        paper: bool,
    },
    /// Build the plugin's jar, into dist/.
    Dist {
        /// Pack the libraries of all five systems, and not only that of this one.
        #[arg(long)]
        all_targets: bool,
    },
    /// Measure the plugin through JNI, beside two plain-Java baselines. Needs an idle machine.
    Bench(bench::Args),
    /// Start a real server with the jar, and spawn and remove a ruin from its console.
    Smoke(smoke::Args),
    /// Format the Rust and Java sources.
    Format,
    /// Write the Java protocol and the schema hash from the Rust types.
    Codegen {
        /// Write nothing, and fail if the committed files differ.
        #[arg(long)]
        check: bool,
    },
    /// Build the debug library, then run Gradle with these arguments.
    Gradle {
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Demo => run(&mut cargo("run --package quarry-cli --bin quarry -- demo")),
        Task::Test { paper } => suite::run(paper),
        Task::Dist { all_targets: false } => dist::for_this_system(),
        Task::Dist { all_targets: true } => dist::for_all_systems(),
        Task::Bench(args) => bench::run(&args),
        Task::Smoke(args) => smoke::run(&args),
        Task::Format => {
            run(&mut cargo("fmt --all"))?;
            run(Gradle::find()?.once().arg("format"))
        }
        Task::Codegen { check: true } => codegen::check(root()),
        Task::Codegen { check: false } => codegen::write(root()),
        Task::Gradle { args } => {
            let gradle = Gradle::find()?;
            let natives = native::stage(Profile::Debug, native::ALONE)?;
            codegen::write_samples(root())?;
            run(gradle.command().arg(natives).args(args))
        }
    }
}

/// The top of the repository.
fn root() -> &'static Path {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).expect("xtask lives in rust-core/xtask")
}
