//! Builds the library for all five systems.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::target::{GLIBC, MACOS, System, TARGETS, Target};
use super::zig;
use crate::process::{artifacts, executable, like_cargo, output, run};
use crate::{conda, native, root};

const PROFILE: &str = "dist";
/// The store uses none of these extensions.
const SQLITE_FLAGS: &str = "-USQLITE_ENABLE_FTS3 -USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE";

#[derive(Debug)]
pub struct Cross {
    zigbuild: PathBuf,
    standard_library: StandardLibrary,
}

#[derive(Debug)]
enum StandardLibrary {
    Prebuilt,
    /// Compiled by the Rust in this folder, which has its source.
    FromSource(PathBuf),
}

impl Cross {
    pub fn find() -> Result<Self> {
        let zigbuild = zig::find()?;
        let standard_library = match add_targets() {
            Ok(()) => StandardLibrary::Prebuilt,
            Err(error) => {
                println!("{error:#}, so Rust's standard library is built from its source.");
                StandardLibrary::FromSource(rust_with_source().with_context(|| {
                    format!(
                        "Rust has no standard library for some of the systems. Run `rustup target \
                         add {}`, or put micromamba on PATH",
                        TARGETS.map(|target| target.triple).join(" ")
                    )
                })?)
            }
        };
        Ok(Self { zigbuild, standard_library })
    }

    /// The libraries, in the order of [`TARGETS`]. One build makes all, since each ends in minutes
    /// of work that only one core can do.
    pub fn build(&self) -> Result<Vec<PathBuf>> {
        let built = artifacts(&mut self.command()?)?;
        let library = |Target { triple, system, .. }: &Target| {
            let ending = Path::new(triple).join(PROFILE).join(system.file());
            let found = built.iter().find(|file| file.ends_with(&ending));
            found.cloned().with_context(|| format!("the build made no {}", ending.display()))
        };
        TARGETS.iter().map(library).collect()
    }

    fn command(&self) -> Result<Command> {
        let words = format!("zigbuild --locked {} --profile {PROFILE}", native::ALONE);
        let mut command = like_cargo(&self.zigbuild, &words);
        for target in &TARGETS {
            let (triple, is_glibc) = (target.triple, target.system == System::Glibc);
            let floor = if is_glibc { format!(".{GLIBC}") } else { String::new() };
            let name = triple.to_uppercase().replace('-', "_");
            command.arg(format!("--target={triple}{floor}"));
            command.env(format!("CARGO_TARGET_{name}_RUSTFLAGS"), rust_flags(target));
        }
        // Either would take the place of those flags.
        command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        command.env("CARGO_ZIGBUILD_CACHE_DIR", zig::cache());
        command.env("ZIG_GLOBAL_CACHE_DIR", zig::cache());
        command.env("MACOSX_DEPLOYMENT_TARGET", MACOS.to_string());
        command.env("LIBSQLITE3_FLAGS", SQLITE_FLAGS);

        let mut path: Vec<PathBuf> = self.zigbuild.parent().map(Into::into).into_iter().collect();
        if let StandardLibrary::FromSource(programs) = &self.standard_library {
            command.env("CARGO", programs.join(executable("cargo")));
            command.env("RUSTC", programs.join(executable("rustc")));
            command.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_unwind");
            path.push(programs.clone());
        }
        path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        command.env("PATH", env::join_paths(path)?);
        Ok(command)
    }
}

fn rust_flags(target: &Target) -> String {
    // Rust links musl statically unless told not to, and then makes no shared library.
    let dynamic = (target.system == System::Musl).then_some("-C target-feature=-crt-static");
    let small = (!target.is_common()).then_some("-C opt-level=z");
    Vec::from_iter(dynamic.into_iter().chain(small)).join(" ")
}

fn add_targets() -> Result<()> {
    for Target { triple, .. } in TARGETS {
        if !has_standard_library(triple)? {
            run(Command::new("rustup").current_dir(root()).args(["target", "add", triple]))?;
            ensure!(has_standard_library(triple)?, "the rustc on PATH is not rustup's");
        }
    }
    Ok(())
}

fn has_standard_library(triple: &str) -> Result<bool> {
    let mut rustc = Command::new("rustc");
    rustc.current_dir(root()).args(["--print", "target-libdir", "--target", triple]);
    Ok(Path::new(output(&mut rustc)?.trim()).is_dir())
}

/// The folder of its programs.
fn rust_with_source() -> Result<PathBuf> {
    let version = env!("CARGO_PKG_RUST_VERSION");
    let prefix = root().join("target").join(format!("rust-{version}"));
    let programs = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    if !programs.join(executable("cargo")).is_file() {
        conda::install(&prefix, &[&format!("rust={version}"), &format!("rust-src={version}")])?;
    }
    Ok(programs)
}
