//! The subcommands that change no spawner.

use quarry_content::{ExportedSpawner, SpawnerField};
use quarry_protocol::{Action, PlayerId};

use super::{id_in, sole_target};
use crate::command::{Answer, Call, args};
use crate::spawner::menu::Editor;
use crate::spawner::transfer::{self, Transfers};
use crate::spawner::{Spawner, outline, words};
use crate::text::{self, Key};
use crate::{Engine, screen};

const PAGE_LINES: usize = 10;

/// A player's own world comes first, from the nearest.
pub(super) fn list(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, spawners, .. } = &*engine;
    let here = call.player(cx).ok().map(|(_, place)| place);
    let mut all = here.map(|here| spawners.around(here)).unwrap_or_default();
    all.extend(
        spawners.placed.values().filter(|it| here.is_none_or(|h| h.world != it.place.world)),
    );
    if all.is_empty() {
        return Ok(vec![cx.line(Key::SpawnerNone, &[])]);
    }
    let pages = all.len().div_ceil(PAGE_LINES);
    let page =
        call.args.first().map_or(Ok(1), |typed| args::number(cx, typed, 1..=pages as i32))?;
    let line = |spawner: &&Spawner| {
        let mobs: Vec<_> = spawner.rules.mobs.iter().map(|it| text::spoken(&it.mob)).collect();
        let (title, population) = (words::title(cx, spawner), words::population(engine, spawner));
        let key =
            if spawner.rules.running { Key::SpawnerListLine } else { Key::SpawnerListStopped };
        cx.text(
            key,
            &[("spawner", &title), ("mobs", &mobs.join(", ")), ("population", &population)],
        )
    };
    let header = cx
        .line(Key::SpawnerListHeader, &[("count", &all.len()), ("page", &page), ("pages", &pages)]);
    let lines = all.iter().skip((page as usize - 1) * PAGE_LINES).take(PAGE_LINES).map(line);
    Ok([header].into_iter().chain(lines).collect())
}

pub(super) fn info(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (cx, spawner) = (&engine.cx, &engine.spawners.placed[&sole_target(engine, call)?]);
    let mobs: Vec<_> = spawner.rules.mobs.iter().map(|entry| words::mob(cx, entry)).collect();
    let fields = SpawnerField::ALL.map(|field| {
        cx.text(
            Key::SpawnerInfoField,
            &[("field", &field.name()), ("value", &field.get(&spawner.rules))],
        )
    });
    let head = [
        cx.line(Key::SpawnerInfoHeader, &[("spawner", &words::title(cx, spawner))]),
        words::population(engine, spawner),
        words::status(engine, spawner),
        cx.text(Key::SpawnerInfoField, &[("field", &"mobs"), ("value", &mobs.join(", "))]),
    ];
    Ok(head.into_iter().chain(fields.chunks(5).map(|row| row.join("  "))).collect())
}

pub(super) fn edit(engine: &mut Engine, call: Call<'_>) -> Answer {
    let editor = Editor::of(sole_target(engine, call)?);
    screen::answer(engine, call.actor, editor)
}

pub(super) fn show(engine: &mut Engine, call: Call<'_>) -> Answer {
    let ((player, _), id) = (call.player(&engine.cx)?, sole_target(engine, call)?);
    show_to(engine, player, id).map(|line| vec![line])
}

pub(in crate::spawner) fn show_to(
    engine: &mut Engine,
    player: PlayerId,
    id: u64,
) -> Result<String, String> {
    let Engine { cx, spawners, .. } = engine;
    let world = cx.server.player(player).map(|it| it.state.place.world);
    if world != Some(spawners.placed[&id].place.world) {
        return Err(cx.line(Key::SpawnerOtherWorld, &[("id", &id)]));
    }
    spawners.outlines.show(cx, player, id);
    Ok(cx.line(Key::SpawnerShown, &[("id", &id), ("seconds", &outline::SHOWN_SECONDS)]))
}

pub(super) fn tp(engine: &mut Engine, call: Call<'_>) -> Answer {
    let ((player, _), id) = (call.player(&engine.cx)?, sole_target(engine, call)?);
    teleport(engine, player, id).map(|line| vec![line])
}

pub(in crate::spawner) fn teleport(
    engine: &mut Engine,
    player: PlayerId,
    id: u64,
) -> Result<String, String> {
    let (cx, spawner) = (&mut engine.cx, &engine.spawners.placed[&id]);
    if cx.server.world(spawner.place.world).is_none() {
        return Err(cx.line(Key::SpawnerWorldNotLoaded, &[("id", &id)]));
    }
    cx.act(Action::Teleport { entity: player.into(), place: spawner.place, facing: None });
    Ok(cx.line(Key::SpawnerTeleported, &[("spawner", &words::title(cx, spawner))]))
}

pub(super) fn export(Engine { cx, spawners, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let name = call.args.first().map_or_else(|| transfer::name_for_now(cx), |it| (*it).to_owned());
    let (file, only) = (transfer::path(cx, &name)?, call.args.get(1));
    let is_wanted = |it: &&Spawner| {
        only.is_none_or(|only| id_in(only) == Some(it.id) || words::world_name(cx, it) == *only)
    };
    let exported = |spawner: &Spawner| ExportedSpawner {
        id: Some(spawner.id),
        world: words::world_name(cx, spawner).to_owned(),
        pos: spawner.place.pos,
        rules: spawner.rules.clone(),
    };
    let all: Vec<_> = spawners.placed.values().filter(is_wanted).map(exported).collect();
    match only {
        _ if !all.is_empty() => Transfers::export(cx, call.actor.into(), file, all),
        Some(typed) => return Err(cx.line(Key::SpawnerUnknown, &[("typed", &text::quoted(typed))])),
        None => return Err(cx.line(Key::SpawnerNone, &[])),
    }
    Ok(Vec::new())
}
