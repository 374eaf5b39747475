//! Containers, entry costs, realms and guides.

use super::ruins::win;
use super::{Theme, Turn};
use crate::soak::ruin::{BARREL, CORE, Kind, STAND};

/// What fills an inventory, so that a reward has to wait.
pub const BALLAST: &str = "dirt";

pub(super) const CONTAINERS: Theme = &[
    (4, open_barrel),
    (1, |turn| turn.for_a_while(format!("fill @ {BALLAST}"), format!("try take @ {BALLAST} 640"))),
];

pub(super) const ENTRY: Theme = &[(4, pay_to_enter), (1, form_party)];

pub(super) const REALMS: Theme = &[(5, open_realm), (1, reroll)];

pub(super) const GUIDES: Theme = &[
    (3, follow_guide),
    (1, |turn| turn.say_one_of(&["run @ /qr guide cancel", "swap @", "run @ /qr codex"])),
];

fn open_barrel(turn: &mut Turn<'_>) -> Option<()> {
    let ruin = turn.enter(&[Kind::Crypt, Kind::Camp])?;
    turn.at("use", ruin.at(BARREL));
    turn.wait(1..=5);
    (0..turn.number(0..=2)).try_for_each(|_| turn.say("try press @ \"apple\""))
}

fn pay_to_enter(turn: &mut Turn<'_>) -> Option<()> {
    let ruin = turn.enter(&[Kind::Toll])?;
    turn.say("issue @ toll 2");
    (0..turn.number(1..=2)).try_for_each(|_| turn.say("run @ /qr enter"));
    turn.wait(0..=5);
    turn.one_in(2).then(|| win(turn, ruin))?
}

fn form_party(turn: &mut Turn<'_>) -> Option<()> {
    turn.say("run ada /qr party invite bob");
    turn.say_one_of(&["run bob /qr party accept", "run @ /qr party leave"])
}

fn open_realm(turn: &mut Turn<'_>) -> Option<()> {
    let ruin = turn.enter(&Kind::ALL)?;
    hold(turn, "keystone", "keystone");
    if turn.one_in(2) {
        turn.say("run @ /qr activate");
    } else {
        turn.at("use", ruin.at(CORE));
    }
    turn.wait(1..=16);
    (!turn.one_in(3)).then(|| win(turn, ruin))?
}

fn reroll(turn: &mut Turn<'_>) -> Option<()> {
    hold(turn, "keystone", "keystone");
    turn.say("fund @ 1 playerpoints");
    turn.say("run @ /qr reroll");
    turn.wait(0..=6)
}

fn follow_guide(turn: &mut Turn<'_>) -> Option<()> {
    let ruin = turn.enter(&[Kind::Crypt])?;
    turn.at("move", ruin.at(STAND.offset(20, 0, 0)));
    hold(turn, "guide", "guide_crypt");
    turn.say("try click @");
    turn.say("try press @ \"Follow\"");
    turn.wait(0..=6);
    turn.one_in(2).then(|| turn.at("move", ruin.at(STAND)))?;
    turn.wait(1..=12)
}

/// Takes one of the plugin's items in hand, which is issued if they have none.
pub(super) fn hold(turn: &mut Turn<'_>, issue: &str, kind: &str) -> Option<()> {
    let item = format!("quarryruins:{kind}");
    if turn.server.player(turn.player).inventory().count(&item) == 0 {
        let amount = turn.number(1..=3);
        turn.say(format_args!("issue @ {issue} {amount}"));
    }
    turn.say(format_args!("try hold @ {item}"))
}
