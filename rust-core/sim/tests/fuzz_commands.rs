//! Every command, with the worst arguments that can be typed.

use std::fs;

use quarry_protocol::{Actor, Query, Root, Verdict};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::random_commands::is_raw;
use crate::support::*;

const LINES: usize = 400;
/// With sound arguments these survey or build for minutes.
const SLOW: [&str; 4] = ["generate", "genstruct", "gentest", "scatter"];
const WORDS: &str = "0 1 2 -1 -0 +1 1.5 1e308 NaN inf 65 2147483647 -2147483648 4294967296 \
    18446744073709551615 30000000 -30000000 ~ ~~ ~-1 ~1e99 ^ # #1 1s 5m-1s 99999999w 1h30 - .. 1-0 \
    é İ ß 遗迹 🏛 § &# &#12345 %s %a% ../x a/b a\\b . con \" ' : = a= =a x=é [ a[b minecraft: ada crypt";

/// Follows the tab key for a while, so that the odd words land in every argument of every command.
fn arguments(server: &mut Server, (actor, root): (&Actor, Root), rng: &mut Pcg64) -> Vec<String> {
    let mut odd: Vec<_> = WORDS.split(' ').map(String::from).collect();
    odd.extend([String::new(), "\0".into(), "\n".into(), "é".repeat(3000)]);
    let mut args = Vec::new();
    for index in 0..rng.random_range(1..9) {
        let typed =
            if rng.random_ratio(1, 8) { odd.choose(rng).unwrap().clone() } else { String::new() };
        let query =
            Query::Complete { actor: actor.clone(), root, args: [&args[..], &[typed]].concat() };
        let Some(Verdict::Lines { lines }) = server.ask(query) else {
            panic!("no offers after {args:?}")
        };
        let offer = lines.choose(rng).filter(|_| index == 0 || rng.random_ratio(2, 3));
        args.push(offer.unwrap_or_else(|| odd.choose(rng).unwrap()).clone());
    }
    args
}

fn type_lines(seed: u64) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let (mut server, _) =
        Pack::new().only("crypt").with(|options| options.view_chunks = 1).fight("crypt");
    server.player_mut(ADA).op = true;
    let (admin, console) = (server.actor(ADA), server.actor(CONSOLE));
    for _ in 0..LINES {
        let actor = if rng.random_ratio(1, 4) { &console } else { &admin };
        let root = if rng.random_ratio(1, 6) { Root::Ruin } else { Root::Qr };
        let mut args = arguments(&mut server, (actor, root), &mut rng);
        // Most commands take few, and refuse more before they read any.
        let is_slow = args.iter().any(|word| SLOW.contains(&word.as_str()));
        while !is_slow && !args.is_empty() {
            let answer =
                server.ask(Query::Command { actor: actor.clone(), root, args: args.clone() });
            let Some(Verdict::Lines { lines }) = answer else {
                panic!("seed {seed}: no answer to {args:?}")
            };
            assert!(
                !lines.iter().any(|line| is_raw(line)),
                "seed {seed}: {args:?} gives {lines:?}"
            );
            let is_usage = lines.iter().any(|line| line.contains("Usage"));
            server.tick();
            assert_eq!(server.take_breaches(), [""; 0], "seed {seed}: {args:?}");
            args.truncate(if is_usage { args.len() - 1 } else { 0 });
        }
    }
    let beside = fs::read_dir(server.folder.path().parent().unwrap()).unwrap().count();
    assert_eq!(beside, 1, "seed {seed}: a file was written outside the plugin's folder");
}

#[test]
fn any_arguments_get_an_answer_and_cause_no_fault() {
    seeds().step_by(4).for_each(type_lines);
}
