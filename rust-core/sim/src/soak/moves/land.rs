//! Ruins grow, are griefed and adopted, fade and are removed.

use quarry_protocol::{BlockPos, Place};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::{Theme, Turn};
use crate::soak::ruin::SIZE;

/// Ruins grow by themselves only east of here.
pub const WILD_FROM_X: i32 = 800;

pub(super) const REMOVAL: Theme = &[(4, remove), (2, fade), (1, uninstall)];

pub(super) const GRIEF: Theme = &[
    (3, |turn| target(turn).and_then(|place| turn.at("break", place))),
    (3, put),
    (1, blast),
    (1, |turn| turn.say_one_of(&["claim 30 30 44 44", "claims failing", "claims answering"])),
];

pub(super) const GROWTH: Theme = &[(1, explore)];

/// A small area around the corner of four chunks, so that a ruin often stands where another stood.
pub(super) fn yard(rng: &mut Pcg64, y: i32) -> BlockPos {
    BlockPos::new(rng.random_range(34..=54), y, rng.random_range(34..=54))
}

fn remove(turn: &mut Turn<'_>) -> Option<()> {
    // By number, so that one which is still being built has its turn too.
    let id = turn.any_ruin().map_or(1, |ruin| ruin.id.0) + u64::from(turn.one_in(4));
    turn.say(format_args!("run console /qr remove {id}"));
    turn.wait(0..=20)
}

/// The books know only one site, and a second could follow one that was taken down.
fn uninstall(turn: &mut Turn<'_>) -> Option<()> {
    (!turn.dealer.has_site).then(|| turn.say("run console /qr uninstall"))?;
    turn.for_a_while("run console /qr uninstall confirm", "run console /qr uninstall cancel")
}

fn fade(turn: &mut Turn<'_>) -> Option<()> {
    turn.say("move ada 400 64 40");
    turn.say("move bob 70 64 70");
    turn.say("skip 61m");
    turn.wait(1..=30)
}

/// A block of a ruin, or one beside it.
fn target(turn: &mut Turn<'_>) -> Option<Place> {
    let ruin = turn.any_ruin()?;
    let (x, z) = (turn.number(-1..=SIZE.x), turn.number(-1..=SIZE.z));
    Some(ruin.at(BlockPos::new(x, turn.number(0..=2), z)))
}

fn put(turn: &mut Turn<'_>) -> Option<()> {
    let place = target(turn)?;
    let (pos, block) = (turn.locate(place), turn.one_of(&["oak_planks", "oak_planks", "furnace"]));
    turn.say(format_args!("put @ {pos} {block}"))
}

fn blast(turn: &mut Turn<'_>) -> Option<()> {
    let place = target(turn)?;
    let pos = turn.locate(place);
    turn.say(format_args!("explode {pos} 2"))
}

fn explore(turn: &mut Turn<'_>) -> Option<()> {
    let (x, z) = (WILD_FROM_X + 300 + turn.number(0..=60), turn.number(100..=160));
    turn.say(format_args!("move @ {x} 100 {z}"));
    // A ruin grows only in loaded chunks that no player is close to.
    turn.say("tune view 4");
    turn.wait(5..=50);
    turn.say("tune view 1")
}
