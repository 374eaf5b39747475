//! The stored record of who holds each of an owner's slots.

use std::collections::BTreeMap;

use quarry_protocol::{Action, CreatureSpec, EntityId, Place, SpawnRefusal, Tenure};
use serde::{Deserialize, Serialize};

use super::Residents;
use crate::context::Context;
use crate::creature::lease::Terms;
use crate::creature::{Happening, Obstacle, Owner, tell};
use crate::drain::drained;
use crate::record::{Damage, Record, Records};

/// Stored as JSON, so the names of its fields and of [`Resident`]'s are part of the format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Household {
    /// As its leases name it.
    owner: String,
    /// That of its latest creature. One count serves all slots, so no lease is written twice.
    epoch: u32,
    /// By slot.
    pub residents: BTreeMap<u32, Resident>,
    /// Spawns that the host has not answered yet, by slot.
    #[serde(skip)]
    pub arrivals: BTreeMap<u32, Arrival>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Resident {
    /// What it was spawned as, whatever it has become.
    pub mob: String,
    pub epoch: u32,
    pub entity: EntityId,
    /// Where it was last seen. Stored again only when that is in another chunk.
    pub place: Place,
    #[serde(skip)]
    pub whereabouts: Whereabouts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Whereabouts {
    /// Not met in this run. After a crash it may be anywhere, or nowhere.
    #[default]
    Unconfirmed,
    Present,
    /// It was seen to unload at its place.
    Saved,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Arrival {
    pub mob: String,
    epoch: u32,
    place: Place,
}

impl Household {
    pub fn mobs(&self) -> impl Iterator<Item = &str> {
        let settled = self.residents.values().map(|it| it.mob.as_str());
        settled.chain(self.arrivals.values().map(|it| it.mob.as_str()))
    }
}

impl Record for Household {
    const KIND: &'static str = "household";

    fn key(&self) -> String {
        self.owner.clone()
    }
}

impl Residents {
    pub(in crate::creature) fn load(records: &mut Records) -> Result<Self, Damage> {
        let mut loaded = Self::default();
        for household in records.take::<Household>()? {
            let Some(owner) = Owner::from_code(&household.owner) else { continue };
            for (slot, resident) in &household.residents {
                loaded.saved.entry(resident.place.chunk()).or_default().insert((owner, *slot));
            }
            loaded.households.insert(owner, household);
        }
        Ok(loaded)
    }

    pub(in crate::creature) fn flush(&mut self, cx: &mut Context) {
        for owner in drained(&mut self.changed) {
            match self.households.get(&owner) {
                Some(household) => cx.put(household),
                None => cx.forget::<Household>(owner.code()),
            }
        }
    }

    pub(super) fn spawn(
        &mut self,
        cx: &mut Context,
        owner: Owner,
        spec: CreatureSpec,
        place: Place,
    ) {
        let new = || Household { owner: owner.code(), ..Household::default() };
        let Household { epoch, residents, arrivals, .. } =
            self.households.entry(owner).or_insert_with(new);
        let is_free = |slot: &u32| !residents.contains_key(slot) && !arrivals.contains_key(slot);
        let Some(slot) = (0..u32::MAX).find(is_free) else { return };
        *epoch = epoch.wrapping_add(1);
        arrivals.insert(slot, Arrival { mob: spec.mob.clone(), epoch: *epoch, place });
        let lease = Terms { owner, slot, epoch: *epoch }.write(cx.identity);
        let spec = CreatureSpec { tenure: Tenure::Resident, ..spec };
        cx.act(Action::Spawn { lease, place, spec, health: 1.0 });
        self.changed.insert(owner);
    }

    pub(super) fn spawned(&mut self, cx: &mut Context, terms: Terms, entity: EntityId) {
        let Some(Arrival { mob, epoch, place }) = self.take_arrival(terms) else {
            return cx.act(Action::Despawn { entity });
        };
        let Terms { owner, slot, .. } = terms;
        tell(cx, owner, &mob, Happening::Arrived { entity, place, first: true });
        let resident = Resident { mob, epoch, entity, place, whereabouts: Whereabouts::Present };
        self.households.entry(owner).and_modify(|it| _ = it.residents.insert(slot, resident));
        self.present.insert(entity, (owner, slot));
        self.changed.insert(owner);
    }

    pub(super) fn refused(&mut self, cx: &mut Context, terms: Terms, refusal: SpawnRefusal) {
        if let Some(Arrival { mob, .. }) = self.take_arrival(terms) {
            tell(cx, terms.owner, &mob, Happening::Thwarted(Obstacle::Refused(refusal)));
        }
    }

    fn take_arrival(&mut self, Terms { owner, slot, epoch }: Terms) -> Option<Arrival> {
        let arrivals = &mut self.households.get_mut(&owner)?.arrivals;
        (arrivals.get(&slot)?.epoch == epoch).then(|| arrivals.remove(&slot))?
    }
}
