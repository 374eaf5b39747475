//! `quarry schema`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use quarry_content::{bundled, json_schemas};

use crate::output::say;
use crate::{Exit, reported};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write in. The files of a plugin folder look for them in its schemas/.
    #[arg(default_value = bundled::SCHEMA_FOLDER)]
    dir: PathBuf,
}

pub fn run(args: &Args) -> Exit {
    reported(write(args))
}

fn write(Args { dir }: &Args) -> Result<()> {
    fs::create_dir_all(dir).with_context(|| format!("cannot make the folder {}", dir.display()))?;
    for (name, text) in json_schemas() {
        let path = dir.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        say(format!("Wrote {}", path.display()));
    }
    Ok(())
}
