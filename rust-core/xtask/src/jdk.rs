//! Finds a JDK that can build the plugin. The `java` on `PATH` is often an older one.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::process::{executable, on_path};

const OLDEST: u32 = 21;
/// The newest that the pinned Gradle supports. A newer one is tried only if there is no other.
const NEWEST_SUPPORTED: u32 = 25;

const SYSTEM_FOLDERS: &[&str] = &[
    "/usr/lib/jvm",
    "/usr/lib64/jvm",
    "/usr/java",
    "/opt",
    "/opt/java",
    "/opt/homebrew/opt",
    "/usr/local/opt",
    "/Library/Java/JavaVirtualMachines",
    r"C:\Program Files\Java",
    r"C:\Program Files\Eclipse Adoptium",
    r"C:\Program Files\Microsoft",
];
const USER_FOLDERS: &[&str] =
    &[".sdkman/candidates/java", ".jdks", ".gradle/jdks", "Library/Java/JavaVirtualMachines"];
/// Where the home is within an installation: macOS and Homebrew nest it.
const HOMES: &[&str] = &["", "Contents/Home", "libexec/openjdk.jdk/Contents/Home"];

pub fn find() -> Result<PathBuf> {
    choose(candidates()).with_context(|| {
        format!(
            "found no JDK {OLDEST} or later in JAVA_HOME, on PATH or in the usual folders. \
             Install one (a JRE is not enough), or set JAVA_HOME to its folder"
        )
    })
}

fn candidates() -> Vec<PathBuf> {
    let mut homes: Vec<PathBuf> = env::var_os("JAVA_HOME").map(Into::into).into_iter().collect();
    for javac in on_path(&executable("javac")) {
        // Windows gives a canonical path a prefix that Gradle's launcher cannot read.
        let javac = if cfg!(windows) { javac } else { javac.canonicalize().unwrap_or(javac) };
        homes.extend(javac.ancestors().nth(2).map(Path::to_owned));
    }
    let user = env::home_dir().unwrap_or_default();
    let folders = SYSTEM_FOLDERS.iter().map(PathBuf::from);
    for folder in folders.chain(USER_FOLDERS.iter().map(|folder| user.join(folder))) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut installed: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        installed.sort();
        homes.extend(installed.iter().flat_map(|top| HOMES.iter().map(|home| top.join(home))));
    }
    homes
}

/// The first that fits.
fn choose(homes: Vec<PathBuf>) -> Option<PathBuf> {
    homes
        .into_iter()
        .filter_map(|home| Some((version(&home)?, home)))
        .filter(|(version, _)| *version >= OLDEST)
        .min_by_key(|(version, _)| *version > NEWEST_SUPPORTED)
        .map(|(_, home)| home)
}

/// `None` for a folder that is not a JDK.
fn version(home: &Path) -> Option<u32> {
    if !home.join("bin").join(executable("javac")).is_file() {
        return None;
    }
    let release = fs::read_to_string(home.join("release")).ok()?;
    let text = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_first_supported_jdk_and_a_newer_one_only_for_want_of_that() {
        let folder = tempfile::tempdir().unwrap();
        let install = |version: &str, tool: &str| {
            let home = folder.path().join(version);
            fs::create_dir_all(home.join("bin")).unwrap();
            fs::write(home.join("bin").join(executable(tool)), "").unwrap();
            fs::write(home.join("release"), format!("JAVA_VERSION=\"{version}\"\n")).unwrap();
            home
        };
        let mut homes = vec![
            folder.path().join("absent"),
            install("1.8.0_402", "javac"),
            install("17.0.15", "javac"),
            install("21.0.1", "java"),
        ];
        assert_eq!(choose(homes.clone()), None);

        homes.push(install("40-ea", "javac"));
        assert_eq!(choose(homes.clone()), Some(folder.path().join("40-ea")));

        homes.extend([install("25", "javac"), install("21.0.2", "javac")]);
        assert_eq!(choose(homes), Some(folder.path().join("25")));
    }
}
