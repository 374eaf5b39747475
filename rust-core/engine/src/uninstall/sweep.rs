//! One pass over everything that is to go, a few chores at a time.

use std::collections::{BTreeMap, VecDeque};
use std::mem;

use quarry_protocol::{AnchorId, AnchorState, ChunkPos, Event, SiteId, WorldId};

use super::Order;
use crate::Engine;
use crate::adoption::{Tenure, is_adoptable};
use crate::build::Cause;
use crate::context::Context;
use crate::creature::Owner;

/// Enough to keep the builder's lanes full. A cancel spares all that has not been begun.
const CHORES_AT_ONCE: usize = 8;
/// For a chunk that was loaded before it was held, whose creatures may still be on their way.
const ENTITY_WAIT_TICKS: u64 = 100;
const RETRY_TICKS: u64 = 100;

#[derive(Debug, Default)]
pub(super) struct Sweep {
    queue: VecDeque<Chore>,
    begun: Vec<Chore>,
    /// By the world that they wait for.
    parked: BTreeMap<WorldId, Vec<Chore>>,
    pub total: usize,
    pub done: usize,
    pub adopted: Vec<AnchorId>,
    /// Those with no snapshot.
    pub old_sites: Vec<SiteId>,
}

#[derive(Debug)]
struct Chore {
    world: WorldId,
    task: Task,
    is_ordered: bool,
}

#[derive(Debug)]
enum Task {
    Ruin(AnchorId),
    Site(SiteId, Vec<ChunkPos>),
    Creatures(ChunkPos, Visit),
}

/// The ledger removes each of our creatures as it loads, so its chunk only has to be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Visit {
    From { tick: u64 },
    Loading,
    HeldUntil { tick: u64 },
}

impl Sweep {
    pub fn new(Engine { anchors, sites, .. }: &Engine, order: &Order) -> Self {
        let chore = |world, task| Chore { world, task, is_ordered: false };
        let visit = |it: &ChunkPos| chore(it.world, Task::Creatures(*it, Visit::From { tick: 0 }));
        let ruins = anchors.ids_where(|anchor| !anchor.is_given_back()).into_iter();
        let queue: VecDeque<_> = (order.chunks.iter().map(visit))
            .chain(ruins.map(|id| chore(anchors[id].world, Task::Ruin(id))))
            .chain(sites.ever().map(|it| chore(it.world, Task::Site(it.id, it.footprint.clone()))))
            .collect();
        Self { total: queue.len(), queue, ..Self::default() }
    }

    /// Nothing more can be done until a world loads.
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.begun.is_empty()
    }

    pub fn awaited_worlds(&self) -> impl Iterator<Item = WorldId> {
        self.parked.keys().copied()
    }

    pub fn tick(&mut self, engine: &mut Engine, order: &Order) {
        let room = (CHORES_AT_ONCE - self.begun.len()).min(self.queue.len());
        self.begun.extend(self.queue.drain(..room));
        for mut chore in mem::take(&mut self.begun) {
            if engine.cx.server.world(chore.world).is_none() {
                self.park(chore);
            } else if self.work(engine, order, &mut chore) {
                self.done += 1;
            } else {
                self.begun.push(chore);
            }
        }
    }

    pub fn event(&mut self, cx: &mut Context, event: &Event) {
        match *event {
            Event::WorldLoaded { world, .. } => {
                self.queue.extend(self.parked.remove(&world).into_iter().flatten())
            }
            // The holds go with it, and it may be back before the next tick.
            Event::WorldUnloaded { world } => {
                let lost: Vec<_> = self.begun.extract_if(.., |it| it.world == world).collect();
                lost.into_iter().for_each(|chore| self.park(chore));
            }
            Event::ChunkNotHeld { chunk } if let Some(visit) = self.visit(chunk) => {
                cx.holds.remove(&chunk);
                *visit = Visit::From { tick: cx.tick + RETRY_TICKS };
            }
            _ => {}
        }
    }

    pub fn entities_loaded(&mut self, cx: &Context, chunk: ChunkPos) {
        if let Some(visit) = self.visit(chunk) {
            *visit = Visit::HeldUntil { tick: cx.tick + 2 };
        }
    }

    /// Lets go of the chunks. What the builder has begun, it finishes.
    pub fn call_off(self, cx: &mut Context) {
        for chore in self.begun {
            if let Task::Creatures(chunk, Visit::Loading | Visit::HeldUntil { .. }) = chore.task {
                cx.release(chunk);
            }
        }
    }

    fn visit(&mut self, chunk: ChunkPos) -> Option<&mut Visit> {
        self.begun.iter_mut().find_map(|chore| match &mut chore.task {
            Task::Creatures(it, visit @ (Visit::Loading | Visit::HeldUntil { .. })) => {
                (*it == chunk).then_some(visit)
            }
            _ => None,
        })
    }

    fn park(&mut self, mut chore: Chore) {
        if let Task::Creatures(_, visit) = &mut chore.task {
            *visit = Visit::From { tick: 0 };
        }
        self.parked.entry(chore.world).or_default().push(chore);
    }

    /// True once it is done.
    fn work(&mut self, engine: &mut Engine, order: &Order, chore: &mut Chore) -> bool {
        let Engine { cx, anchors, builder, adoption, sites, digs, ledger, .. } = engine;
        match &mut chore.task {
            Task::Ruin(id) if chore.is_ordered => return !builder.has_job(*id),
            Task::Site(id, _) if chore.is_ordered => return !builder.is_razing(*id),
            Task::Creatures(chunk, visit) => return visit.go_on(cx, *chunk),
            Task::Ruin(id) => {
                let anchor = &anchors[*id];
                // QinhRuins never cleared or locked a ruin with no goal, so players may live in it.
                let is_open = anchor.state == AnchorState::Cleared
                    || (anchor.stands() && anchor.is_inherited() && !anchor.has_goal);
                let tenure = match is_open && !order.takes_adopted {
                    true if builder.examines_first(anchor, Cause::Batch) => Tenure::Unknown,
                    true if is_adoptable(cx, anchor) && adoption.is_lived_in(*id) => Tenure::Taken,
                    true => adoption.tenure(cx, anchors, *id),
                    false => Tenure::Free,
                };
                match tenure {
                    Tenure::Unknown => return false,
                    Tenure::Free => builder.give_back(cx, anchors, *id),
                    Tenure::Taken => {
                        self.adopted.push(*id);
                        return true;
                    }
                }
            }
            Task::Site(id, _) if builder.is_building(*id) => return false,
            Task::Site(id, footprint) if builder.can_raze(*id, footprint) => {
                sites.strike_off(cx, *id);
                ledger.dismiss(cx, Owner::Site(*id));
                builder.raze(cx, *id, footprint, digs.built_on(*id));
            }
            Task::Site(id, _) => {
                self.old_sites.push(*id);
                return true;
            }
        }
        chore.is_ordered = true;
        false
    }
}

impl Visit {
    /// True once it is over.
    fn go_on(&mut self, cx: &mut Context, chunk: ChunkPos) -> bool {
        match *self {
            Self::From { tick } if cx.tick >= tick && cx.try_hold(chunk) => {
                let held = Self::HeldUntil { tick: cx.tick + ENTITY_WAIT_TICKS };
                *self = if cx.server.is_loaded(chunk) { held } else { Self::Loading };
            }
            Self::HeldUntil { tick } if cx.tick >= tick => {
                cx.release(chunk);
                return true;
            }
            _ => {}
        }
        false
    }
}
