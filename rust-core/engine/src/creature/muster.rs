//! Finds each waiting recruit a spot: probe, look wider, try other points, and give up or back off.

use quarry_protocol::{Action, Bounds, ChunkPos, Fill, Place, TaskId};

use super::search::{self, Range};
use super::spawn::Complaint;
use super::troop::{Presence, Recruit, Troop};
use super::{Body, CreatureFact, Happening, Ledger, Owner, Post, Surroundings, tell};
use crate::anchor::Anchors;
use crate::build::Builder;
use crate::context::Context;

/// Probes and spawns run outside the block budget, so a crowd of waking ruins takes turns.
const RECRUITS_PER_TICK: usize = 48;
const INSPECT_PERIOD_TICKS: u64 = 20;

#[derive(Debug)]
pub(super) struct Search {
    owner: Owner,
    role: String,
    post: Post,
    slots: Vec<u32>,
    feet: Place,
    body: Body,
    range: Range,
    /// How many of the ruin's other spawn points have been tried in place of its own.
    detours: usize,
}

impl Search {
    fn new(owner: Owner, slot: u32, recruit: &Recruit, feet: Place) -> Self {
        let (role, post, body) = (recruit.role.clone(), recruit.post, Body::of(&recruit.spec.mob));
        let range = match post {
            Post::Near { radius, .. } => Range::Floor(radius),
            Post::Point { .. } | Post::Exactly(_) => Range::Close,
        };
        Self { owner, role, post, slots: vec![slot], feet, body, range, detours: 0 }
    }

    /// A group goes together, so that one search spreads it out.
    fn suits(&self, owner: Owner, recruit: &Recruit) -> bool {
        (self.owner, self.post, &self.role) == (owner, recruit.post, &recruit.role)
            && self.body == Body::of(&recruit.spec.mob)
    }

    fn bounds(&self) -> Bounds {
        self.range.bounds(self.body, self.feet.pos)
    }

    fn saw_all(&self, cx: &Context) -> bool {
        cx.server.is_all_loaded(self.feet.world, self.bounds())
    }
}

impl Ledger {
    pub(super) fn muster(&mut self, cx: &mut Context, anchors: &Anchors, builder: &Builder) {
        self.rest_idle_troops(cx, anchors);
        let is_its_turn = |owner: &&Owner| {
            cx.tick.wrapping_add(owner.number()).is_multiple_of(INSPECT_PERIOD_TICKS)
        };
        for owner in Vec::from_iter(self.alert.iter().filter(is_its_turn)) {
            inspect(cx, &self.troops[owner]);
        }
        let (mut due, mut recruits) = (Vec::<Search>::new(), 0);
        for &owner in &self.unsettled {
            for (&slot, recruit) in &self.troops[&owner].recruits {
                if !matches!(recruit.presence, Presence::Waiting { delay, .. } if delay.is_over(cx.now))
                {
                    continue;
                }
                if let Some(group) = due.iter_mut().find(|it| it.suits(owner, recruit)) {
                    group.slots.push(slot);
                    recruits += 1;
                    continue;
                }
                let feet = recruit.post.feet(anchors);
                let ready = cx.server.is_loaded(feet.chunk()) && !builder.is_busy(feet.chunk());
                if ready && recruits < RECRUITS_PER_TICK {
                    due.push(Search::new(owner, slot, recruit, feet));
                    recruits += 1;
                }
            }
        }
        for search in due {
            match search.post {
                Post::Exactly(place) => {
                    search.slots.iter().for_each(|slot| self.spawn(cx, search.owner, *slot, place))
                }
                Post::Point { .. } | Post::Near { .. } => self.probe(cx, search),
            }
        }
    }

    fn rest_idle_troops(&mut self, cx: &Context, anchors: &Anchors) {
        let Self { alert, unsettled, awaiting, troops, .. } = self;
        unsettled.retain(|owner| {
            let Some(troop) = troops.get(owner) else {
                alert.remove(owner);
                return false;
            };
            let Some(chunks) = awaited_chunks(cx, anchors, troop) else {
                alert.insert(*owner);
                return troop.recruits.values().any(Recruit::is_waiting);
            };
            chunks.into_iter().for_each(|it| _ = awaiting.entry(it).or_default().insert(*owner));
            alert.remove(owner);
            false
        });
    }

