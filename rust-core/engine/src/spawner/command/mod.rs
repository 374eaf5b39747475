//! `/qr spawner`.

mod change;
mod complete;
mod look;

use quarry_content::SpawnerMob;

pub(super) use self::change::{add_mob_to, remove_mob_from, set_field};
pub(super) use self::look::{show_to, teleport};
use crate::Engine;
use crate::command::{Answer, Call, Table, commands};
use crate::context::Context;
use crate::text::{self, Key};

#[rustfmt::skip]
static COMMANDS: Table = Table { path: "qr spawner", node: None, commands: commands! {
    "place" "<mob> <count> <radius> [delay]" 4 SpawnerHelpPlace change::place, complete::place;
    "list" "[page]" 1 SpawnerHelpList look::list;
    "info" "[id]" 1 SpawnerHelpInfo look::info, complete::id;
    "edit" "[id]" 1 SpawnerHelpEdit look::edit, complete::id;
    "set" "[id] <field> <value>" 5 SpawnerHelpSet change::set, complete::set;
    "add-mob" "[id] <mob> [weight] [cap]" 4 SpawnerHelpAddMob change::add_mob, complete::add_mob;
    "remove-mob" "[id] <mob>" 2 SpawnerHelpRemoveMob change::remove_mob, complete::remove_mob;
    "show" "[id]" 1 SpawnerHelpShow look::show, complete::id;
    "tp" "[id]" 1 SpawnerHelpTp look::tp, complete::id;
    "start" "[id]" 1 SpawnerHelpStart |engine, call| change::switch(engine, call, true), complete::id;
    "stop" "[id]" 1 SpawnerHelpStop |engine, call| change::switch(engine, call, false), complete::id;
    "respawn" "[id]" 1 SpawnerHelpRespawn change::respawn, complete::id;
    "remove" "[id]" 1 SpawnerHelpRemove change::remove, complete::id;
    "export" "[name] [id|world]" 2 SpawnerHelpExport look::export, complete::export;
    "import" "[name]" 1 SpawnerHelpImport change::import, complete::import;
} };

pub(crate) fn command(engine: &mut Engine, call: Call<'_>) -> Answer {
    let args = spelt_out(&engine.cx, call.args);
    COMMANDS.run(engine, Call { args: &args, ..call })
}

pub(crate) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    if call.args.len() <= 1 {
        return [COMMANDS.names(call.actor), complete::mobs(&engine.cx)].concat();
    }
    COMMANDS.offers(engine, Call { args: &spelt_out(&engine.cx, call.args), ..call })
}

/// `place` may be left out. A word that is neither a subcommand nor a mob is taken for a misspelt
/// subcommand if it is like one, and else for a misspelt mob.
fn spelt_out<'a>(cx: &Context, args: &[&'a str]) -> Vec<&'a str> {
    let names = COMMANDS.commands.iter().map(|command| command.name).chain(["help"]);
    let is_mob = |first: &&str| {
        SpawnerMob::resolve(first, &cx.server.catalog).is_some()
            || quarry_content::closest(first, names).is_none()
    };
    let place = args.first().filter(|first| is_mob(first)).map(|_| "place");
    place.into_iter().chain(args.iter().copied()).collect()
}

/// `7` or `#7`.
fn id_in(typed: &str) -> Option<u64> {
    typed.strip_prefix('#').unwrap_or(typed).parse().ok()
}

/// The spawner that the first argument names, or else the nearest, and the other arguments.
fn target<'a>(engine: &Engine, call: Call<'a>) -> Result<(u64, &'a [&'a str]), String> {
    let Engine { cx, spawners, .. } = engine;
    if let Some((id, rest)) = call.args.split_first().and_then(|it| Some((id_in(it.0)?, it.1))) {
        return spawners
            .placed
            .contains_key(&id)
            .then_some((id, rest))
            .ok_or_else(|| unknown(cx, call));
    }
    let (_, here) = call.player(cx).map_err(|_| cx.line(Key::SpawnerNeedsId, &[]))?;
    let nearest = spawners.around(here).first().map(|spawner| (spawner.id, call.args));
    nearest.ok_or_else(|| cx.line(Key::SpawnerNoneHere, &[]))
}

/// For a command that takes nothing else, where a mistyped id must not mean the nearest.
fn sole_target(engine: &Engine, call: Call<'_>) -> Result<u64, String> {
    if call.args.first().is_some_and(|typed| id_in(typed).is_none()) {
        return Err(unknown(&engine.cx, call));
    }
    Ok(target(engine, call)?.0)
}

fn unknown(cx: &Context, call: Call<'_>) -> String {
    cx.line(Key::SpawnerUnknown, &[("typed", &text::quoted(call.args.first().unwrap_or(&"")))])
}
