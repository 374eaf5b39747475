//! Random games with faults, and the checkers that judge them. `docs/testing.md` describes both.
//!
//! A seed deals scenario steps from [`moves`], so a failure can be shrunk to a script. The checkers
//! hear what the server [sees](seen), and keep their own books of what is owed.

mod asset;
mod audit;
mod books;
mod checkers;
mod coverage;
mod earnings;
mod ending;
mod game;
mod moves;
mod pack;
mod removal;
mod ruin;
mod seen;
mod shrink;

use std::io;

pub(crate) use asset::Asset;
pub(crate) use audit::Audit;
pub(crate) use checkers::land::{STOCKED, stock};
pub use checkers::{Checker, Finding};
pub use coverage::Coverage;
pub use pack::write_pack;
pub(crate) use removal::Removal;
pub(crate) use seen::{Seen, Terms};
pub use shrink::Failure;

use self::game::Game;
use self::moves::Dealer;
use crate::{Flaw, Platform};

/// One seed in this many is played a second time, and its actions compared.
const REPEATED_ONE_IN: u64 = 8;

#[derive(Debug)]
pub struct Run {
    pub coverage: Coverage,
    pub failure: Option<Failure>,
}

/// Plays one seed's game. The error is one of the temporary folder.
pub fn play(seed: u64, flaw: Option<Flaw>) -> io::Result<Run> {
    let (mut dealer, table) = Dealer::new(seed, flaw);
    let mut game = Game::start(table)?;
    while !game.has_failed()
        && let Some(step) = dealer.next_step(game.server())
    {
        game.play(&step);
    }
    game.play(dealer.last_step());
    let played = game.end();
    let mut coverage = played.coverage.clone();
    coverage.add(if table.platform == Platform::Paper { "on Paper" } else { "on Spigot" }, 1);
    let is_repeated = seed.is_multiple_of(REPEATED_ONE_IN);
    coverage.add("played twice", is_repeated.into());
    let failure = if is_repeated {
        Failure::unless_repeatable(table, played)?
    } else {
        Failure::of(table, played)
    };
    Ok(Run { coverage, failure })
}
