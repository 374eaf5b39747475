//! What an awake spawner does: fills its due slots and fetches its strays.

use std::collections::BTreeSet;
use std::mem;

use quarry_content::{SpawnerMode, SpawnerRules};
use quarry_protocol::{EntityId, PlayerId};
use rand_pcg::Pcg64;

use super::reach::Crossing;
use super::{Pasture, Spawner, Spawners, edit};
use crate::context::{Context, Delay};
use crate::creature::{self, Area, Obstacle};
use crate::random::Seed;

/// Players are looked up this often, and each awake spawner has a turn as often. With the two or
/// three ticks of a search, a slot that is due or comes into range fills well within a second.
const TURN_TICKS: u64 = 5;
const INSPECT_PERIOD_TICKS: u64 = TURN_TICKS * 8;
/// Probes and spawns run outside the block budget, so a crowd of waking spawners takes turns.
const SEARCHES_PER_TICK: usize = 6;

/// What an awake spawner keeps in mind.
#[derive(Debug, Default)]
pub(super) struct Vigil {
    pub visitors: BTreeSet<PlayerId>,
    /// It has spawned since it woke, so as a proximity spawner it has had its ambush.
    pub has_spawned: bool,
    pub failures: u32,
    pub rest: Delay,
    /// Why it has backed off.
    pub obstacle: Option<Obstacle>,
    pub strays: Vec<EntityId>,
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
        let (taken, now) = (spawner.taken(residents), self.clocks.now(cx, spawner.place.world));
        if spawner.pass_time(now, taken, !vigil.has_spawned) {
            self.changed.insert(id);
        }
        // A beacon can wake to fewer players than it had at the stop.
        if residents.count(owner) > spawner.slots(vigil.visitors.len()) {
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
}

/// A player is too near all of it, which is no fault of the spawner's and needs no search.
pub(super) fn is_crowded(cx: &Context, spawner: &Spawner) -> bool {
    let SpawnerRules { exclusion, radius, mode, .. } = spawner.rules;
    let covers = |pos| spawner.place.pos.distance(pos) + f64::from(radius) <= f64::from(exclusion);
    exclusion > 0
        && mode != SpawnerMode::Beacon
        && cx.server.playing_in(spawner.place.world).any(|(_, pos)| covers(pos))
}

pub(super) fn area(cx: &Context, spawner: &Spawner, vigil: &Vigil) -> Area {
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

pub(super) fn draws(cx: &Context, id: u64, purpose: &str, nth: usize) -> Pcg64 {
    let seed = Seed::new(cx.identity.seed, "spawner").with_number(id).with_text(purpose);
    seed.with_number(cx.now.0).with_number(nth as u64).generator()
}
