//! Spawners and companion blocks.

use quarry_protocol::BlockPos;

use super::land::yard;
use super::ruins::mishap;
use super::{ADMIN, Theme, Turn};
use crate::soak::checkers::creatures::SPAWNER_COUNT;
use crate::soak::seen::Owner;

pub const MOST_SPAWNERS: u32 = 3;
pub const COMPANION_BLOCK: &str = "bell";
/// Beside the first, the other block lies in the next chunk.
pub const COMPANION_SPOTS: [BlockPos; 2] = [BlockPos::new(31, 64, 32), BlockPos::new(40, 64, 32)];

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
    let BlockPos { x, y, z } = turn.one_of(&COMPANION_SPOTS);
    if turn.one_in(4) {
        let part = turn.number(x..=x + 1);
        turn.say(format_args!("break @ {part} {y} {z}"));
    } else {
        turn.say(format_args!("move @ {x} {y} {}", z + 2));
        turn.say(format_args!("put @ {} {y} {z} honeycomb_block", x + 1));
        turn.say(format_args!("put @ {x} {y} {z} {COMPANION_BLOCK}"));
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
