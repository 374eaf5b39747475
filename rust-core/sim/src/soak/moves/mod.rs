//! Deals the steps of a game. Each seed takes a few themes and a few kinds of fault, since a game
//! with all of them goes deep into none.

mod builders;
mod creatures;
mod faults;
mod land;
mod rewards;
mod ruins;
mod sites;
mod turn;

use std::collections::VecDeque;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub(super) use self::creatures::{COMPANION_BLOCK, COMPANION_SPOTS, MOST_SPAWNERS};
pub(super) use self::land::WILD_FROM_X;
pub(super) use self::rewards::BALLAST;
use self::turn::Turn;
use super::game::Table;
use crate::{Flaw, Platform, PluginState, Server};

/// An operator, who places things and breaks none.
pub(super) const ADMIN: &str = "zoe";
const PLAYERS: [&str; 2] = ["ada", "bob"];
const MOVES: usize = 40;

/// It does nothing, and returns `None`, where the game is not ready for it.
type Move = fn(&mut Turn<'_>) -> Option<()>;
/// Each move with its weight.
type Theme = &'static [(u32, Move)];

const THEMES: [Theme; 14] = [
    builders::BUILDERS,
    ruins::MISHAPS,
    ruins::MECHANISMS,
    rewards::CONTAINERS,
    rewards::ENTRY,
    rewards::REALMS,
    rewards::GUIDES,
    land::REMOVAL,
    land::GRIEF,
    land::GROWTH,
    creatures::SPAWNERS,
    creatures::COMPANIONS,
    sites::DIGS,
    sites::TRADE,
];

pub(super) struct Dealer {
    rng: Pcg64,
    moves: Vec<(u32, Move)>,
    faults: Vec<(u32, Move)>,
    /// The chance of a fault before each step.
    fault_rate: f64,
    moves_left: usize,
    hand: VecDeque<String>,
    /// How many of the hand's first steps are a fault's or the opening's, which no fault interrupts.
    sheltered: usize,
    /// Steps that end a fault, each with the number of steps that are still to come before it.
    remedies: Vec<(u32, String)>,
    spawners: u32,
    has_site: bool,
}

impl Dealer {
    pub fn new(seed: u64, flaw: Option<Flaw>) -> (Self, Table) {
        let mut rng = Pcg64::seed_from_u64(seed);
        let platform = if rng.random() { Platform::Paper } else { Platform::Spigot };
        let table = Table { seed, platform, has_vault: rng.random(), flaw };
        let mut some_of = |themes: &[Theme], chance| -> Vec<_> {
            themes
                .iter()
                .filter(|_| rng.random_bool(chance))
                .flat_map(|it| it.iter().copied())
                .collect()
        };
        let moves = [ruins::FIGHTS, &some_of(&THEMES, 0.3)].concat();
        let faults = [faults::SAVES, &some_of(&faults::THEMES, 0.6)].concat();
        let hand = opening(&mut rng);
        let fault_rate = rng.random_range(0.03..0.2);
        let (sheltered, remedies) = (hand.len(), Vec::new());
        let (moves_left, spawners, has_site) = (MOVES, 0, false);
        let dealer = Self {
            rng,
            moves,
            faults,
            fault_rate,
            moves_left,
            hand,
            sheltered,
            remedies,
            spawners,
            has_site,
        };
        (dealer, table)
    }

    pub fn next_step(&mut self, server: &Server) -> Option<String> {
        if self.sheltered == 0 {
            self.interrupt(server);
        }
        while self.hand.is_empty() {
            self.moves_left = self.moves_left.checked_sub(1)?;
            let chosen = pick(&self.moves, &mut self.rng);
            self.hand = self.deal(chosen, server).into();
        }
        self.sheltered = self.sheltered.saturating_sub(1);
        self.hand.pop_front()
    }

    pub fn last_step(&mut self) -> &'static str {
        if self.rng.random_ratio(1, 4) { "finish uninstall" } else { "finish" }
    }

    fn interrupt(&mut self, server: &Server) {
        self.remedies.iter_mut().for_each(|(steps, _)| *steps -= 1);
        let due = self.remedies.extract_if(.., |(steps, _)| *steps == 0);
        let mut steps: Vec<_> = due.map(|(_, step)| step).collect();
        if server.plugin_state() == PluginState::Down {
            steps.push("restart".into());
        } else if self.rng.random_bool(self.fault_rate) {
            let fault = pick(&self.faults, &mut self.rng);
            steps.extend(self.deal(fault, server));
        }
        self.sheltered = steps.len();
        steps.into_iter().rev().for_each(|step| self.hand.push_front(step));
    }

    fn deal(&mut self, chosen: Move, server: &Server) -> Vec<String> {
        let player = PLAYERS[usize::from(self.rng.random_ratio(1, 3))];
        let mut turn = Turn { dealer: self, server, player, steps: Vec::new() };
        chosen(&mut turn);
        turn.steps
    }
}

fn pick(moves: &[(u32, Move)], rng: &mut Pcg64) -> Move {
    let mut left = rng.random_range(0..moves.iter().map(|(weight, _)| weight).sum::<u32>());
    let is_chosen =
        |(weight, _): &&(u32, Move)| left.checked_sub(*weight).map(|it| left = it).is_none();
    moves.iter().find(is_chosen).expect("the weights add up to more than was drawn").1
}

fn opening(rng: &mut Pcg64) -> VecDeque<String> {
    let mut tune =
        |what, values: &[u32]| format!("tune {what} {}", values.choose(rng).unwrap_or(&0));
    let mut steps = VecDeque::from([
        tune("view", &[1, 1, 2]),
        tune("view-delay", &[0, 0, 3, 15]),
        tune("entity-delay", &[1, 5, 40]),
        tune("cells", &[20, 100, 2000, 2000]),
    ]);
    if rng.random_ratio(1, 3) {
        steps.extend(["world far flat", "world world"].map(String::from));
    }
    for _ in 0..3 {
        steps.push_back(format!("stock {}", land::yard(rng, 64)));
    }
    let bedrock = if rng.random_ratio(1, 4) { " bedrock" } else { "" };
    steps.extend([
        "join ada 40 64 40".into(),
        format!("join bob 40 64 40{bedrock}"),
        format!("join {ADMIN} 40 200 40 admin"),
        "save".into(),
    ]);
    steps
}
