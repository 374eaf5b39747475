//! What tab completion offers.

use quarry_content::SpawnerField;

use super::{id_in, target};
use crate::Engine;
use crate::command::Call;
use crate::context::Context;
use crate::spawner::words;
use crate::text::vanilla;

const MOST_IDS: usize = 20;

pub(super) fn mobs(cx: &Context) -> Vec<String> {
    cx.server.catalog.mobs.iter().map(|mob| vanilla(mob).to_owned()).collect()
}

pub(super) fn place(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        1 => mobs(&engine.cx),
        2 => examples(SpawnerField::Count),
        3 => examples(SpawnerField::Radius),
        4 => examples(SpawnerField::Delay),
        _ => Vec::new(),
    }
}

/// A player is offered the nearest first.
pub(super) fn id(Engine { cx, spawners, .. }: &Engine, call: Call<'_>) -> Vec<String> {
    let [typed] = call.args else { return Vec::new() };
    let all = match call.player(cx) {
        Ok((_, here)) => spawners.around(here),
        Err(_) => spawners.placed.values().collect(),
    };
    let ids = all.into_iter().map(|spawner| spawner.id.to_string());
    ids.filter(|id| id.starts_with(typed)).take(MOST_IDS).collect()
}

pub(super) fn set(engine: &Engine, call: Call<'_>) -> Vec<String> {
    after_id(engine, call, |args| match args {
        [_] => SpawnerField::ALL.map(|field| field.name().to_owned()).to_vec(),
        [field, _] => SpawnerField::named(field).map(examples).unwrap_or_default(),
        _ => Vec::new(),
    })
}

pub(super) fn add_mob(engine: &Engine, call: Call<'_>) -> Vec<String> {
    after_id(engine, call, |args| match args.len() {
        1 => mobs(&engine.cx),
        2 | 3 => examples(SpawnerField::Count),
        _ => Vec::new(),
    })
}

pub(super) fn remove_mob(engine: &Engine, call: Call<'_>) -> Vec<String> {
    after_id(engine, call, |args| {
        let id = target(engine, call).ok().filter(|_| args.len() == 1);
        let listed = id.into_iter().flat_map(|(id, _)| &engine.spawners.placed[&id].rules.mobs);
        listed.map(|entry| vanilla(&entry.mob).to_owned()).collect()
    })
}

pub(super) fn export(engine: &Engine, call: Call<'_>) -> Vec<String> {
    let [_, rest @ ..] = call.args else { return Vec::new() };
    let worlds = engine.cx.server.worlds().iter().filter(|_| rest.len() == 1);
    worlds.map(|world| world.name.clone()).chain(id(engine, Call { args: rest, ..call })).collect()
}

pub(super) fn import(engine: &Engine, call: Call<'_>) -> Vec<String> {
    if call.args.len() == 1 { engine.spawners.transfers.files.clone() } else { Vec::new() }
}

/// For a command whose first argument may be an id.
fn after_id(
    engine: &Engine,
    call: Call<'_>,
    offers: impl Fn(&[&str]) -> Vec<String>,
) -> Vec<String> {
    match call.args {
        [first, rest @ ..] if !rest.is_empty() && id_in(first).is_some() => offers(rest),
        args => [id(engine, call), offers(args)].concat(),
    }
}

fn examples(field: SpawnerField) -> Vec<String> {
    words::examples(field).into_iter().map(str::to_owned).collect()
}
