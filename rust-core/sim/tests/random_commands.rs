//! Seeded games in which players type whatever the tab key offers, and click whatever opens.

use quarry_protocol::plugin;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

const MOVES: usize = 300;
const MOST_WORDS: usize = 6;
/// These survey or build for minutes.
const SLOW: [&str; 4] = ["generate", "genstruct", "gentest", "scatter"];
const STRAY_WORDS: [&str; 6] = ["0", "1", "3", "-1", "99999999999", "é§%s"];

/// Returns how many clicks landed on a screen.
fn play(seed: u64) -> usize {
    let mut rng = Pcg64::seed_from_u64(seed);
    let pack = Pack::new().only("crypt").with(|options| {
        (options.seed, options.view_chunks) = (seed, 2);
        options.plugins.extend(rng.random_bool(0.5).then(|| plugin::VAULT.into()));
    });
    let (mut server, _) = pack.fight("crypt");
    server.enrol(BOB, server.at(5, 64, 3)).bedrock = true;
    server.arrive(BOB);
    let mut clicks = 0;
    for _ in 0..MOVES {
        let name = *[ADA, BOB].choose(&mut rng).unwrap();
        server.player_mut(name).op = rng.random_ratio(4, 5);
        let entries = server.player(name).screen().map(|it| it.entries()).unwrap_or_default();
        match entries.choose(&mut rng).filter(|_| rng.random_ratio(3, 4)) {
            Some((slot, _)) => clicks += usize::from(server.press_slot(name, *slot)),
            None => make_a_move(&mut server, name, &mut rng),
        }
        server.run_ticks(*[0, 1, 1, 2, 5].choose(&mut rng).unwrap());
        let screen = server.player(name).screen().map(|it| it.text()).unwrap_or_default();
        assert!(!is_raw(&screen), "seed {seed}: {screen}");
    }
    let raw = [ADA, BOB].into_iter().flat_map(|name| server.told(name)).find(|it| is_raw(it));
    assert_eq!(raw, None, "seed {seed}");
    clicks
}

fn make_a_move(server: &mut Server, name: &str, rng: &mut Pcg64) {
    match rng.random_range(0..40) {
        0 => [Server::restart, Server::crash].choose(rng).unwrap()(server),
        1 => {
            let place = server.player(name).state.place;
            server.quit(name);
            server.join(name, place);
        }
        2 => server.forms_fail = rng.random_ratio(1, 3),
        3 => _ = server.swap_hands(name),
        4..=5 => _ = server.click(name, server.at(5, 64, 9)),
        6..=8 => {
            if let Some(mob) = server.mobs().choose(rng).map(|mob| mob.id) {
                server.kill(mob, name);
            }
        }
        9..=14 => {
            let stack = server.player(name).inventory().stacks().choose(rng).cloned();
            server.hold_where(name, |item| Some(item) == stack.as_ref());
            server.use_item(name, rng.random());
        }
        _ => {
            let line = command(server, name, rng);
            println!("{name}: {line}");
            server.run(name, &line);
        }
    }
}

fn command(server: &mut Server, name: &str, rng: &mut Pcg64) -> String {
    let mut line =
        ["/qr", "/qr", "/ruin", "/qr give", "/qr spawner"].choose(rng).unwrap().to_string();
    for _ in 0..MOST_WORDS {
        let mut offers = server.complete(name, &format!("{line} "));
        offers.retain(|offer| !SLOW.contains(&offer.as_str()));
        let stray = rng.random_ratio(1, 10).then(|| *STRAY_WORDS.choose(rng).unwrap());
        let Some(word) = stray.or(offers.choose(rng).map(String::as_str)) else { break };
        line = format!("{line} {word}");
    }
    line
}

/// Whether a message shows a `{name}` that was never filled in.
pub fn is_raw(text: &str) -> bool {
    let mut names = text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    names.any(|(name, _)| name.chars().all(|it| it.is_ascii_lowercase() || it == '-'))
}

#[test]
fn nothing_that_can_be_typed_or_clicked_breaks_the_core_or_shows_a_raw_message() {
    assert_ne!(seeds().map(play).sum::<usize>(), 0);
}
