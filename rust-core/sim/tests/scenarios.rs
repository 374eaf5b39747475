//! The scripts in `scenarios/`, on both kinds of server.
//!
//! `QUARRY_PLAY=word` plays only those of a folder whose names have that word.

use std::path::{Path, PathBuf};
use std::{env, fs};

use quarry_sim::script::Script;

use crate::support::*;

/// How many of the last lines shown go with a failure.
const QUOTED_LINES: usize = 25;

/// A test for each script or folder of scripts.
macro_rules! scenarios {
    ($($test:ident $path:literal)*) => {
        const PLAYED: &[&str] = &[$($path),*];
        $(#[test]
        fn $test() {
            play($path);
        })*
    };
}

scenarios! {
    absent "absent.play"
    boss_gate "boss-gate.play"
    clear "clear.play"
    generate "generate.play"
    respawn "respawn.play"
    restart "restart.play"
    site "site.play"
    spawner "spawner.play"
    api "api"
    digs "digs"
    editing "editing"
    entry "entry"
    guides "guides"
    mechanisms "mechanisms"
    payouts "payouts"
    realms "realms"
    sites "sites"
    spawners "spawners"
}

#[test]
fn no_script_is_left_out() {
    for path in entries(&root()).into_iter().filter(|path| !scripts(path).is_empty()) {
        assert!(PLAYED.iter().any(|name| path.ends_with(name)), "nothing plays {path:?}");
    }
}

fn play(name: &str) {
    let word = env::var("QUARRY_PLAY").unwrap_or_default();
    let mut files = scripts(&root().join(name));
    assert!(!files.is_empty(), "there is no script at {name}");
    files.retain(|file| file.file_name().unwrap().to_string_lossy().contains(&word));
    let failures: Vec<_> = files.iter().filter_map(|file| play_on_both(file).err()).collect();
    assert!(failures.is_empty(), "{} failed:\n\n{}", failures.len(), failures.join("\n\n"));
}

fn play_on_both(file: &Path) -> Result<(), String> {
    let mut script = Script::read(file).map_err(|error| error.to_string())?;
    for (platform, view_delay_ticks) in [(Platform::Paper, 0), (Platform::Spigot, 7)] {
        script.options = Options { platform, view_delay_ticks, ..script.options };
        let mut lines = Vec::new();
        let passed = script.play(|line| lines.push(line.to_string())).map_err(|error| {
            let last = lines[lines.len().saturating_sub(QUOTED_LINES)..].join("\n");
            format!("{last}\non {platform:?}: {error}")
        })?;
        assert!(passed.expectations > 0, "{file:?} expects nothing");
    }
    Ok(())
}

/// The script itself, or those in the folder.
fn scripts(path: &Path) -> Vec<PathBuf> {
    let files = if path.is_dir() { entries(path) } else { vec![path.into()] };
    files.into_iter().filter(|file| file.extension().is_some_and(|it| it == "play")).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios")
}
