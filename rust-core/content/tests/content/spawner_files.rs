//! Exports of spawners, and their section of `config.yml`.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quarry_content::{ExportedSpawner, SpawnerField, SpawnerMob, SpawnerRules, bundled};
use quarry_protocol::BlockPos;

use crate::folder::Folder;

fn cows() -> ExportedSpawner {
    let rules = SpawnerRules::new(vec![SpawnerMob::plain("minecraft:cow".into())]);
    ExportedSpawner { id: Some(1), world: "world".into(), pos: BlockPos::new(1, -2, 3), rules }
}

#[test]
fn a_check_reports_every_problem_of_an_export() {
    let export = "spawners:
  - { id: 1, world: w, x: 0, y: 64, z: 0, mobs: [zombi], count: 0, radius: 4 }
  - { id: 1, world: w, x: 0, y: 64, mobs: [cow, cow], count: 1, radius: 4, mode: becon }
  - { world: w, x: 0, y: 64, z: 0, mobs: [], count: 1, radius: 4 }";
    Folder::new().with("spawners/old.yml", export).with("spawners/empty.yml", "").reports(&[
        "spawners/empty.yml...error: this file holds no spawners",
        "spawners/old.yml:2:...unknown mob `zombi`. Did you mean `zombie`?",
        "spawners/old.yml:2:...`count` must be a whole number from 1 to 128, not `0`",
        "spawners/old.yml:3:...`z` is missing",
        "spawners/old.yml:3:...another spawner has the id 1",
        "spawners/old.yml:3:...listed twice",
        "spawners/old.yml:3:...Did you mean `beacon`?",
        "spawners/old.yml:4:...`mobs`",
    ]);
}

#[test]
fn a_delay_is_a_duration_or_a_range_in_any_usual_spelling() {
    for (typed, read) in [
        ("90", Some("1m30s")),
        ("0", Some("0s")),
        ("1-2m", Some("1m-2m")),
        ("30s..1h 5m", Some("30s-1h5m")),
        ("2m - 0.1s", Some("0.1s-2m")),
        ("-5", None),
        ("5-", None),
        ("1h30", None),
        ("nan", None),
    ] {
        let mut rules = cows().rules;
        let set = SpawnerField::Delay.set(&mut rules, typed);
        assert_eq!(set.map(|()| SpawnerField::Delay.get(&rules)).as_deref(), read, "{typed}");
    }
}

#[test]
fn the_back_off_is_a_setting() {
    let config = "spawners: { failed-searches: 2, longest-back-off: 1m }";
    let settings = Folder::new().with("config.yml", config).clean().spawners;
    assert_eq!((settings.failed_searches, settings.longest_back_off), (2, Duration::from_mins(1)));
}

#[test]
fn what_could_not_be_read_again_is_not_written() {
    assert!(ExportedSpawner::write_all(&vec![cows(); 10_000]).is_some());
    assert!(ExportedSpawner::write_all(&vec![cows(); 14_000]).is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn any_world_and_delay_survive_an_export(
        world in "[a-z0-9世][ a-zA-Z0-9'\"#:&{\\\\/世-]{0,8}[a-z0-9']",
        (least, more) in (0..100_000_000_000_u64, 0..100_000_u64),
    ) {
        let mut spawner = ExportedSpawner { world, ..cows() };
        spawner.rules.delay = Duration::from_millis(least)..=Duration::from_millis(least + more);
        let text = ExportedSpawner::write_all(std::slice::from_ref(&spawner)).unwrap();
        let read = ExportedSpawner::read_all("a.yml", text.as_bytes(), &bundled::catalog());
        prop_assert_eq!(read, Ok(vec![spawner]));
    }
}