    fn probe(&mut self, cx: &mut Context, search: Search) {
        let task = cx.new_task();
        for &slot in &search.slots {
            if let Some(Recruit { presence, .. }) = self.recruit_mut(search.owner, slot) {
                *presence = Presence::Seeking { task, failures: presence.failures() };
            }
        }
        cx.act(Action::Probe { task, world: search.feet.world, bounds: search.bounds() });
        self.searches.insert(task, search);
    }

    pub(super) fn probed(
        &mut self,
        cx: &mut Context,
        anchors: &Anchors,
        task: TaskId,
        fills: &[Fill],
    ) {
        let Some(mut search) = self.searches.remove(&task) else { return };
        let Search { owner, post, feet, body, range, .. } = search;
        // The troop may have been dismissed while the host was looking.
        search.slots.retain(|slot| {
            let presence = self.recruit(owner, *slot).map(|recruit| recruit.presence);
            matches!(presence, Some(Presence::Seeking { task: it, .. }) if it == task)
        });
        if search.slots.is_empty() {
            return;
        }
        let around = Surroundings { bounds: search.bounds(), fills };
        let origin = (feet.pos, post.room(anchors));
        let spots = search::spots(around, body, origin, range, search.slots.len());
        if !spots.is_empty() {
            for (slot, pos) in search.slots.iter().zip(spots.iter().cycle()) {
                self.spawn(cx, owner, *slot, Place { pos: *pos, ..feet });
            }
        } else if range == Range::Close {
            self.probe(cx, Search { range: Range::Wide, ..search });
        } else if !search.saw_all(cx) {
            search.slots.iter().for_each(|slot| self.back_off(cx, owner, *slot));
        } else {
            self.detour(cx, anchors, search);
        }
    }

    /// Players can dig a point's floor away while a ruin is cleared, and cannot put it back once
    /// the ruin is locked again. So its mobs try the other points.
    fn detour(&mut self, cx: &mut Context, anchors: &Anchors, search: Search) {
        let anchor = match search.owner {
            Owner::Anchor(id) if anchors[id].round > 1 && anchors[id].has_goal => id,
            Owner::Realm(id) => id,
            _ => return self.found_no_room(cx, &search),
        };
        let template = self.troops[&search.owner].template.as_ref();
        let other = template.and_then(|it| it.blueprint.spawn_points.get(search.detours));
        let Some(other) = other else {
            if search.owner == Owner::Anchor(anchor) {
                cx.publish(CreatureFact::HasNoRoom { anchor });
            }
            return self.found_no_room(cx, &search);
        };
        let feet = Post::Point { anchor, pos: other.pos }.feet(anchors);
        self.probe(cx, Search { feet, detours: search.detours + 1, ..search });
    }

    fn found_no_room(&mut self, cx: &mut Context, search: &Search) {
        let Search { owner, feet, ref role, ref slots, .. } = *search;
        tell(cx, owner, role, Happening::NoRoom);
        if matches!(search.post, Post::Near { .. }) {
            return slots.iter().for_each(|slot| _ = self.strike_off(owner, *slot));
        }
        if self.warned.insert(Complaint::NoRoom(owner)) {
            let (pos, world) = (feet.pos, cx.server.world_name(feet.world));
            let source = if let Owner::Mechanism(_) = owner { "mechanism" } else { "spawn point" };
            cx.warn(format!(
                "{owner}: the mobs of {source} {role} have no room at or around {pos} in {world}. \
                 They spawn once there is room, or the point is moved."
            ));
        }
        slots.iter().for_each(|slot| self.back_off(cx, owner, *slot));
    }
}

fn inspect(cx: &mut Context, troop: &Troop) {
    let entities: Vec<_> = troop.entities().collect();
    if !entities.is_empty() {
        cx.act(Action::Inspect { entities });
    }
}

/// The chunks of its posts, if it has nothing to do until one of them loads.
fn awaited_chunks(cx: &Context, anchors: &Anchors, troop: &Troop) -> Option<Vec<ChunkPos>> {
    let awaited = |recruit: &Recruit| {
        let chunk = recruit.is_waiting().then(|| recruit.post.feet(anchors).chunk());
        chunk.filter(|chunk| !cx.server.is_loaded(*chunk))
    };
    troop.extras.is_empty().then(|| troop.recruits.values().map(awaited).collect())?
}
