//! Gives each waiting member an entity: probe, choose a spot, spawn, and back off on a refusal.

use std::time::Duration;

use quarry_protocol::{
    Action, AnchorId, BlockPos, Bounds, EntityId, Fill, Lease, Place, SpawnRefusal, TaskId,
};

use super::lease::Terms;
use super::search::{self, Range};
use super::{Body, Complaint, Ledger, Member, Presence, Role, Surroundings, point, spec};
use crate::anchor::Anchors;
use crate::build::Builder;
use crate::context::Context;
use crate::creature::CreatureFact;
use crate::text::spoken;

/// Probes and spawns run outside the block budget, so a crowd of waking ruins takes turns.
const MEMBERS_PER_TICK: usize = 48;
const INSPECT_PERIOD_TICKS: u64 = 20;
/// With the ticks that a search takes, a retry comes within 30 seconds.
const LONGEST_BACKOFF: Duration = Duration::from_secs(25);

#[derive(Debug)]
pub(super) struct Search {
    anchor: AnchorId,
    point: String,
    slots: Vec<u32>,
    feet: Place,
    body: Body,
    range: Range,
    /// How many of the ruin's other spawn points have been tried in place of its own.
    detours: usize,
}

impl Search {
    fn bounds(&self) -> Bounds {
        self.range.bounds(self.body, self.feet.pos)
    }

    fn saw_all(&self, cx: &Context) -> bool {
        cx.server.is_all_loaded(self.feet.world, self.bounds())
    }
}

impl Ledger {
    pub fn tick(&mut self, cx: &mut Context, anchors: &Anchors, builder: &Builder) {
        let mut due: Vec<Search> = Vec::new();
        let mut members = 0;
        for (&anchor, deployment) in &self.deployed {
            if (cx.tick + anchor.0).is_multiple_of(INSPECT_PERIOD_TICKS) {
                let entities: Vec<_> = deployment.entities().collect();
                if !entities.is_empty() {
                    cx.act(Action::Inspect { entities });
                }
            }
            for &Member { slot, point: ref id, .. } in self.members(anchor) {
                let is_due = matches!(deployment.presence.get(&slot), Some(Presence::Waiting { delay, .. }) if delay.is_over(cx.now));
                let Some(at) = is_due.then(|| point(&deployment.template, id)).flatten() else {
                    continue;
                };
                // A group goes together, so that one search spreads it out.
                if let Some(group) =
                    due.iter_mut().find(|it| it.anchor == anchor && it.point == at.id)
                {
                    group.slots.push(slot);
                    members += 1;
                    continue;
                }
                let ruin = &anchors[anchor];
                let feet = Place { world: ruin.world, pos: ruin.locate(at.pos).offset(0, 1, 0) };
                let ready = cx.server.is_loaded(feet.chunk()) && !builder.is_busy(feet.chunk());
                if ready && members < MEMBERS_PER_TICK {
                    let (point, body) = (at.id.clone(), Body::of(&at.mob));
                    due.push(Search {
                        anchor,
                        point,
                        slots: vec![slot],
                        feet,
                        body,
                        range: Range::Close,
                        detours: 0,
                    });
                    members += 1;
                }
            }
        }
        due.into_iter().for_each(|search| self.probe(cx, search));
    }

    fn probe(&mut self, cx: &mut Context, search: Search) {
        let task = cx.new_task();
        for &slot in &search.slots {
            let failures = self.failures(search.anchor, slot);
            self.set_presence(search.anchor, slot, Presence::Seeking { task, failures });
        }
        cx.act(Action::Probe { task, world: search.feet.world, bounds: search.bounds() });
        self.searches.insert(task, search);
    }

    pub fn probed(&mut self, cx: &mut Context, anchors: &Anchors, task: TaskId, fills: &[Fill]) {
        let Some(mut search) = self.searches.remove(&task) else { return };
        let Search { anchor, feet, body, range, .. } = search;
        // The fight may have slept or ended while the host was looking.
        search.slots.retain(|slot| {
            matches!(self.presence(anchor, *slot), Some(Presence::Seeking { task: it, .. }) if it == task)
        });
        if search.slots.is_empty() {
            return;
        }
        let around = Surroundings { bounds: search.bounds(), fills };
        let origin = (feet.pos, anchors[anchor].bounds);
        let spots = search::spots(around, body, origin, range, search.slots.len());
        if !spots.is_empty() {
            for (slot, pos) in search.slots.iter().zip(spots.iter().cycle()) {
                self.spawn(cx, anchor, *slot, Place { pos: *pos, ..feet });
            }
        } else if range == Range::Close {
            self.probe(cx, Search { range: Range::Wide, ..search });
        } else if anchors[anchor].round > 1 && anchors[anchor].has_goal && search.saw_all(cx) {
            self.detour(cx, anchors, search);
        } else {
            self.found_no_room(cx, &search);
        }
    }

