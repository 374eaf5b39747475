//! Finds Gradle: on `PATH`, else installed under `target/` by micromamba, else the wrapper.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::on_path;
use crate::{conda, jdk, root};

const LAUNCHER: &str = if cfg!(windows) { "gradle.bat" } else { "gradle" };
const WRAPPER: &str = if cfg!(windows) { "gradlew.bat" } else { "gradlew" };

#[derive(Debug)]
pub struct Gradle {
    launcher: PathBuf,
    jdk: PathBuf,
}

impl Gradle {
    pub fn find() -> Result<Self> {
        let jdk = jdk::find()?;
        let wanted = pinned_version()?;
        let working = |launcher: PathBuf| {
            let gradle = Self { launcher, jdk: jdk.clone() };
            gradle.version().is_some_and(|found| at_least(&found, &wanted)).then_some(gradle)
        };
        on_path(LAUNCHER)
            .into_iter()
            .find_map(working)
            .or_else(|| install(&wanted).and_then(working))
            .or_else(|| {
                println!("Using the Gradle wrapper, which downloads Gradle {wanted} once.");
                working(root().join(WRAPPER))
            })
            .with_context(|| {
                format!(
                    "found no Gradle {wanted} or later that runs on {}, and the wrapper could not \
                     download it. Put Gradle {wanted}, or micromamba, on PATH",
                    jdk.display()
                )
            })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.launcher);
        command.current_dir(root()).env("JAVA_HOME", &self.jdk);
        command
    }

    /// A build that leaves no daemon behind.
    pub fn once(&self) -> Command {
        let mut command = self.command();
        command.args(["--no-daemon", "--console=plain"]);
        command
    }

    fn version(&self) -> Option<String> {
        let output = self.command().arg("--version").output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        text.lines().find_map(|line| line.strip_prefix("Gradle ")).map(str::to_owned)
    }
}

/// The wrapper's settings are the one place that names the version.
fn pinned_version() -> Result<String> {
    let file = "gradle/wrapper/gradle-wrapper.properties";
    let text =
        fs::read_to_string(root().join(file)).with_context(|| format!("cannot read {file}"))?;
    let version = text.split_once("/gradle-").and_then(|(_, rest)| rest.split_once("-bin.zip"));
    Ok(version.with_context(|| format!("{file} names no version"))?.0.to_owned())
}

fn install(version: &str) -> Option<PathBuf> {
    let prefix = root().join("target").join(format!("gradle-{version}"));
    let launcher = prefix.join(format!("share/gradle-{version}/bin")).join(LAUNCHER);
    if !launcher.is_file() {
        // Without the JDK that the package depends on, which does not trust the system's
        // certificates.
        if let Err(error) = conda::install(&prefix, &["--no-deps", &format!("gradle={version}")]) {
            println!("{error:#}");
        }
    }
    launcher.is_file().then_some(launcher)
}

fn at_least(found: &str, wanted: &str) -> bool {
    let numbers = |version: &str| -> Vec<u32> {
        version.trim().split(['.', '-']).map_while(|part| part.parse().ok()).collect()
    };
    numbers(found) >= numbers(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_by_number() {
        for version in ["9.3.1", "9.10.0", "10.0.0-rc-1"] {
            assert!(at_least(version, "9.3.1"), "{version}");
        }
        for version in ["4.4.1", "9.3", "8.14.3", "unknown"] {
            assert!(!at_least(version, "9.3.1"), "{version}");
        }
    }
}
