//! Ruins are built, fought and looted.

use super::land::yard;
use super::{Theme, Turn};
use crate::soak::ruin::{CHEST, Kind, LEVER, Ruin, SEAL, STAND};
use crate::soak::seen::Owner;

const MOST_STANDING: usize = 3;
const FIGHTERS: &[Owner] = &[Owner::Ruin, Owner::Realm, Owner::Mechanism];

/// Every game has these.
pub(super) const FIGHTS: Theme = &[
    (3, build_any),
    (3, visit),
    (3, strike),
    (4, |turn| turn.enter(&Kind::ALL).and_then(|ruin| win(turn, ruin))),
    (3, open_chest),
    (2, spin),
    (1, leave),
    (1, |turn| turn.say_one_of(&["skip 12s", "skip 11m", "wait 2s"])),
];

pub(super) const MISHAPS: Theme = &[
    (5, |turn| turn.any_mob(FIGHTERS).and_then(|mob| mishap(turn, &mob))),
    (1, |turn| turn.for_a_while("difficulty peaceful", "difficulty normal")),
    (1, |turn| turn.for_a_while("gamemode @ spectator", "gamemode @ survival")),
];

pub(super) const MECHANISMS: Theme = &[
    (3, |turn| turn.enter(&[Kind::Crypt, Kind::Gate]).and_then(|it| turn.at("use", it.at(LEVER)))),
    (1, |turn| turn.enter(&[Kind::Crypt]).and_then(|it| turn.at("break", it.at(SEAL)))),
];

pub(super) fn build(turn: &mut Turn<'_>, kind: Kind) -> Option<()> {
    let (world, y) = (turn.any_world(), turn.number(62..=65));
    let (corner, degrees) = (yard(&mut turn.dealer.rng, y), turn.number(0..=3) * 90);
    let world = &turn.server.world(world).name;
    turn.say(format!("run console /qr spawn {} {corner} {world} {degrees}", kind.id()));
    turn.wait(1..=30)
}

/// Kills each wave as it should come.
pub(super) fn win(turn: &mut Turn<'_>, ruin: Ruin) -> Option<()> {
    for (index, wave) in ruin.kind.waves().iter().enumerate() {
        if index == 1 && ruin.kind == Kind::Gate {
            turn.say("skip 10s");
        }
        if index > 0 {
            turn.wait(8..=14);
        }
        wave.iter().for_each(|mob| _ = turn.say(format_args!("try kill @ {mob}")));
    }
    Some(())
}

/// Whatever can befall a creature but a player's blow.
pub(super) fn mishap(turn: &mut Turn<'_>, mob: &str) -> Option<()> {
    let far = format!("lead {mob} {} 64 {}", turn.number(0..=100), turn.number(20..=70));
    let loss = format!("lose {mob} by {}", turn.one_of(&["lava", "blast", "despawn"]));
    let steps = [far, loss, format!("clone {mob}"), format!("convert {mob} drowned")];
    let step = turn.one_of(&steps.each_ref());
    turn.say(format_args!("try {step}"))?;
    turn.wait(1..=25)
}

fn build_any(turn: &mut Turn<'_>) -> Option<()> {
    let kind = turn.one_of(&[Kind::Crypt, Kind::Crypt, Kind::Gate, Kind::Camp]);
    (turn.standing().len() < MOST_STANDING).then(|| build(turn, kind))?
}

fn visit(turn: &mut Turn<'_>) -> Option<()> {
    let ruin = turn.any_ruin()?;
    // Beside a ruin is near enough to wake it, and lets it re-arm.
    let cell = turn.one_of(&[STAND, STAND, STAND.offset(7, 0, 0)]);
    turn.at("move", ruin.at(cell));
    turn.wait(1..=20)
}

fn strike(turn: &mut Turn<'_>) -> Option<()> {
    turn.enter(&Kind::ALL)?;
    let mob = turn.any_mob(FIGHTERS)?;
    turn.say_one_of(&[&format!("try kill @ {mob}"), &format!("try hurt @ {mob} 1")])
}

fn open_chest(turn: &mut Turn<'_>) -> Option<()> {
    let ruin = turn.enter(&Kind::ALL)?;
    (0..turn.number(1..=2)).try_for_each(|_| turn.at("use", ruin.at(CHEST)))?;
    turn.wait(0..=4)
}

fn spin(turn: &mut Turn<'_>) -> Option<()> {
    turn.say("run @ /qr reward");
    turn.wait(0..=5);
    turn.say_one_of(&["close @", "wait 2s", "run @ /qr reward"])
}

fn leave(turn: &mut Turn<'_>) -> Option<()> {
    turn.say_one_of(&["move @ 400 64 40", "move @ 85 64 40"]);
    turn.wait(1..=20);
    turn.say_one_of(&["skip 4s", "skip 61s"])
}
