//! Seeded games of deaths, unloads, late entities, restarts and crashes.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use rand_pcg::Pcg64;

use super::*;

/// Two spawners in one spot, each with the mob that it is known by and its count.
const HERDS: [(&str, usize); 2] = [("wolf", 5), ("cow", 3)];
const STEPS: usize = 60;
/// Creatures wander this far, which is further than a player in the middle keeps loaded.
const ROAM_BLOCKS: i32 = 56;

fn begin(seed: u64) -> (Server, Pcg64) {
    let pack = meadow().on(PLATFORMS[seed as usize % 2]);
    let pack = pack.with(|options| (options.seed, options.view_chunks) = (seed, 2));
    let commands = ["wolf 5 12 1s-6s", "cow 3 12 4s", "set leash off"];
    (placed(pack, &commands), Pcg64::new(seed.into(), 5))
}

fn herd<'a>(mobs: impl IntoIterator<Item = &'a quarry_sim::Mob>, kind: &str) -> Vec<EntityId> {
    mobs.into_iter().filter(|mob| mob.is(kind) && mob.lease.is_some()).map(|mob| mob.id).collect()
}

/// What can happen while nothing is lost from the disk.
fn live(server: &mut Server, rng: &mut impl Rng) {
    let spot =
        server.at(rng.random_range(-ROAM_BLOCKS..=ROAM_BLOCKS), 64, rng.random_range(-20..=20));
    let leased = server.mobs().iter().filter(|mob| mob.lease.is_some());
    match (rng.random_range(0..14), leased.map(|mob| mob.id).choose(rng)) {
        (0, Some(mob)) => server.kill(mob, ADA),
        (1, Some(mob)) => server.lose(mob, Loss::Removal),
        (2, Some(mob)) => server.erase_mob(mob),
        (3, Some(mob)) => _ = server.tame(mob, ADA),
        (4..=6, Some(mob)) => server.move_mob(mob, spot),
        (7, _) => server.move_player(ADA, server.at(2000, 64, 0)),
        (8, _) => server.restart(),
        (9, _) => server.restart_plugin(),
        (10, _) => server.options.entity_delay_ticks = *[1, 40, 900].choose(rng).unwrap(),
        (11, _) => {
            let chunk = *server.loaded_chunks().choose(rng).unwrap();
            server.blink_chunk(chunk);
        }
        _ => server.move_player(ADA, spot),
    }
}

fn pause(server: &mut Server, rng: &mut impl Rng) {
    server.run_ticks(*[1, 1, 2, 3, 7, 7, 45, 130, 130, 750].choose(rng).unwrap());
}

/// Loads every chunk that a creature can be in, and waits out the overdue and then the delay.
fn assert_settles_full(server: &mut Server, seed: u64) {
    server.move_player(ADA, server.at(2000, 64, 0));
    server.tick();
    (server.options.view_chunks, server.options.entity_delay_ticks) = (4, 40);
    server.move_player(ADA, server.at(0, 64, 0));
    server.wait(seconds(2 + 35 + 6 + 3));
    for (kind, count) in HERDS {
        assert_eq!(herd(server.mobs(), kind).len(), count, "seed {seed}: loaded {kind}");
    }
    server.walk(ADA, 2000, 64, 0);
    for (kind, count) in HERDS {
        assert_eq!(herd(server.all_mobs(), kind).len(), count, "seed {seed}: saved {kind}");
    }
}

#[test]
fn with_no_crash_loaded_and_saved_creatures_never_exceed_the_count() {
    for seed in seeds() {
        let (mut server, mut rng) = begin(seed);
        for step in 0..STEPS {
            live(&mut server, &mut rng);
            pause(&mut server, &mut rng);
            for (kind, count) in HERDS {
                let found = herd(server.all_mobs(), kind).len();
                assert!(found <= count, "seed {seed}, step {step}: {found} x {kind}");
            }
        }
        assert_settles_full(&mut server, seed);
    }
}

#[test]
fn after_crashes_each_spawner_settles_at_exactly_its_count() {
    let crashes: Vec<_> = Crash::of_chunks().collect();
    for seed in seeds() {
        let (mut server, mut rng) = begin(seed);
        for step in 0..STEPS {
            live(&mut server, &mut rng);
            match (rng.random_range(0..10), server.mobs().choose(&mut rng).map(|mob| mob.id)) {
                (0 | 1, _) => {
                    crashes.choose(&mut rng).unwrap().after(rng.random_range(0..9), &mut server)
                }
                (2, _) => server.save(),
                (3, Some(mob)) => _ = server.clone_mob(mob),
                _ => {}
            }
            pause(&mut server, &mut rng);
            // One that has no slot is removed by the tick after the one in which it loads.
            let before: BTreeSet<_> = ids(&server).into_iter().collect();
            server.run_ticks(2);
            for (kind, count) in HERDS {
                let lasting = herd(server.mobs().iter().filter(|it| before.contains(&it.id)), kind);
                assert!(lasting.len() <= count, "seed {seed}, step {step}: {lasting:?}");
            }
        }
        assert_settles_full(&mut server, seed);
    }
}
