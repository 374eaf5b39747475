//! An admin stages a ruin, edits a template and saves a piece of land, while the others play.

use quarry_protocol::BlockPos;

use super::land::yard;
use super::{ADMIN, Theme, Turn};
use crate::soak::ruin::{Kind, STAND};

pub(super) const BUILDERS: Theme = &[(2, stage), (2, edit), (1, save)];

fn stage(turn: &mut Turn<'_>) -> Option<()> {
    let (pos, kind) = (yard(&mut turn.dealer.rng, 64), turn.one_of(&Kind::ALL));
    turn.say(format_args!("move {ADMIN} {pos}"));
    run(turn, &format!("stage start {}", kind.id()));
    turn.wait(0..=6);
    run_one_of(turn, &["stage rotate", "stage move 3 1 -2", "stage here"]);
    run_one_of(turn, &["stage confirm", "stage confirm", "stage cancel"]);
    turn.wait(1..=20)
}

/// Adds a core in the floor of a camp, which changes nothing that the checkers count.
fn edit(turn: &mut Turn<'_>) -> Option<()> {
    let ruin = turn.enter(&[Kind::Camp])?;
    let stand = turn.locate(ruin.at(STAND));
    turn.say(format_args!("move {ADMIN} {stand}"));
    run(turn, "editor start camp");
    turn.wait(1..=6);
    run(turn, "editor mode core");
    let floor = ruin.at(BlockPos::new(turn.number(1..=5), 0, turn.number(1..=5)));
    run(turn, &format!("editor add {}", floor.pos));
    run_one_of(turn, &["editor save anyway", "editor save anyway", "editor undo", "editor cancel"]);
    turn.wait(0..=6)
}

fn save(turn: &mut Turn<'_>) -> Option<()> {
    let (from, id) = (yard(&mut turn.dealer.rng, 63), turn.one_of(&["copy", "twin"]));
    run(turn, &format!("pos1 {from}"));
    run(turn, &format!("pos2 {}", from.offset(4, 2, 4)));
    run(turn, &format!("save {id}"));
    turn.wait(1..=20);
    let corner = yard(&mut turn.dealer.rng, 64);
    turn.say(format_args!("run console /qr spawn {id} {corner}"))
}

fn run(turn: &mut Turn<'_>, command: &str) -> Option<()> {
    turn.say(format_args!("run {ADMIN} /qr {command}"))
}

fn run_one_of(turn: &mut Turn<'_>, commands: &[&str]) -> Option<()> {
    let command = turn.one_of(commands);
    run(turn, command)
}
