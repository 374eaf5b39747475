//! Spawners and companion blocks.

use super::land::yard;
use super::ruins::mishap;
use super::{ADMIN, Theme, Turn};
use crate::soak::checkers::creatures::SPAWNER_COUNT;
use crate::soak::seen::Owner;

pub const MOST_SPAWNERS: u32 = 3;
pub const COMPANION_BLOCK: &str = "bell";

pub(super) const SPAWNERS: Theme =
    &[(2, place_spawner), (2, edit_spawner), (4, |turn| trouble(turn, Owner::Spawner))];

pub(super) const COMPANIONS: Theme =
    &[(3, build_companion), (3, |turn| trouble(turn, Owner::Companion))];

fn place_spawner(turn: &mut Turn<'_>) -> Option<()> {
    (turn.dealer.spawners < MOST_SPAWNERS).then(|| turn.dealer.spawners += 1)?;
    let (pos, mob) = (yard(&mut turn.dealer.rng, 64), turn.one_of(&["wolf", "cow"]));
    turn.say(format_args!("move {ADMIN} {pos}"));
    turn.say(format_args!("run {ADMIN} /qr spawner {mob} {SPAWNER_COUNT} 8 1s-4s"));
    turn.say_one_of(&[&format!("move {ADMIN} 40 200 40"), &format!("move {ADMIN} 400 200 40")]);
    turn.wait(5..=30)
}

fn edit_spawner(turn: &mut Turn<'_>) -> Option<()> {
    let id = turn.number(1..=turn.dealer.spawners.max(1) as i32);
    let changes = [
        "remove #",
        "respawn #",
        "stop #",
        "start #",
        "set # count 1",
        "set # group on",
        "set # leash off",
    ];
    let change = turn.one_of(&changes).replace('#', &id.to_string());
    turn.say(format_args!("run console /qr spawner {change}"));
    turn.wait(0..=25)
}

fn build_companion(turn: &mut Turn<'_>) -> Option<()> {
    // The two blocks can lie in different chunks.
    let x = turn.one_of(&[31, 40]);
    if turn.one_in(4) {
        let part = turn.number(x..=x + 1);
        turn.say(format_args!("break @ {part} 64 32"));
    } else {
        turn.say(format_args!("move @ {x} 64 34"));
        turn.say(format_args!("put @ {} 64 32 honeycomb_block", x + 1));
        turn.say(format_args!("put @ {x} 64 32 {COMPANION_BLOCK}"));
    }
    turn.wait(1..=30)
}

fn trouble(turn: &mut Turn<'_>, owner: Owner) -> Option<()> {
    let mob = turn.any_mob(&[owner])?;
    if turn.one_in(2) {
        return mishap(turn, &mob);
    }
    turn.say_one_of(&[&format!("try kill @ {mob}"), &format!("try tame @ {mob}")]);
    turn.say_one_of(&["skip 11s", "wait 1s"])
}
