//! An ancient site is surveyed and dug, and Relic Coins are spent.

use super::rewards::hold;
use super::{ADMIN, Theme, Turn};
use crate::soak::seen::Owner;

pub(super) const DIGS: Theme = &[(10, dig), (2, raise_alert), (1, claim)];

pub(super) const TRADE: Theme = &[(2, sell), (2, buy), (1, place_curator)];

/// Goes to the first floor whose vault is full, or begins the survey.
fn descend(turn: &mut Turn<'_>) -> Option<u32> {
    let is_closing = turn.dealer.remedies.iter().any(|(_, step)| step.contains("uninstall"));
    (!is_closing).then(|| turn.dealer.has_site = true)?;
    let stamps = turn.server.stamps(turn.server.at(0, 0, 0).chunk());
    if !stamps.iter().any(|stamp| stamp.owner.contains("-site")) {
        turn.say("run console /ruin admin generate");
        // A load of its chunk mends a site that a crash undid.
        turn.say("try goto @ catacomb surface");
        turn.wait(20..=60);
    }
    let stratum = turn.server.audit.as_ref()?.vaults.min(3);
    turn.say(format_args!("try goto @ catacomb {stratum}"));
    turn.wait(1..=12);
    Some(stratum)
}

fn dig(turn: &mut Turn<'_>) -> Option<()> {
    if descend(turn)? == 0 {
        hold(turn, "key", "ruin_key");
    }
    turn.say_one_of(&["try brush @", "try brush @", "try brush @ 2", "try mine @ find"]);
    turn.say("try light @ 4");
    if let Some(mob) = turn.any_mob(&[Owner::Site]) {
        turn.say(format_args!("try kill @ {mob}"));
    }
    turn.say("try open @");
    turn.say_one_of(&["try open ada", "try open bob"]);
    turn.wait(1..=16)
}

fn raise_alert(turn: &mut Turn<'_>) -> Option<()> {
    descend(turn)?;
    turn.say("try mine @ wall 3");
    turn.say("try step @ plate");
    turn.wait(1..=25)
}

fn claim(turn: &mut Turn<'_>) -> Option<()> {
    descend(turn)?;
    turn.say_one_of(&["run @ /ruin claim", "run @ /ruin claim", "run @ /ruin treasury withdraw"])
}

fn sell(turn: &mut Turn<'_>) -> Option<()> {
    hold(turn, "coin", "relic_coin");
    (0..turn.number(1..=2)).try_for_each(|_| turn.say("try click @"));
    turn.wait(0..=6)
}

fn buy(turn: &mut Turn<'_>) -> Option<()> {
    turn.say("issue @ coin 3");
    turn.say("run @ /ruin curator");
    (0..turn.number(1..=2)).try_for_each(|_| turn.say("try press @ \"Astrolabe\""));
    turn.wait(0..=6)
}

fn place_curator(turn: &mut Turn<'_>) -> Option<()> {
    turn.say(format_args!("move {ADMIN} 28 64 44"));
    let facing = turn.one_of(&["north", "remove"]);
    turn.say(format_args!("run {ADMIN} /ruin admin curator {facing}"))
}
