//! What a release leaves behind, which every later one must go on from: its databases, and its
//! marks on items, creatures, chunks and players.
//!
//! The fixtures are dumps of the games in [`games`], and are never written again. A new kind of
//! record needs a new one: extend a game, and run `write_a_fixture` as its comment says.

mod dump;
mod games;
mod kinds;
mod marks;
mod opening;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::migrating::assert_has;
use crate::support::*;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../store/tests/fixtures")
}

/// `QUARRY_FIXTURE=format-3 cargo test -p quarry-sim --test play write_a_fixture -- --ignored`
#[test]
#[ignore = "it adds files to the repository"]
fn write_a_fixture() {
    let name = std::env::var("QUARRY_FIXTURE").unwrap();
    for (suffix, server) in [("", games::everything()), ("-uninstalling", games::uninstalling())] {
        let file = File::create_new(fixtures().join(format!("{name}{suffix}.sql")));
        file.unwrap().write_all(dump::of(&server).as_bytes()).unwrap();
    }
}
