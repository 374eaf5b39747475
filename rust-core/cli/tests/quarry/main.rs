//! The `quarry` binary, run from a folder outside the checkout.
#![cfg(test)]

mod bench;
mod inspect;
mod loot;
mod manual;
mod new;
mod render;
mod soak;
mod tutorial;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, bytes) in files {
            let file = desk.0.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, bytes).unwrap();
        }
        desk
    }

    /// Checks the exit code, and that the output has each of `parts` in that order.
    #[track_caller]
    fn run(&self, args: &[&str], code: i32, parts: &[&str]) {
        let mut quarry = Command::new(env!("CARGO_BIN_EXE_quarry"));
        let output = quarry.args(args).current_dir(self.0.path()).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{text}");
        parts.iter().fold(text.as_str(), |rest, part| match rest.split_once(part) {
            Some((_, rest)) => rest,
            None => panic!("`{part}` is missing, or out of order:\n{text}"),
        });
    }
}

fn scenarios(name: &str) -> String {
    format!("{}/../sim/scenarios/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let paths =
        WalkDir::new(folder).sort_by_file_name().into_iter().map(|it| it.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[test]
fn check_passes_sound_content() {
    Desk::with(&[]).run(&["check", &scenarios("pack")], 0, &["3 templates", "0 errors"]);
}

#[test]
fn check_passes_on_warnings_alone() {
    let desk = Desk::with(&[("qr/config.yml", b"combat:\n  activation-radios: 9\n")]);
    desk.run(&["check", "qr"], 0, &["warning", "config.yml:2", "activation-radius", "1 warning"]);
}

#[test]
fn check_reports_every_error_and_writes_nothing() {
    let desk = Desk::with(&[
        ("qr/loottables/a.yml", b"entries:\n  - item: DAIMOND\n"),
        ("qr/loottables/b.yml", b"rolls: 1\nrolls: 2\n"),
    ]);
    let before = files(&desk.0);
    desk.run(&["check", "qr"], 1, &["a.yml:2", "DAIMOND", "b.yml:2", "2 errors"]);
    assert_eq!(files(&desk.0), before);
}

#[test]
fn check_fails_on_what_is_not_a_folder() {
    let desk = Desk::with(&[("config.yml", b"")]);
    desk.run(&["check", "nowhere"], 1, &["nowhere"]);
    desk.run(&["check", "config.yml"], 1, &["config.yml"]);
}

#[test]
fn play_prints_what_players_see_and_leaves_the_content_alone() {
    let before = files(scenarios("pack"));
    let seen = ["Test Crypt", "The Keeper", "falls silent", "3 diamond", "passed"];
    Desk::with(&[]).run(&["play", &scenarios("clear.play")], 0, &seen);
    assert_eq!(files(scenarios("pack")), before);
}

#[test]
fn play_exits_with_one_on_a_failed_expectation() {
    let desk = Desk::with(&[("a.play", b"join ada 0 64 0\n\nexpect block 0 63 0 sand\n")]);
    desk.run(
        &["play", "a.play"],
        1,
        &["a.play:3", "found grass_block", "expect block 0 63 0 sand"],
    );
}

#[test]
fn play_exits_with_two_on_a_wrong_script() {
    let desk = Desk::with(&[
        ("typo.play", b"wiat 3s\n"),
        ("lost.play", b"# no such folder\ncontent nowhere\n"),
        ("binary.play", b"\x1f\x8b\x08\x00\xff"),
    ]);
    desk.run(&["play", "typo.play"], 2, &["typo.play:1", "did you mean `wait`"]);
    desk.run(&["play", "lost.play"], 2, &["lost.play:2", "nowhere"]);
    desk.run(&["play", "binary.play"], 2, &["binary.play", "not a text file"]);
    desk.run(&["play", "missing.play"], 2, &["missing.play", "cannot read"]);
    desk.run(&["play"], 2, &["Usage"]);
}

#[test]
fn play_reads_utf16_and_finds_content_beside_the_script() {
    let text =
        "\u{feff}content .\r\nrun console /qr list\r\nexpect told console \"No template\"\r\n";
    let script: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk =
        Desk::with(&[("my pack/a.play", &script), ("my pack/templates/_off/template.yml", b"")]);
    desk.run(&["play", "my pack/a.play"], 0, &["passed, with 1 expectation"]);
}

#[test]
fn demo_plays_a_ruin_from_spawn_to_removal() {
    let desk = Desk::with(&[]);
    let story = [
        "/qr spawn",
        "DORMANT",
        "ACTIVE",
        "loses 0 blocks",
        "boss bar",
        "crashes",
        "You receive",
        "already emptied",
        "/qr remove",
        "RECYCLED",
    ];
    desk.run(&["demo"], 0, &story);
    assert_eq!(files(&desk.0).len(), 1);
}
