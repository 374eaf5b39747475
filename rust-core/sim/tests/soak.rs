//! The soak passes on a sound server, and each of its checkers fails on one that misbehaves.

use std::fs;

use quarry_sim::Flaw;
use quarry_sim::script::{Blame, Script};
use quarry_sim::soak::{self, Checker, Coverage};

use crate::support::seeds;

/// Far more than a flaw needs to show.
const MOST_SEEDS: u64 = 64;
const MOST_STEPS: usize = 16;
/// A chunk that is held again before the answer to a hold that was let go, a slime's young after a
/// panic, a reload before a chunk's entities load, and a companion whose block a crash undid.
const ONCE_FAILED: [u64; 5] = [3055, 3190, 4283, 6787, 7227];

#[test]
fn a_few_games_pass() {
    let mut coverage = Coverage::default();
    for seed in seeds().chain(ONCE_FAILED) {
        let run = soak::play(seed, None).unwrap();
        assert_eq!(run.failure.map(|it| it.finding), None, "quarry soak --seed {seed} --runs 1");
        coverage.merge(&run.coverage);
    }
    for (subject, counts) in coverage.by_subject() {
        assert!(counts.iter().any(|(_, count)| *count > 0), "the games did nothing with {subject}");
    }
}

/// The failure is shrunk to a short script, which fails with the flaw and passes without it.
#[track_caller]
fn assert_caught(flaw: Flaw, checker: Checker) {
    let mut failures =
        (0..MOST_SEEDS).filter_map(|seed| soak::play(seed, Some(flaw)).unwrap().failure);
    let mut failure = failures.find(|it| it.finding.checker == checker).expect("the checker fails");
    failure.shrink().unwrap();
    let (text, folder) = (failure.script("pack"), tempfile::tempdir().unwrap());
    assert!(failure.steps() <= MOST_STEPS, "{text}");
    soak::write_pack(&folder.path().join("pack")).unwrap();
    let play = |text: &str| {
        let file = folder.path().join("failure.play");
        fs::write(&file, text).unwrap();
        Script::read(&file).unwrap().play(|_| {})
    };
    let error = play(&text).expect_err(&text);
    assert!(
        error.blame == Blame::Run && error.problems[0].message.contains(checker.name()),
        "{error}"
    );
    let sound =
        text.lines().filter(|line| !line.starts_with("flaw") && !line.starts_with("expect"));
    play(&sound.collect::<Vec<_>>().join("\n")).expect(&text);
}

#[test]
fn a_server_that_forgets_grant_numbers_pays_twice() {
    assert_caught(Flaw::ForgetsNumbers, Checker::PaidTwice);
}

#[test]
fn one_that_forgets_items_loses_what_is_owed() {
    assert_caught(Flaw::ForgetsItems, Checker::OwedLost);
}

#[test]
fn one_that_hides_arrivals_keeps_creatures_too_many() {
    assert_caught(Flaw::HidesArrivals, Checker::Creatures);
}

#[test]
fn one_that_hides_deaths_leaves_a_fight_stuck() {
    assert_caught(Flaw::HidesDeaths, Checker::Stuck);
}

#[test]
fn one_that_ignores_denials_changes_a_locked_block() {
    assert_caught(Flaw::IgnoresDenials, Checker::Lock);
}

#[test]
fn one_that_saves_stamps_without_blocks_spoils_the_land() {
    assert_caught(Flaw::SavesStampsAlone, Checker::Land);
}

#[test]
fn one_that_ignores_the_seed_gives_other_actions() {
    assert_caught(Flaw::IgnoresSeed, Checker::SameActions);
}
