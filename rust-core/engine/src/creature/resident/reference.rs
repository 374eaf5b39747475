//! Keeps the record and the world agreed as residents load, unload and are lost.

use std::time::Duration;

use quarry_protocol::{Action, ChunkPos, EntityId, Place, WorldId};

use super::{Residents, Seat, Whereabouts};
use crate::context::Context;
use crate::creature::lease::Terms;
use crate::creature::{Happening, tell};

/// It may have been saved in a neighbouring chunk that is slower to load.
const OVERDUE_AFTER: Duration = Duration::from_secs(35);

impl Residents {
    pub(super) fn appeared(&mut self, cx: &mut Context, terms: Terms, entity: EntityId, at: Place) {
        if self.knows(entity) {
            return;
        }
        let seat = (terms.owner, terms.slot);
        // A crash can leave one creature saved in two chunks. Once it has been seen to unload in
        // one of them, the other holds a copy.
        let holds_the_slot = self.resident(seat).is_some_and(|it| {
            (it.entity, it.epoch) == (entity, terms.epoch)
                && (it.whereabouts == Whereabouts::Unconfirmed || it.place.chunk() == at.chunk())
        });
        if !holds_the_slot {
            return cx.act(Action::Despawn { entity });
        }
        self.stop_expecting(seat);
        self.present.insert(entity, seat);
        self.note_place(seat, at);
    }

    pub(super) fn seen(&mut self, cx: &mut Context, entity: EntityId, place: Place, busy: bool) {
        let Some(&seat) = self.present.get(&entity) else {
            return self.orphan_seen(cx, entity, busy);
        };
        self.note_place(seat, place);
        if let Some(resident) = self.resident(seat) {
            tell(cx, seat.0, &resident.mob, Happening::Seen { entity, place, busy });
        }
    }

    pub(super) fn lost(&mut self, cx: &mut Context, entity: EntityId) {
        let Some(&seat) = self.present.get(&entity) else { return self.orphan_lost(cx, entity) };
        if let Some(resident) = self.vacate(seat) {
            tell(cx, seat.0, &resident.mob, Happening::Lost);
        }
    }

    pub(super) fn unloaded(&mut self, cx: &Context, entity: EntityId) {
        self.orphans.remove(&entity);
        let Some(seat) = self.present.remove(&entity) else { return };
        let Some(resident) = self.resident_mut(seat) else { return };
        resident.whereabouts = Whereabouts::Saved;
        let chunk = resident.place.chunk();
        self.saved.entry(chunk).or_default().insert(seat);
        // One that left with its rider leaves a chunk that stays. Any other chunk unloads next.
        if cx.server.is_loaded(chunk) {
            self.overdue.insert(seat, cx.delay(OVERDUE_AFTER));
        }
    }

    pub(super) fn converted(&mut self, entity: EntityId, into: EntityId) {
        if let Some(orphan) = self.orphans.remove(&entity) {
            self.orphans.insert(into, orphan);
        } else if let Some(seat) = self.present.remove(&entity)
            && let Some(resident) = self.resident_mut(seat)
        {
            resident.entity = into;
            self.present.insert(into, seat);
            self.changed.insert(seat.0);
        }
    }

    pub fn entities_loaded(&mut self, cx: &Context, chunk: ChunkPos) {
        for seat in self.saved.get(&chunk).into_iter().flatten() {
            self.overdue.entry(*seat).or_insert(cx.delay(OVERDUE_AFTER));
        }
    }

    pub fn chunk_unloaded(&mut self, chunk: ChunkPos) {
        self.saved.get(&chunk).into_iter().flatten().for_each(|it| _ = self.overdue.remove(it));
    }

    /// Its entities go with it, whether or not the host tells of each.
    pub(super) fn world_unloaded(&mut self, cx: &Context, world: WorldId) {
        let is_there = |seat: &Seat| self.resident(*seat).is_some_and(|it| it.place.world == world);
        let overdue: Vec<_> = self.overdue.keys().copied().filter(is_there).collect();
        let present: Vec<_> = self
            .present
            .iter()
            .filter(|(_, seat)| is_there(seat))
            .map(|it| (*it.0, *it.1))
            .collect();
        overdue.iter().for_each(|seat| _ = self.overdue.remove(seat));
        for (entity, seat) in present {
            self.unloaded(cx, entity);
            self.resident_mut(seat)
                .into_iter()
                .for_each(|it| it.whereabouts = Whereabouts::Unconfirmed);
        }
    }

    pub(super) fn give_up_overdue(&mut self, cx: &mut Context) {
        let over = self.overdue.iter().filter(|(_, delay)| delay.is_over(cx.now));
        for seat in over.map(|(seat, _)| *seat).collect::<Vec<_>>() {
            if let Some(resident) = self.vacate(seat) {
                tell(cx, seat.0, &resident.mob, Happening::Missing);
            }
        }
    }

    pub(super) fn stop_expecting(&mut self, seat: Seat) {
        self.overdue.remove(&seat);
        let Some(chunk) = self.resident(seat).map(|it| it.place.chunk()) else { return };
        if let Some(seats) = self.saved.get_mut(&chunk)
            && seats.remove(&seat)
            && seats.is_empty()
        {
            self.saved.remove(&chunk);
        }
    }

    fn note_place(&mut self, seat: Seat, place: Place) {
        let Some(resident) = self.resident_mut(seat) else { return };
        let has_moved = resident.place.chunk() != place.chunk();
        (resident.place, resident.whereabouts) = (place, Whereabouts::Present);
        if has_moved {
            self.changed.insert(seat.0);
        }
    }
}
