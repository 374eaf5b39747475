//! Installs a tool from conda-forge.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{executable, on_path, run};

/// `packages` are micromamba's last arguments.
pub fn install(prefix: &Path, packages: &[&str]) -> Result<()> {
    let micromamba = on_path(&executable("micromamba")).into_iter().next();
    let mut command = Command::new(micromamba.context("there is no micromamba on PATH")?);
    println!("Installing {}", prefix.display());
    command.args(["create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge"]);
    run(command.arg("--prefix").arg(prefix).args(packages))
}
