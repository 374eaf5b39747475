//! `cargo xtask bench`: makes the worlds with `quarry bench`, and hands them to JMH.

use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::gradle::Gradle;
use crate::native::{self, Profile};
use crate::process::{self, cargo};
use crate::{codegen, files, root};

/// Where the Gradle task looks for them.
const WORLDS: &str = "target/bench-worlds";
const ANCHORS: [&str; 2] = ["1000", "100000"];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Only show that it all runs. The figures are too rough to quote.
    #[arg(long)]
    quick: bool,
    /// Measure this jar, which was built from these sources, and build no library.
    #[arg(long)]
    jar: Option<PathBuf>,
    /// Make the worlds with this `quarry`, and build none.
    #[arg(long)]
    quarry: Option<PathBuf>,
    /// JMH's own arguments, such as `Second -p plugin=QUARRY -prof stack`.
    #[arg(last = true)]
    jmh: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let gradle = Gradle::find()?;
    codegen::check(root())?;
    let subject = match &args.jar {
        Some(jar) => {
            ensure!(jar.is_file(), "there is no {}", jar.display());
            format!("-Pjar={}", path::absolute(jar)?.display())
        }
        None => native::stage(Profile::Dist, native::ALONE)?,
    };

    files::empty(&root().join(WORLDS))?;
    for anchors in ANCHORS {
        let built_here = || cargo("run --package quarry-cli --");
        let mut quarry = args.quarry.as_ref().map_or_else(built_here, Command::new);
        quarry.args(["bench", "--anchors", anchors, "--keep"]);
        process::run(quarry.arg(root().join(WORLDS).join(anchors)))?;
    }

    let mut command = gradle.once();
    command.args([&subject, "--quiet", "jmh"]).args(args.quick.then_some("-Pquick"));
    process::run(command.arg(format!("-PjmhArgs={}", args.jmh.join(" "))))
}
