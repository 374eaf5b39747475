//! `quarry soak`.

use crate::{Desk, files};

#[test]
fn sound_games_pass_and_leave_no_file() {
    let desk = Desk::with(&[]);
    let shown = ["Games", "clears", "crashes", "2 runs from seed 5, 0 failures"];
    desk.run(&["soak", "--seed", "5", "--runs", "2"], 0, &shown);
    assert_eq!(files(desk.0.path()).len(), 1);
}

#[test]
fn a_failure_exits_with_1_and_leaves_a_script_that_fails_too() {
    let desk = Desk::with(&[]);
    let args = ["soak", "--seed", "8", "--runs", "1", "--flaw", "ignores-seed", "--shrink", "0"];
    desk.run(&args, 1, &["seed 8 failed: same-actions", "soak-8.play", "1 failure"]);
    desk.run(&["play", "soak-8.play"], 1, &["failed", "same-actions"]);
}

#[test]
fn wrong_options_exit_with_2() {
    for args in [["--runs", "0"], ["--seed", "x"], ["--flaw", "none"]] {
        Desk::with(&[]).run(&[&["soak"], &args[..]].concat(), 2, &["invalid value"]);
    }
}
