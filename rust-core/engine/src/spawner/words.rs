//! A spawner in words, for the commands and the menu.

use quarry_content::{SpawnerField, SpawnerMob, SpawnerMode, SpawnerValues};
use quarry_protocol::SpawnRefusal;

use super::{Spawner, tend};
use crate::Engine;
use crate::context::Context;
use crate::creature::Obstacle;
use crate::text::{self, Key};

pub(super) fn title(cx: &Context, spawner: &Spawner) -> String {
    let world = text::plain(world_name(cx, spawner));
    cx.text(
        Key::SpawnerTitle,
        &[("id", &spawner.id), ("pos", &spawner.place.pos), ("world", &world)],
    )
}

pub(super) fn world_name<'a>(cx: &'a Context, spawner: &'a Spawner) -> &'a str {
    cx.server.world(spawner.place.world).map_or(&spawner.world_name, |world| &world.name)
}

pub(super) fn mob(cx: &Context, SpawnerMob { mob, weight, cap }: &SpawnerMob) -> String {
    let key = if cap.is_some() { Key::SpawnerMobCapped } else { Key::SpawnerMob };
    cx.text(key, &[("mob", &text::spoken(mob)), ("weight", weight), ("cap", &cap.unwrap_or(0))])
}

pub(super) fn population(engine: &Engine, spawner: &Spawner) -> String {
    let (residents, owner) = (&engine.ledger.residents, spawner.owner());
    let visitors = engine.spawners.awake.get(&spawner.id).map_or(0, |it| it.visitors.len());
    let alive = spawner.taken(residents);
    let loaded = residents.loaded(owner).count() + spawner.lingering(residents);
    let values: [(_, &dyn std::fmt::Display); 3] =
        [("alive", &alive), ("slots", &spawner.slots(visitors)), ("loaded", &loaded)];
    engine.cx.text(Key::SpawnerPopulation, &values)
}

/// What it is doing, or why it is doing nothing.
pub(super) fn status(engine: &Engine, spawner: &Spawner) -> String {
    let (cx, rules) = (&engine.cx, &spawner.rules);
    let (vigil, world) =
        (engine.spawners.awake.get(&spawner.id), cx.server.world(spawner.place.world));
    let now = engine.spawners.clocks.now(cx, spawner.place.world);
    let waits = spawner.waits.iter().map(|wait| wait.remaining(rules.clock, now));
    let taken = spawner.taken(&engine.ledger.residents);
    let key = match (world, vigil) {
        _ if !rules.running => Key::SpawnerStatusStopped,
        (None, _) => Key::SpawnerStatusNoWorld,
        (_, None) => Key::SpawnerStatusAsleep,
        (_, Some(vigil)) if taken >= spawner.slots(vigil.visitors.len()) => Key::SpawnerStatusFull,
        (_, Some(vigil)) if let Some(why) = vigil.obstacle => {
            return cx.text(Key::SpawnerStatusBackedOff, &[("why", &obstacle(cx, why))]);
        }
        (Some(world), _) if !rules.suits_time(world.sky) => Key::SpawnerStatusWrongTime,
        (Some(world), _) if !rules.suits_weather(world.sky) => Key::SpawnerStatusWrongWeather,
        _ if let Some(soonest) = waits.min() => {
            let whole = std::time::Duration::from_secs(soonest.as_secs_f64().ceil() as u64);
            return cx
                .text(Key::SpawnerStatusWaiting, &[("time", &SpawnerField::duration_text(whole))]);
        }
        _ if spawner.fills_together() && !spawner.intact && taken > 0 => Key::SpawnerStatusGroup,
        _ if rules.mode == SpawnerMode::Proximity && !spawner.intact => Key::SpawnerStatusSprung,
        _ if tend::is_crowded(cx, spawner) => Key::SpawnerStatusCrowded,
        _ if rules.mobs.iter().map(|it| it.cap).sum::<Option<u32>>() == Some(taken as u32) => {
            Key::SpawnerStatusCapped
        }
        _ => Key::SpawnerStatusFilling,
    };
    cx.text(key, &[("range", &rules.activation)])
}

pub(super) fn obstacle(cx: &Context, obstacle: Obstacle) -> String {
    let key = match obstacle {
        Obstacle::NoRoom => Key::SpawnerWhyNoRoom,
        Obstacle::Players => Key::SpawnerWhyPlayers,
        Obstacle::Light => Key::SpawnerWhyLight,
        Obstacle::Refused(SpawnRefusal::Peaceful) => Key::SpawnerWhyPeaceful,
        Obstacle::Refused(SpawnRefusal::Cancelled) => Key::SpawnerWhyCancelled,
        Obstacle::Refused(SpawnRefusal::UnknownMob) => Key::SpawnerWhyUnknownMob,
        Obstacle::Refused(SpawnRefusal::ChunkNotLoaded) => Key::SpawnerWhyNotLoaded,
    };
    cx.text(key, &[])
}

pub(super) fn bad_value(cx: &Context, field: SpawnerField, typed: &str) -> String {
    let between = |key, it: &std::ops::RangeInclusive<u32>| {
        cx.text(key, &[("min", it.start()), ("max", it.end())])
    };
    let wanted = match field.values() {
        SpawnerValues::Number(range) => between(Key::SpawnerWantsNumber, &range),
        SpawnerValues::Leash(range) => between(Key::SpawnerWantsLeash, &range),
        SpawnerValues::Words(words) => {
            cx.text(Key::SpawnerWantsWord, &[("words", &words.join(", "))])
        }
        SpawnerValues::Delay => cx.text(Key::SpawnerWantsDelay, &[]),
        SpawnerValues::Light => cx.text(Key::SpawnerWantsLight, &[]),
    };
    let typed = text::quoted(typed);
    cx.line(
        Key::SpawnerBadValue,
        &[("field", &field.name()), ("typed", &typed), ("wanted", &wanted)],
    )
}

/// Values that are likely to be wanted. For a field that takes one of a few words, all of them.
pub(super) fn examples(field: SpawnerField) -> Vec<&'static str> {
    let examples = match (field, field.values()) {
        (_, SpawnerValues::Words(words)) => return words,
        (_, SpawnerValues::Delay) => "0s 10s 30s 1m 5m 15m 1h 1d 30s-2m 5m-15m",
        (_, SpawnerValues::Light) => "any 0 0-7 8-15",
        (_, SpawnerValues::Leash(_)) => "auto off 8 16 32 64 128",
        (SpawnerField::Activation, _) => "4 8 16 32 48 64 128",
        (SpawnerField::Exclusion, _) => "0 2 4 8 16 24",
        _ => "1 2 3 5 8 12 16 32",
    };
    examples.split(' ').collect()
}
