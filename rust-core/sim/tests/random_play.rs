//! Seeded games in which the core's workers take their own time, as they do on a real server.
//! The soak cannot play those, since they do not repeat.

use quarry_sim::PluginState;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

const MOVES: usize = 120;

/// The crypt lies across four chunks, with its chest at 15 64 19.
fn play(seed: u64) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let pack = Pack::new()
        .only("crypt")
        .on(*[Platform::Paper, Platform::Spigot].choose(&mut rng).unwrap());
    let mut server = pack
        .with(|options| {
            (options.seed, options.view_chunks) = (seed, 2);
            options.view_delay_ticks = rng.random_range(0..20);
            options.cells_per_milli = rng.random_range(20..500);
        })
        .start();
    let id = server.begin_ruin("crypt", server.at(10, 63, 10), Rotation::None).unwrap();
    server.join(ADA, server.at(15, 64, 12));
    server.run_ticks(2);
    server.settles = false;
    for _ in 0..MOVES {
        make_a_move(&mut server, &mut rng);
        server.run_ticks(*[0, 1, 1, 2, 3, 10, 45].choose(&mut rng).unwrap());
        if server.plugin_state() == PluginState::Down {
            server.restart();
        }
        let paid = server.has(ADA, "diamond");
        let cleared = || server.anchor(id).is_none_or(|it| it.state == AnchorState::Cleared);
        assert!(paid == 0 || paid == 3 && { cleared }(), "seed {seed}: {paid} diamonds");
    }
    finish(&mut server, id, seed);
}

fn make_a_move(server: &mut Server, rng: &mut Pcg64) {
    let mob = server.mobs().choose(rng).map(|mob| mob.id);
    match (rng.random_range(0..24), mob) {
        (0..=2, Some(mob)) => server.kill(mob, ADA),
        (3, Some(mob)) => server.hurt(mob, Some(ADA), 3.0),
        (4, Some(mob)) => server.lose(mob, Loss::Removal),
        (5, Some(mob)) => _ = server.convert(mob, "drowned"),
        (6, Some(mob)) => _ = server.clone_mob(mob),
        (7, Some(mob)) => server.mob_mut(mob).persistent = true,
        (8, Some(mob)) => server.move_mob(mob, server.at(rng.random_range(-90..90), 64, 30)),
        (9..=11, _) => {
            let x = *[15, 15, 15, 15, 50, 70, 900].choose(rng).unwrap();
            server.move_player(ADA, server.at(x, 64, 12));
        }
        (12..=13, _) => _ = server.click(ADA, server.at(15, 64, 19)),
        (14, _) => server.spawns_refused = rng.random_ratio(1, 5),
        (15, _) => server.save_chunks(),
        (16, _) => server.save_players(),
        (17, _) => {
            let place = server.player(ADA).state.place;
            server.quit(ADA);
            server.run_ticks(rng.random_range(0..3));
            server.join(ADA, place);
        }
        (18, _) => drop(server.run(CONSOLE, "/qr reload")),
        (19, _) => drop(server.run(ADA, "/qr reward")),
        (20, _) => {
            let ends = [Server::restart, Server::restart_plugin, Server::crash, Server::drill];
            ends.choose(rng).unwrap()(server);
        }
        (21, _) => {
            let chunk = server.at(15, 64, 15).chunk();
            if server.is_loaded(chunk) && !server.held_chunks().contains(&chunk) {
                server.blink_chunk(chunk);
            }
        }
        _ => {}
    }
}

/// Whatever came before, the ruin can be won, pays once, and leaves nothing.
fn finish(server: &mut Server, id: AnchorId, seed: u64) {
    (server.spawns_refused, server.settles) = (false, true);
    server.tick();
    assert!(server.finish_work(id), "seed {seed}");
    server.walk(ADA, 15, 64, 12);
    server.wait(seconds(5));
    assert!(server.mobs().len() <= 5, "seed {seed}: {:?}", server.mobs());
    assert_eq!(server.changed_blocks().len(), 401, "seed {seed}");
    server.clear(ADA, id);
    server.click(ADA, server.at(15, 64, 19));
    server.say(ADA, "/qr reward");
    assert_eq!(server.has(ADA, "diamond"), 3, "seed {seed}");
    server.remove(id);
    let left = (server.changed_blocks(), server.mobs(), server.held_chunks());
    assert_eq!(left, (vec![], &[][..], vec![]), "seed {seed}");
}

#[test]
fn the_ruin_pays_once_and_leaves_nothing() {
    seeds().step_by(2).for_each(play);
}
