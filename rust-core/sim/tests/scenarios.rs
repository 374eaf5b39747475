//! The scripts in `scenarios/`, on both kinds of server.

use std::path::Path;

use quarry_sim::script::Script;

use crate::support::*;

fn play(name: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("scenarios/{name}.play"));
    let mut script = Script::read(&file).unwrap();
    for (platform, view_delay_ticks) in [(Platform::Paper, 0), (Platform::Spigot, 7)] {
        script.options = Options { platform, view_delay_ticks, ..script.options };
        match script.play(|line| println!("{line}")) {
            Ok(passed) => assert!(passed.expectations > 0),
            Err(error) => panic!("on {platform:?}: {error}"),
        }
    }
}

#[test]
fn clear() {
    play("clear");
}

#[test]
fn restart() {
    play("restart");
}

#[test]
fn absent() {
    play("absent");
}

#[test]
fn respawn() {
    play("respawn");
}

#[test]
fn boss_gate() {
    play("boss-gate");
}

#[test]
fn generate() {
    play("generate");
}
