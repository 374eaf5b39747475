//! Finds Zig, which compiles SQLite and links for every system, and `cargo-zigbuild`, which drives
//! it: on `PATH`, else installed under `target/` from their makers' Python packages.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{executable, on_path, run};
use crate::root;

const ZIGBUILD_VERSION: &str = "0.24.1";
const ZIG_VERSION: &str = "0.15.2";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// The path of `cargo-zigbuild`. It finds Zig once its own folder is first on `PATH`.
pub fn find() -> Result<PathBuf> {
    let name = executable("cargo-zigbuild");
    let has_zig = !on_path(&executable("zig")).is_empty();
    if let Some(found) = on_path(&name).into_iter().next().filter(|_| has_zig) {
        return Ok(found);
    }
    let installed = folder().join(PROGRAMS).join(name);
    if !installed.is_file() {
        install(&folder()).with_context(|| {
            format!(
                "found no cargo-zigbuild and zig, and could not install them. Put cargo-zigbuild \
                 {ZIGBUILD_VERSION} and Zig {ZIG_VERSION} on PATH, or Python 3 with venv and pip"
            )
        })?;
    }
    Ok(installed)
}

/// Keeps what Zig compiles for itself out of the user's home.
pub fn cache() -> PathBuf {
    folder().join("cache")
}

fn folder() -> PathBuf {
    root().join("target").join(format!("zigbuild-{ZIGBUILD_VERSION}"))
}

fn install(folder: &Path) -> Result<()> {
    println!("Installing {}", folder.display());
    run(Command::new(PYTHON).args(["-m", "venv"]).arg(folder))?;
    let mut pip = Command::new(folder.join(PROGRAMS).join(executable("pip")));
    pip.args(["install", "--quiet", "--only-binary", ":all:"]);
    run(pip
        .args([format!("cargo-zigbuild=={ZIGBUILD_VERSION}"), format!("ziglang=={ZIG_VERSION}")]))
}
