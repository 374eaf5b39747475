//! Build, test and code generation tasks: `cargo xtask help`.

#![allow(clippy::print_stdout, reason = "the tasks report to a terminal")]

mod codegen;

use std::path::Path;

use anyhow::Result;
use clap::Parser;

/// Builds and tests QuarryRuins.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the Java protocol and the schema hash from the Rust types.
    Codegen {
        /// Write nothing, and fail if the committed files differ.
        #[arg(long)]
        check: bool,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Codegen { check: true } => codegen::check(root()),
        Task::Codegen { check: false } => codegen::write(root()),
    }
}

/// The top of the repository.
fn root() -> &'static Path {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).expect("xtask lives in rust-core/xtask")
}
