//! Builds the native library and lays it out as the jar holds it.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::cargo;
use crate::root;

/// Cargo's arguments for the library and nothing else.
pub const ALONE: &str = "--package quarry-jni";

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    Debug,
    Release,
}

/// Builds `targets`, which include the library. Returns the argument that makes Gradle pack it.
pub fn stage(profile: Profile, targets: &str) -> Result<String> {
    let (cargo_profile, folder) = match profile {
        Profile::Debug => ("dev", "target/natives/debug"),
        Profile::Release => ("release", "target/natives/release"),
    };
    let name = format!("{DLL_PREFIX}quarry_jni{DLL_SUFFIX}");
    let built = build(&format!("build {targets} --profile {cargo_profile}"), &name)?;
    let staged = root().join(folder).join(platform());
    fs::create_dir_all(&staged)
        .and_then(|()| fs::copy(&built, staged.join(name)))
        .with_context(|| format!("cannot copy {} to {}", built.display(), staged.display()))?;
    Ok(format!("-Pnatives={folder}"))
}

/// The library's folder in the jar. `Platform.java` works out the same name on the server.
pub fn platform() -> String {
    let libc = match OS {
        "linux" if cfg!(target_env = "musl") => "-musl",
        "linux" => "-gnu",
        _ => "",
    };
    format!("{OS}-{ARCH}{libc}")
}

/// Asks Cargo where the file went, since its settings can move the target folder.
fn build(words: &str, name: &str) -> Result<PathBuf> {
    let mut command = cargo(words);
    command.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    let output = command.output().context("cannot start cargo")?;
    ensure!(output.status.success(), "`cargo {words}` failed ({})", output.status);
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .find(|file| file.ends_with(Path::new(name)))
        .with_context(|| format!("`cargo {words}` built no {name}"))
}
