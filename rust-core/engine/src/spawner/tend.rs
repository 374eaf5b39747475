//! What an awake spawner does: fills its due slots, fetches its strays, and backs off.

use std::collections::BTreeSet;
use std::mem;
use std::time::Duration;

use quarry_content::{SpawnerMode, SpawnerRules};
use quarry_protocol::{Action, EntityId, PlayerId, SpawnRefusal};
use rand_pcg::Pcg64;

use super::reach::Crossing;
use super::{Pasture, Spawner, Spawners, edit, words};
use crate::context::{Context, Delay};
use crate::creature::{self, Area, Happening, Obstacle};
use crate::permission;
use crate::random::Seed;
use crate::text::{self, Key};

/// Players are looked up this often, and each awake spawner has a turn as often. With the two or
/// three ticks of a search, a slot that is due or comes into range fills well within a second.
const TURN_TICKS: u64 = 5;
const INSPECT_PERIOD_TICKS: u64 = TURN_TICKS * 8;
/// Probes and spawns run outside the block budget, so a crowd of waking spawners takes turns.
const SEARCHES_PER_TICK: usize = 6;
const FIRST_BACK_OFF: Duration = Duration::from_secs(5);

/// What an awake spawner keeps in mind.
#[derive(Debug, Default)]
pub(super) struct Vigil {
    pub visitors: BTreeSet<PlayerId>,
    /// It has spawned since it woke, so as a proximity spawner it has had its ambush.
    has_spawned: bool,
    failures: u32,
    rest: Delay,
    /// Why it has backed off.
    pub obstacle: Option<Obstacle>,
    strays: Vec<EntityId>,
}

impl Vigil {
    pub fn forget_failures(&mut self) {
        (self.failures, self.rest, self.obstacle) = (0, Delay::default(), None);
    }
}

impl Spawners {
    pub(super) fn tick(&mut self, pasture: &mut Pasture<'_>) {
        let tick = pasture.cx.tick;
        if tick.is_multiple_of(TURN_TICKS) {
            self.reach.crossings(pasture.cx).into_iter().for_each(|it| self.cross(pasture, it));
        }
        let in_turn =
            self.awake.keys().copied().filter(|id| (tick + id).is_multiple_of(TURN_TICKS));
        let mut searches = 0;
        for id in in_turn.collect::<Vec<_>>() {
            if (tick + id).is_multiple_of(INSPECT_PERIOD_TICKS) {
                pasture.residents.inspect(pasture.cx, creature::Owner::Spawner(id));
            }
            if searches < SEARCHES_PER_TICK && self.tend(pasture, id).is_some() {
                searches += 1;
            }
        }
    }

    fn cross(&mut self, pasture: &mut Pasture<'_>, Crossing { spawner, player, inward }: Crossing) {
        let visitors = &mut self.awake.entry(spawner).or_default().visitors;
        if inward {
            visitors.insert(player);
            return;
        }
        visitors.remove(&player);
        let visitors = visitors.len();
        if visitors == 0 {
            self.awake.remove(&spawner);
        }
        if let Some(spawner) = self.placed.get(&spawner)
            && pasture.residents.count(spawner.owner()) > spawner.slots(visitors)
        {
            edit::shed_surplus(pasture.residents, spawner, visitors);
        }
    }

    /// `Some` if it began a search.
    fn tend(&mut self, Pasture { cx, residents }: &mut Pasture<'_>, id: u64) -> Option<()> {
        let (spawner, vigil) = (self.placed.get_mut(&id)?, self.awake.get_mut(&id)?);
        let (owner, sky) = (spawner.owner(), cx.server.world(spawner.place.world)?.sky);
        if residents.is_busy(owner) || !spawner.rules.running {
            return None;
        }
        let (taken, now) = (residents.count(owner), self.clocks.now(cx, spawner.place.world));
        if spawner.pass_time(now, taken, !vigil.has_spawned) {
            self.changed.insert(id);
        }
        // A beacon can wake to fewer players than it had at the stop.
        if taken > spawner.slots(vigil.visitors.len()) {
            edit::shed_surplus(residents, spawner, vigil.visitors.len());
        }
        if !vigil.strays.is_empty() {
            let area = area(cx, spawner, vigil);
            residents.fetch(cx, owner, &mem::take(&mut vigil.strays), area);
            return Some(());
        }
        let due = spawner.due(taken, vigil.visitors.len());
        let suits = spawner.rules.suits_time(sky) && spawner.rules.suits_weather(sky);
        if due == 0 || !suits || !vigil.rest.is_over(cx.now) || is_crowded(cx, spawner) {
            return None;
        }
        let area = area(cx, spawner, vigil);
        if !area.centres.iter().any(|it| cx.server.is_loaded(it.chunk(area.world))) {
            return None;
        }
        let mobs = spawner.draw(residents.mobs(owner).collect(), due, &mut draws(cx, id, "mob", 0));
        let specs: Vec<_> = mobs.into_iter().map(|mob| creature::spec(mob, 1)).collect();
        (!specs.is_empty()).then(|| residents.settle(cx, owner, specs, area, vigil.failures > 0))
    }

