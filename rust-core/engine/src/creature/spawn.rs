//! Gives a recruit an entity at the spot that was found, and backs off on a refusal.

use quarry_protocol::{Action, CreatureSpec, EntityId, Lease, Place, SpawnRefusal, WorldId};

use super::lease::Terms;
use super::troop::{Part, Presence, Recruit};
use super::{Happening, Ledger, Owner, backoff, tell};
use crate::context::Context;
use crate::text::spoken;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Complaint {
    Peaceful(WorldId),
    Refused(Owner),
    NoRoom(Owner),
}

impl Ledger {
    pub(super) fn spawn(&mut self, cx: &mut Context, owner: Owner, slot: u32, place: Place) {
        let Some(recruit) = self.recruit_mut(owner, slot) else { return };
        recruit.epoch += 1;
        recruit.presence = Presence::Spawning { place, failures: recruit.presence.failures() };
        let lease = Terms { owner, slot, epoch: recruit.epoch }.write(cx.identity);
        let spec = CreatureSpec::clone(&recruit.spec);
        cx.act(Action::Spawn { lease, place, spec, health: recruit.health });
        self.note_in_roster(owner, slot);
    }

    pub(super) fn spawned(&mut self, cx: &mut Context, lease: &Lease, entity: EntityId) {
        let Some((Terms { owner, slot, .. }, recruit, place)) = self.awaited(cx, lease) else {
            return cx.act(Action::Despawn { entity });
        };
        let first = !recruit.has_arrived;
        recruit.presence = Presence::Living { entity, last_seen: place };
        recruit.has_arrived = true;
        tell(cx, owner, &recruit.role, Happening::Arrived { entity, place, first });
        self.entities.insert(entity, (owner, Part::Recruit { slot }));
    }

    pub(super) fn refused(&mut self, cx: &mut Context, lease: &Lease, refusal: SpawnRefusal) {
        let Some((Terms { owner, slot, .. }, recruit, place)) = self.awaited(cx, lease) else {
            return;
        };
        let (mob, world) = (spoken(&recruit.spec.mob), cx.server.world_name(place.world));
        self.back_off(cx, owner, slot);
        let (complaint, cause) = match refusal {
            SpawnRefusal::ChunkNotLoaded => return,
            SpawnRefusal::Peaceful => {
                (Complaint::Peaceful(place.world), "the world is on Peaceful")
            }
            SpawnRefusal::Cancelled => (Complaint::Refused(owner), "another plugin refused it"),
            SpawnRefusal::UnknownMob => (Complaint::Refused(owner), "the server has no such mob"),
        };
        if self.warned.insert(complaint) {
            cx.warn(format!(
                "{owner} in {world} cannot spawn its {mob}: {cause}. It waits, and keeps trying."
            ));
        }
    }

    pub(super) fn back_off(&mut self, cx: &Context, owner: Owner, slot: u32) {
        if let Some(Recruit { presence, .. }) = self.recruit_mut(owner, slot) {
            let delay = cx.delay(backoff(presence.failures()));
            *presence =
                Presence::Waiting { delay, failures: presence.failures().saturating_add(1) };
        }
    }

    /// The spawn that this lease answers, if it is still wanted.
    fn awaited(&mut self, cx: &Context, lease: &Lease) -> Option<(Terms, &mut Recruit, Place)> {
        let terms = Terms::read(lease, cx.identity)?;
        let recruit = self.recruit_mut(terms.owner, terms.slot)?;
        let Presence::Spawning { place, .. } = recruit.presence else { return None };
        (recruit.epoch == terms.epoch).then_some((terms, recruit, place))
    }
}
