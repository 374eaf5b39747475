//! One search of an owner's area, for new residents or for strays: probe, read the light, act.

use std::collections::BTreeMap;

use quarry_protocol::{Action, BlockPos, Bounds, CreatureSpec, EntityId, Fill, Place, TaskId};
use rand_pcg::Pcg64;

use super::Residents;
use super::spot::{Area, Patch};
use crate::context::Context;
use crate::creature::{Body, Happening, Obstacle, Owner, Surroundings, tell};
use crate::random::Seed;

/// One for each creature, within these.
const FEWEST_PATCHES: usize = 3;
const MOST_PATCHES: usize = 8;

#[derive(Debug)]
pub(super) struct Scout {
    area: Area,
    errands: Vec<(String, Errand)>,
    rng: Pcg64,
    probes: BTreeMap<TaskId, (Patch, Bounds)>,
    light_task: Option<TaskId>,
    /// By mob, each with its rank in its patch, so that sorting takes from the patches in turn.
    spots: BTreeMap<String, Vec<(usize, BlockPos)>>,
    /// The last thing that ruled a spot out.
    obstacle: Obstacle,
}

#[derive(Debug)]
enum Errand {
    Spawn(Box<CreatureSpec>),
    Fetch(EntityId),
}

impl Residents {
    /// Each that finds a spot takes a slot. If none does the owner is told why. A `retry` also
    /// looks at the centre, which is all the room that a narrow place has.
    pub fn settle(
        &mut self,
        cx: &mut Context,
        owner: Owner,
        specs: Vec<CreatureSpec>,
        area: Area,
        retry: bool,
    ) {
        if self.is_closed {
            return;
        }
        let errands = specs.into_iter().map(|it| (it.mob.clone(), Errand::Spawn(Box::new(it))));
        self.send_scout(cx, owner, errands.collect(), area, retry);
    }

    /// Teleports each into the area, whatever the light and however near a player.
    pub fn fetch(&mut self, cx: &mut Context, owner: Owner, strays: &[EntityId], area: Area) {
        let errand = |it: &EntityId| Some((self.whose(*it)?.1.to_owned(), Errand::Fetch(*it)));
        let errands = strays.iter().filter_map(errand).collect();
        self.send_scout(cx, owner, errands, Area { exclusion: 0, light: None, ..area }, true);
    }

    /// A search or a spawn is under way.
    pub fn is_busy(&self, owner: Owner) -> bool {
        self.scouts.contains_key(&owner)
            || self.households.get(&owner).is_some_and(|it| !it.arrivals.is_empty())
    }

    pub fn call_off(&mut self, owner: Owner) {
        if let Some(scout) = self.scouts.remove(&owner) {
            scout.probes.keys().chain(&scout.light_task).for_each(|it| _ = self.tasks.remove(it));
        }
    }

    fn send_scout(
        &mut self,
        cx: &mut Context,
        owner: Owner,
        errands: Vec<(String, Errand)>,
        area: Area,
        with_centre: bool,
    ) {
        let Some(&centre) = area.centres.first().filter(|_| !errands.is_empty()) else { return };
        self.call_off(owner);
        let seed = Seed::new(cx.identity.seed, "spot").with_text(&owner.code());
        let mut rng = seed.with_number(cx.now.0).generator();
        let count = errands.len().clamp(FEWEST_PATCHES, MOST_PATCHES);
        let mut patches: Vec<_> = (0..count).filter_map(|_| area.random_patch(&mut rng)).collect();
        patches.extend(with_centre.then(|| area.patch(centre, centre)));
        let mut probes = BTreeMap::new();
        for patch in patches {
            let bounds = patch.bounds(errands.iter().map(|(mob, _)| Body::at_home(mob)));
            let task = cx.new_task();
            cx.act(Action::Probe { task, world: area.world, bounds });
            self.tasks.insert(task, owner);
            probes.insert(task, (patch, bounds));
        }
        let spots = errands.iter().map(|(mob, _)| (mob.clone(), Vec::new())).collect();
        let obstacle = Obstacle::NoRoom;
        let scout = Scout { area, errands, rng, probes, light_task: None, spots, obstacle };
        self.scouts.insert(owner, scout);
    }

    pub(super) fn probed(&mut self, cx: &mut Context, task: TaskId, fills: &[Fill]) {
        let Some(owner) = self.tasks.remove(&task) else { return };
        let Some(scout) = self.scouts.get_mut(&owner) else { return };
        let Some((patch, bounds)) = scout.probes.remove(&task) else { return };
        for (mob, spots) in &mut scout.spots {
            let need = (Body::at_home(mob), scout.area.radius);
            let found = patch.spots(Surroundings { bounds, fills }, need, &mut scout.rng);
            spots.extend(found.into_iter().enumerate());
        }
        if !scout.probes.is_empty() {
            return;
        }
        if scout.area.light.is_none() {
            return self.finish(cx, owner);
        }
        let blocks = scout.spots.values().flatten().map(|(_, pos)| *pos).collect();
        let task = *scout.light_task.insert(cx.new_task());
        cx.act(Action::ReadLight { task, world: scout.area.world, blocks });
        self.tasks.insert(task, owner);
    }

    pub(super) fn light_read(&mut self, cx: &mut Context, task: TaskId, levels: &[u32]) {
        let Some(owner) = self.tasks.remove(&task) else { return };
        let Some(scout) = self.scouts.get_mut(&owner) else { return };
        let (allowed, mut levels) = (scout.area.light.clone(), levels.iter());
        scout.rule_out(Obstacle::Light, |_| {
            !levels.next().zip(allowed.as_ref()).is_some_and(|(it, allowed)| allowed.contains(it))
        });
        self.finish(cx, owner);
    }

    fn finish(&mut self, cx: &mut Context, owner: Owner) {
        let Some(mut scout) = self.scouts.remove(&owner) else { return };
        let Area { world, exclusion, .. } = scout.area;
        let players: Vec<_> = cx.server.playing_in(world).map(|(_, pos)| pos).collect();
        scout.rule_out(Obstacle::Players, |spot| {
            players.iter().any(|player| player.distance(spot) < f64::from(exclusion))
        });
        scout.spots.values_mut().for_each(|spots| spots.sort_by_key(|(rank, _)| *rank));
        if let Some((mob, Errand::Spawn(_))) = scout.errands.first()
            && scout.spots.values().all(Vec::is_empty)
        {
            return tell(cx, owner, mob, Happening::Thwarted(scout.obstacle));
        }
        for (nth, (mob, errand)) in scout.errands.into_iter().enumerate() {
            let Some(&(_, pos)) = scout.spots[&mob].iter().cycle().nth(nth) else { continue };
            let place = Place { world, pos };
            match errand {
                Errand::Spawn(spec) => self.spawn(cx, owner, *spec, place),
                Errand::Fetch(entity) if self.present.contains_key(&entity) => {
                    cx.act(Action::Teleport { entity, place, facing: None });
                }
                Errand::Fetch(_) => {}
            }
        }
    }
}

impl Scout {
    fn rule_out(&mut self, obstacle: Obstacle, mut is_bad: impl FnMut(BlockPos) -> bool) {
        for spots in self.spots.values_mut().filter(|spots| !spots.is_empty()) {
            spots.retain(|(_, pos)| !is_bad(*pos));
            if spots.is_empty() {
                self.obstacle = obstacle;
            }
        }
    }
}