    /// Players can dig a point's floor away while a ruin is cleared, and cannot put it back once
    /// the ruin is locked again. So its mobs try the other points.
    fn detour(&mut self, cx: &mut Context, anchors: &Anchors, search: Search) {
        let points = &self.deployed[&search.anchor].template.blueprint.spawn_points;
        let Some(other) = points.get(search.detours) else {
            cx.publish(CreatureFact::CreatureHasNoRoom { anchor: search.anchor });
            return self.found_no_room(cx, &search);
        };
        let feet =
            Place { pos: anchors[search.anchor].locate(other.pos).offset(0, 1, 0), ..search.feet };
        self.probe(cx, Search { feet, detours: search.detours + 1, ..search });
    }

    fn found_no_room(&mut self, cx: &mut Context, search: &Search) {
        let Search { anchor, feet, ref point, .. } = *search;
        if search.saw_all(cx) && self.warned.insert(Complaint::NoRoom(anchor)) {
            let (pos, world): (BlockPos, _) = (feet.pos, cx.server.world_name(feet.world));
            cx.warn(format!(
                "Ruin {anchor}: the mobs of spawn point {point} have no room at or around {pos} \
                 in {world}. They spawn once there is room, or the point is moved."
            ));
        }
        search.slots.iter().for_each(|slot| self.back_off(cx, anchor, *slot));
    }

    fn spawn(&mut self, cx: &mut Context, anchor: AnchorId, slot: u32, place: Place) {
        let failures = self.failures(anchor, slot);
        let Some(member) = self.edit_member(anchor, slot) else { return };
        member.epoch += 1;
        let member = member.clone();
        let Some(at) = point(&self.deployed[&anchor].template, &member.point) else { return };
        let lease = Terms { anchor, slot, epoch: member.epoch }.write(cx.identity);
        cx.act(Action::Spawn { lease, place, spec: spec::of(at), health: member.health });
        self.set_presence(anchor, slot, Presence::Spawning { place, failures });
    }

    pub fn spawned(&mut self, cx: &mut Context, lease: &Lease, entity: EntityId) {
        let Some((Terms { anchor, slot, .. }, place)) = self.awaited(cx, lease) else {
            return cx.act(Action::Despawn { entity });
        };
        self.set_presence(anchor, slot, Presence::Living { entity, last_seen: place });
        self.entities.insert(entity, (anchor, Role::Member { slot }));
    }

    pub fn refused(&mut self, cx: &mut Context, lease: &Lease, refusal: SpawnRefusal) {
        let Some((Terms { anchor, slot, .. }, place)) = self.awaited(cx, lease) else { return };
        self.back_off(cx, anchor, slot);
        let mob = self.member(anchor, slot).map(|it| spoken(&it.mob)).unwrap_or_default();
        let world = cx.server.world_name(place.world);
        let (complaint, cause) = match refusal {
            SpawnRefusal::ChunkNotLoaded => return,
            SpawnRefusal::Peaceful => {
                (Complaint::Peaceful(place.world), "the world is on Peaceful")
            }
            SpawnRefusal::Cancelled => (Complaint::Refused(anchor), "another plugin refused it"),
            SpawnRefusal::UnknownMob => (Complaint::Refused(anchor), "the server has no such mob"),
        };
        if self.warned.insert(complaint) {
            cx.warn(format!(
                "Ruin {anchor} in {world} cannot spawn its {mob}: {cause}. The fight waits, and \
                 keeps trying."
            ));
        }
    }

    /// The spawn that this lease answers, if it is still wanted.
    fn awaited(&self, cx: &Context, lease: &Lease) -> Option<(Terms, Place)> {
        let terms = Terms::read(lease, cx.identity)?;
        let Presence::Spawning { place, .. } = self.presence(terms.anchor, terms.slot)? else {
            return None;
        };
        (self.member(terms.anchor, terms.slot)?.epoch == terms.epoch).then_some((terms, place))
    }

    fn back_off(&mut self, cx: &Context, anchor: AnchorId, slot: u32) {
        let failures = self.failures(anchor, slot);
        let delay = cx.delay(Duration::from_secs(1 << failures.min(5)).min(LONGEST_BACKOFF));
        self.set_presence(
            anchor,
            slot,
            Presence::Waiting { delay, failures: failures.saturating_add(1) },
        );
    }

    fn failures(&self, anchor: AnchorId, slot: u32) -> u32 {
        match self.presence(anchor, slot) {
            Some(
                Presence::Waiting { failures, .. }
                | Presence::Seeking { failures, .. }
                | Presence::Spawning { failures, .. },
            ) => failures,
            Some(Presence::Living { .. }) | None => 0,
        }
    }
}
