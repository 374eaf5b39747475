//! The subcommands that change something.

use std::ops::RangeInclusive;

use quarry_content::{SpawnerField, SpawnerMob, SpawnerRules};
use quarry_protocol::Place;

use super::{sole_target, target};
use crate::Engine;
use crate::command::{Answer, Call, args};
use crate::context::Context;
use crate::spawner::route::parts;
use crate::spawner::{transfer, words};
use crate::text::{self, Key};

pub(super) fn place(Engine { cx, spawners, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (mob, values) = call.args.split_first().ok_or_else(|| call.usage(cx))?;
    let mut rules = SpawnerRules::new(vec![SpawnerMob::plain(args::mob(cx, mob)?)]);
    if values.len() < 2 {
        return Err(call.usage(cx));
    }
    let fields = [SpawnerField::Count, SpawnerField::Radius, SpawnerField::Delay];
    fields
        .into_iter()
        .zip(values)
        .try_for_each(|(it, typed)| set_field(cx, &mut rules, it, typed))?;
    let (_, here) = call.player(cx)?;
    check_height(cx, here)?;
    let (id, world) = (spawners.last_id + 1, cx.server.world_name(here.world));
    spawners.place(cx, id, (here, world), rules);
    let spawner = &spawners.placed[&id];
    let SpawnerRules { mobs, count, radius, .. } = &spawner.rules;
    let (title, mob) = (words::title(cx, spawner), text::spoken(&mobs[0].mob));
    Ok(vec![cx.line(
        Key::SpawnerPlaced,
        &[("spawner", &title), ("id", &id), ("mob", &mob), ("count", count), ("radius", radius)],
    )])
}

fn check_height(cx: &Context, here: Place) -> Result<(), String> {
    let world = cx.server.world(here.world);
    let fits = world.is_some_and(|it| (it.min_y..=it.max_y + 1).contains(&here.pos.y));
    fits.then_some(()).ok_or_else(|| cx.line(Key::SpawnerOutsideWorld, &[]))
}

pub(super) fn set(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (id, args) = target(engine, call)?;
    let (name, value) = args.split_first().ok_or_else(|| call.usage(&engine.cx))?;
    let field = field_named(&engine.cx, name)?;
    if value.is_empty() {
        return Err(call.usage(&engine.cx));
    }
    amend(engine, id, |cx, rules| set_field(cx, rules, field, &value.join(" ")))?;
    let value = field.get(&engine.spawners.placed[&id].rules);
    Ok(vec![
        engine
            .cx
            .line(Key::SpawnerSet, &[("id", &id), ("field", &field.name()), ("value", &value)]),
    ])
}

pub(in crate::spawner) fn set_field(
    cx: &Context,
    rules: &mut SpawnerRules,
    field: SpawnerField,
    typed: &str,
) -> Result<(), String> {
    field.set(rules, typed).ok_or_else(|| words::bad_value(cx, field, typed))
}

fn field_named(cx: &Context, typed: &str) -> Result<SpawnerField, String> {
    SpawnerField::named(typed).ok_or_else(|| {
        let names = SpawnerField::ALL.map(SpawnerField::name);
        let like = quarry_content::closest(typed, names);
        let key = if like.is_some() { Key::SpawnerNoFieldSuggest } else { Key::SpawnerNoField };
        let (typed, like) = (text::quoted(typed), like.unwrap_or_default());
        cx.line(key, &[("typed", &typed), ("suggestion", &like), ("fields", &names.join(", "))])
    })
}

pub(super) fn add_mob(engine: &mut Engine, call: Call<'_>) -> Answer {
    let ((id, typed), cx) = (target(engine, call)?, &engine.cx);
    let name = typed.first().filter(|_| typed.len() <= 3).ok_or_else(|| call.usage(cx))?;
    let number = |index: usize, range: RangeInclusive<u32>| {
        let range = *range.start() as i32..=*range.end() as i32;
        typed.get(index).map(|it| args::number(cx, it, range).map(|it| it as u32)).transpose()
    };
    let (mob, weight) = (args::mob(cx, name)?, number(1, SpawnerRules::WEIGHT)?.unwrap_or(1));
    let entry = SpawnerMob { mob, weight, cap: number(2, SpawnerRules::COUNT)? };
    let line = cx.line(Key::SpawnerMobAdded, &[("id", &id), ("entry", &words::mob(cx, &entry))]);
    amend(engine, id, |cx, rules| add_mob_to(cx, rules, entry))?;
    Ok(vec![line])
}

/// In place of that mob's entry, if there is one.
pub(in crate::spawner) fn add_mob_to(
    cx: &Context,
    rules: &mut SpawnerRules,
    entry: SpawnerMob,
) -> Result<(), String> {
    match rules.mobs.iter().position(|it| it.mob == entry.mob) {
        Some(index) => rules.mobs[index] = entry,
        None if rules.mobs.len() < SpawnerRules::MOST_MOBS => rules.mobs.push(entry),
        None => return Err(cx.line(Key::SpawnerTooManyMobs, &[("max", &SpawnerRules::MOST_MOBS)])),
    }
    Ok(())
}

pub(super) fn remove_mob(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (id, args) = target(engine, call)?;
    let [typed] = args else { return Err(call.usage(&engine.cx)) };
    // The server may no longer know it, which is a reason to remove it.
    let mut listed = engine.spawners.placed[&id].rules.mobs.iter().map(|it| &it.mob);
    let listed = listed.find(|mob| text::vanilla(mob) == text::vanilla(typed));
    let mob = listed.cloned().map_or_else(|| args::mob(&engine.cx, typed), Ok)?;
    amend(engine, id, |cx, rules| remove_mob_from(cx, rules, &mob))?;
    Ok(vec![engine.cx.line(Key::SpawnerMobRemoved, &[("id", &id), ("mob", &text::spoken(&mob))])])
}

pub(in crate::spawner) fn remove_mob_from(
    cx: &Context,
    rules: &mut SpawnerRules,
    mob: &str,
) -> Result<(), String> {
    let key = match rules.mobs.iter().position(|it| it.mob == mob) {
        None => Key::SpawnerMobNotListed,
        Some(_) if rules.mobs.len() == 1 => Key::SpawnerLastMob,
        Some(index) => {
            rules.mobs.remove(index);
            return Ok(());
        }
    };
    Err(cx.line(key, &[("mob", &text::spoken(mob))]))
}

pub(super) fn switch(engine: &mut Engine, call: Call<'_>, running: bool) -> Answer {
    let id = sole_target(engine, call)?;
    amend(engine, id, |_, rules| {
        rules.running = running;
        Ok(())
    })?;
    let key = if running { Key::SpawnerStarted } else { Key::SpawnerStopped };
    Ok(vec![engine.cx.line(key, &[("id", &id)])])
}

pub(super) fn respawn(engine: &mut Engine, call: Call<'_>) -> Answer {
    let id = sole_target(engine, call)?;
    let (spawners, mut pasture) = parts(engine);
    spawners.respawn(&mut pasture, id).map(|line| vec![line])
}

pub(super) fn remove(engine: &mut Engine, call: Call<'_>) -> Answer {
    let id = sole_target(engine, call)?;
    let (spawners, mut pasture) = parts(engine);
    Ok(Vec::from_iter(spawners.remove(&mut pasture, id)))
}

pub(super) fn import(Engine { cx, spawners, .. }: &mut Engine, call: Call<'_>) -> Answer {
    match call.args.first() {
        Some(name) => spawners.transfers.read(cx, call.actor.into(), transfer::path(cx, name)?),
        None => spawners.transfers.list(cx, Some(call.actor.into())),
    }
    Ok(Vec::new())
}

fn amend(
    engine: &mut Engine,
    id: u64,
    change: impl FnOnce(&Context, &mut SpawnerRules) -> Result<(), String>,
) -> Result<(), String> {
    let (spawners, mut pasture) = parts(engine);
    spawners.amend(&mut pasture, id, change)
}
