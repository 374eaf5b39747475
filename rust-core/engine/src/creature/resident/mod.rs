//! Creatures that are saved with their chunks: those of spawners and companion blocks.
//!
//! Chunks and the database are saved at different times. So the record alone says who holds a
//! slot, and both ways of disagreeing with it end the same way: an entity that it does not name is
//! removed as it loads, and one that it names but that does not load is given up after a wait.

mod closing;
mod household;
mod orphan;
mod reference;
mod scout;
mod spot;

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{Action, ChunkPos, Departure, EntityId, Event, TaskId};
use rustc_hash::FxHashMap;

use self::household::{Household, Resident, Whereabouts};
use self::orphan::Orphan;
pub(crate) use self::orphan::Parting;
pub(crate) use self::spot::Area;
use super::Owner;
use super::lease::Terms;
use crate::context::{Context, Delay};

/// An owner, and one of its slots.
type Seat = (Owner, u32);

#[derive(Debug, Default)]
pub(crate) struct Residents {
    households: FxHashMap<Owner, Household>,
    changed: BTreeSet<Owner>,
    present: FxHashMap<EntityId, Seat>,
    /// Those that are not present, by the chunk that they should load with.
    saved: FxHashMap<ChunkPos, BTreeSet<Seat>>,
    /// Those whose chunk has loaded without them.
    overdue: BTreeMap<Seat, Delay>,
    orphans: BTreeMap<EntityId, Orphan>,
    scouts: BTreeMap<Owner, scout::Scout>,
    tasks: FxHashMap<TaskId, Owner>,
    is_closed: bool,
}

impl Residents {
    /// The mob of each slot that is taken, whether its creature is loaded, saved or on its way.
    pub fn mobs(&self, owner: Owner) -> impl Iterator<Item = &str> {
        self.households.get(&owner).into_iter().flat_map(Household::mobs)
    }

    pub fn count(&self, owner: Owner) -> usize {
        self.households.get(&owner).map_or(0, |it| it.residents.len() + it.arrivals.len())
    }

    pub fn loaded(&self, owner: Owner) -> impl Iterator<Item = EntityId> {
        let all = self.households.get(&owner).into_iter().flat_map(|it| it.residents.values());
        all.filter(|it| it.whereabouts == Whereabouts::Present).map(|it| it.entity)
    }

    /// The owner hears where each loaded one is, or that it is lost.
    pub fn inspect(&self, cx: &mut Context, owner: Owner) {
        let entities: Vec<_> = self.loaded(owner).collect();
        if !entities.is_empty() {
            cx.act(Action::Inspect { entities });
        }
    }

    pub(super) fn living(&self) -> usize {
        self.present.len() + self.orphans.len()
    }

    pub(super) fn whose(&self, entity: EntityId) -> Option<(Owner, &str)> {
        let seat = *self.present.get(&entity)?;
        Some((seat.0, &self.resident(seat)?.mob))
    }

    /// True if the event is about a resident, and so about no troop.
    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) -> bool {
        let terms = |lease| Terms::read(lease, cx.identity).filter(|it| it.owner.keeps_residents());
        match *event {
            Event::Spawned { ref lease, entity } if let Some(terms) = terms(lease) => {
                self.spawned(cx, terms, entity)
            }
            Event::SpawnRefused { ref lease, refusal } if let Some(terms) = terms(lease) => {
                self.refused(cx, terms, refusal)
            }
            Event::CreatureAppeared { entity, ref lease, place }
                if let Some(terms) = terms(lease) =>
            {
                self.appeared(cx, terms, entity, place)
            }
            Event::CreatureSplit { ref lease, ref children } if let Some(terms) = terms(lease) => {
                children.iter().for_each(|child| self.take_in(cx, terms.owner, *child))
            }
            Event::CreatureDied { entity, .. } if self.knows(entity) => self.lost(cx, entity),
            Event::CreatureLeft { entity, departure } if self.knows(entity) => match departure {
                Departure::Unloaded => self.unloaded(cx, entity),
                Departure::Exploded | Departure::Vanished => self.lost(cx, entity),
            },
            Event::CreatureTamed { entity, .. } if self.knows(entity) => {
                cx.act(Action::Release { entity });
                self.lost(cx, entity);
            }
            Event::CreatureSeen { entity, place, busy, .. } if self.knows(entity) => {
                self.seen(cx, entity, place, busy)
            }
            Event::CreatureConverted { entity, into } if self.knows(entity) => {
                self.converted(entity, into)
            }
            _ => {
                self.observe(cx, event);
                return false;
            }
        }
        true
    }

    fn observe(&mut self, cx: &mut Context, event: &Event) {
        match *event {
            Event::WorldUnloaded { world } => self.world_unloaded(cx, world),
            Event::Probed { task, ref fills } => self.probed(cx, task, fills),
            Event::LightRead { task, ref levels } => self.light_read(cx, task, levels),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        self.give_up_overdue(cx);
        self.check_orphans(cx);
    }

    fn knows(&self, entity: EntityId) -> bool {
        self.present.contains_key(&entity) || self.orphans.contains_key(&entity)
    }

    fn resident(&self, (owner, slot): Seat) -> Option<&Resident> {
        self.households.get(&owner)?.residents.get(&slot)
    }

    fn resident_mut(&mut self, (owner, slot): Seat) -> Option<&mut Resident> {
        self.households.get_mut(&owner)?.residents.get_mut(&slot)
    }

    /// Frees the slot. Its next creature has a later epoch, so this one is stale if it comes back.
    fn vacate(&mut self, seat @ (owner, slot): Seat) -> Option<Resident> {
        self.stop_expecting(seat);
        let resident = self.households.get_mut(&owner)?.residents.remove(&slot)?;
        self.present.remove(&resident.entity);
        self.changed.insert(owner);
        Some(resident)
    }
}