    pub(super) fn hear(&mut self, pasture: &mut Pasture<'_>, id: u64, mob: &str, what: &Happening) {
        let Some(spawner) = self.placed.get_mut(&id) else { return };
        let cx = &mut *pasture.cx;
        match (what, self.awake.get_mut(&id)) {
            (Happening::Lost, _) => {
                let left = pasture.residents.count(spawner.owner());
                let now = self.clocks.now(cx, spawner.place.world);
                spawner.lose(left, now, &mut draws(cx, id, "delay", left));
                self.changed.insert(id);
            }
            (Happening::Arrived { .. }, Some(vigil)) => {
                vigil.has_spawned = true;
                vigil.forget_failures();
            }
            (&Happening::Seen { entity, place, busy }, Some(vigil)) => {
                let area = area(cx, spawner, vigil);
                let strays = |leash| place.world != area.world || !area.holds(place.pos, leash);
                vigil.strays.retain(|it| *it != entity);
                if !busy && spawner.rules.leash_blocks().is_some_and(strays) {
                    vigil.strays.push(entity);
                }
            }
            (&Happening::Thwarted(obstacle), Some(vigil)) => {
                if backs_off(cx, vigil, obstacle) && self.reported.insert((id, obstacle)) {
                    report(cx, spawner, mob, obstacle);
                }
            }
            _ => {}
        }
    }
}

/// A refusal would only come again, so it backs off at once. A search may have been unlucky.
fn backs_off(cx: &Context, vigil: &mut Vigil, obstacle: Obstacle) -> bool {
    if !vigil.rest.is_over(cx.now) {
        return false;
    }
    let settings = &cx.content.spawners;
    vigil.failures = vigil.failures.saturating_add(1);
    if matches!(obstacle, Obstacle::Refused(it) if it != SpawnRefusal::ChunkNotLoaded) {
        vigil.failures = vigil.failures.max(settings.failed_searches);
    }
    let Some(rests) = vigil.failures.checked_sub(settings.failed_searches) else { return false };
    let length = FIRST_BACK_OFF * (1 << rests.min(16));
    (vigil.rest, vigil.obstacle) =
        (cx.delay(length.min(settings.longest_back_off)), Some(obstacle));
    true
}

fn report(cx: &mut Context, spawner: &Spawner, mob: &str, obstacle: Obstacle) {
    let (title, why) = (words::title(cx, spawner), words::obstacle(cx, obstacle));
    let values: [(_, &dyn std::fmt::Display); 3] =
        [("spawner", &title), ("mob", &text::spoken(mob)), ("why", &why)];
    let (plain, text) =
        (cx.text(Key::SpawnerBacksOff, &values), cx.line(Key::SpawnerBacksOff, &values));
    if !text.is_empty() {
        cx.warn(text::plain(&plain));
        cx.act(Action::Broadcast { permission: permission::NOTIFY.to_owned(), text });
    }
}

/// A player is too near all of it, which is no fault of the spawner's and needs no search.
pub(super) fn is_crowded(cx: &Context, spawner: &Spawner) -> bool {
    let SpawnerRules { exclusion, radius, mode, .. } = spawner.rules;
    let covers = |pos| spawner.place.pos.distance(pos) + f64::from(radius) <= f64::from(exclusion);
    exclusion > 0
        && mode != SpawnerMode::Beacon
        && cx.server.playing_in(spawner.place.world).any(|(_, pos)| covers(pos))
}

fn area(cx: &Context, spawner: &Spawner, vigil: &Vigil) -> Area {
    let (SpawnerRules { radius, exclusion, light, mode, .. }, world) =
        (&spawner.rules, spawner.place.world);
    let centres = if *mode == SpawnerMode::Beacon {
        let places =
            vigil.visitors.iter().filter_map(|it| Some(cx.server.player(*it)?.state.place));
        // One who has just left is a visitor until the next look.
        let range = f64::from(spawner.rules.activation);
        let near =
            places.filter(|it| it.world == world && it.pos.distance(spawner.place.pos) <= range);
        near.map(|place| place.pos).collect()
    } else {
        vec![spawner.place.pos]
    };
    let light = (*light != SpawnerRules::LIGHT).then(|| light.clone());
    Area { world, centres, radius: *radius, exclusion: *exclusion, light }
}

fn draws(cx: &Context, id: u64, purpose: &str, nth: usize) -> Pcg64 {
    let seed = Seed::new(cx.identity.seed, "spawner").with_number(id).with_text(purpose);
    seed.with_number(cx.now.0).with_number(nth as u64).generator()
}
