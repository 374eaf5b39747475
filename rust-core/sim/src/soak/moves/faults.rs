//! What can go wrong between any two steps.

use super::land::yard;
use super::{Theme, Turn};

/// Every game has these, since a crash means little without them.
pub(super) const SAVES: Theme = &[
    (1, |turn| turn.say_one_of(&["save chunks", "save players"])),
    (2, |turn| on_a_chunk(turn, "save-chunk")),
];

pub(super) const THEMES: [Theme; 9] = [
    &[(3, crash)],
    &[(3, |turn| turn.for_a_while("disk full", "disk free"))],
    &[(1, restart), (1, |turn| turn.say("run console /qr reload"))],
    &[(1, |turn| turn.say("panic"))],
    &[(1, |turn| turn.for_a_while("spawns refused", "spawns allowed"))],
    &[(2, late_world)],
    &[(2, quit)],
    &[(1, |turn| on_a_chunk(turn, "blink"))],
    &[(1, fail_bank)],
];

fn crash(turn: &mut Turn<'_>) -> Option<()> {
    turn.say("crash")
}

fn restart(turn: &mut Turn<'_>) -> Option<()> {
    // A stop waits half a second of real time for a full disk.
    if turn.server.folder.is_disk_full() && !turn.one_in(8) {
        turn.say("disk free");
    }
    turn.say_one_of(&["restart", "reload-plugin"])
}

fn on_a_chunk(turn: &mut Turn<'_>, step: &str) -> Option<()> {
    let choices = [yard(&mut turn.dealer.rng, 0), turn.place().pos];
    let pos = turn.one_of(&choices);
    turn.say(format_args!("{step} {} {}", pos.x, pos.z))
}

fn late_world(turn: &mut Turn<'_>) -> Option<()> {
    turn.server.world_named("far")?;
    turn.for_a_while("unload far", "load far");
    turn.one_in(3).then(|| crash(turn))?
}

fn quit(turn: &mut Turn<'_>) -> Option<()> {
    let pos = turn.place().pos;
    let bedrock = if turn.server.player(turn.player).bedrock { " bedrock" } else { "" };
    turn.for_a_while("quit @", format_args!("join @ {pos}{bedrock}"))
}

fn fail_bank(turn: &mut Turn<'_>) -> Option<()> {
    let bank = turn.one_of(&["Vault", "ExcellentEconomy"]);
    turn.for_a_while(format_args!("plugin {bank} failing"), format_args!("plugin {bank} answering"))
}
