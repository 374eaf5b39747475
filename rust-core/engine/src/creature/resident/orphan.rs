//! Creatures that hold no slot, and go as soon as that takes them out of nobody's hands.

use std::time::Duration;

use quarry_protocol::{Action, EntityId};

use super::{Residents, Whereabouts};
use crate::context::{Context, Delay};
use crate::creature::{Happening, Owner, tell};

const CHECK_INTERVAL: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug)]
pub(super) struct Orphan {
    former_owner: Owner,
    /// False for a slime's child.
    held_a_slot: bool,
    reprieve: Delay,
}

/// What becomes of a loaded creature that loses its slot. A saved one is removed as it loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    AtOnce,
    /// One that fights, trades, is ridden or is led gets another interval, and another.
    UnlessBusy,
}

impl Residents {
    /// How many have lost one of the owner's slots and are still in the world.
    pub fn lingering(&self, owner: Owner) -> usize {
        self.orphans.values().filter(|it| it.former_owner == owner && it.held_a_slot).count()
    }

    /// Frees all of the owner's slots.
    pub fn evict(&mut self, cx: &mut Context, owner: Owner, parting: Parting) {
        self.thin(owner, |_| false);
        let former = self.orphans.iter_mut().filter(|(_, orphan)| orphan.former_owner == owner);
        former.for_each(|(_, orphan)| orphan.reprieve = Delay::default());
        if parting == Parting::AtOnce {
            let former = self.orphans.extract_if(.., |_, orphan| orphan.former_owner == owner);
            former.for_each(|(entity, _)| cx.act(Action::Despawn { entity }));
        }
    }

    /// For an owner that is gone for good.
    pub fn dissolve(&mut self, cx: &mut Context, owner: Owner) {
        self.evict(cx, owner, Parting::UnlessBusy);
        if self.households.remove(&owner).is_some() {
            self.changed.insert(owner);
        }
    }

    /// Frees each slot whose mob `keep` refuses. It is asked about the loaded ones first.
    pub fn thin(&mut self, owner: Owner, mut keep: impl FnMut(&str) -> bool) {
        self.call_off(owner);
        let Some(household) = self.households.get_mut(&owner) else { return };
        let mut residents: Vec<_> = household.residents.iter().collect();
        residents.sort_by_key(|(_, resident)| resident.whereabouts != Whereabouts::Present);
        let surplus = residents.into_iter().filter(|(_, resident)| !keep(&resident.mob));
        let surplus: Vec<_> = surplus.map(|(slot, _)| *slot).collect();
        household.arrivals.retain(|_, arrival| keep(&arrival.mob));
        for slot in surplus {
            let resident = self.vacate((owner, slot));
            if let Some(resident) = resident.filter(|it| it.whereabouts == Whereabouts::Present) {
                let orphan =
                    Orphan { former_owner: owner, held_a_slot: true, reprieve: Delay::default() };
                self.orphans.insert(resident.entity, orphan);
            }
        }
    }

    /// A slime's child counts for nothing, and lasts while someone fights it.
    pub(super) fn take_in(&mut self, cx: &mut Context, former_owner: Owner, entity: EntityId) {
        if self.households.contains_key(&former_owner) && !self.is_closed {
            let reprieve = cx.delay(CHECK_INTERVAL);
            self.orphans.insert(entity, Orphan { former_owner, held_a_slot: false, reprieve });
        } else {
            cx.act(Action::Despawn { entity });
        }
    }

    pub(super) fn check_orphans(&mut self, cx: &mut Context) {
        let mut entities = Vec::new();
        for (entity, orphan) in self.orphans.iter_mut().filter(|it| it.1.reprieve.is_over(cx.now)) {
            orphan.reprieve = cx.delay(CHECK_INTERVAL);
            entities.push(*entity);
        }
        if !entities.is_empty() {
            cx.act(Action::Inspect { entities });
        }
    }

    pub(super) fn orphan_lost(&mut self, cx: &mut Context, entity: EntityId) {
        if let Some(orphan) = self.orphans.remove(&entity).filter(|it| it.held_a_slot) {
            tell(cx, orphan.former_owner, "", Happening::OrphanLost);
        }
    }

    pub(super) fn orphan_seen(&mut self, cx: &mut Context, entity: EntityId, busy: bool) {
        if !busy {
            self.orphans.remove(&entity);
            cx.act(Action::Despawn { entity });
        }
    }
}
