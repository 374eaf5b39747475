//! What becomes of a troop's creatures that are in the world.

use std::time::Duration;

use quarry_protocol::{Action, Departure, EntityId, Lease, Place, PlayerId};

use super::lease::Terms;
use super::troop::{Part, Presence, Recruit};
use super::{CreatureFact, Happening, Ledger, Owner, tell};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::text::vanilla;

/// How far outside its ruin's box, or its room, a creature may go before it is brought back.
const LEASH_BLOCKS: i32 = 24;
/// From where an evoker was last seen, up to a second ago.
const SUMMONING_BLOCKS: f64 = 16.0;
/// Not at once, so that a plugin which removes every mob costs the server little.
const REPLACE_AFTER: Duration = Duration::from_secs(1);
/// A creature that was parked on the point of death still has to be killed.
const LEAST_HEALTH: f32 = 0.001;

impl Ledger {
    pub(super) fn appeared(&self, cx: &mut Context, entity: EntityId) {
        if !self.entities.contains_key(&entity) {
            cx.act(Action::Despawn { entity });
        }
    }

    pub(super) fn hurt(
        &mut self,
        cx: &mut Context,
        entity: EntityId,
        by: Option<PlayerId>,
        damage: f32,
        health: f32,
    ) {
        let Some(&(owner, part)) = self.entities.get(&entity) else { return };
        if let Part::Recruit { slot } = part {
            self.note_health(owner, slot, health);
        }
        if let Owner::Anchor(anchor) = owner {
            cx.publish(CreatureFact::Hurt { anchor, by, damage });
        } else if let Some((_, role)) = self.whose(entity) {
            tell(cx, owner, role, Happening::Hurt { by, damage, health });
        }
    }

    pub(super) fn died(&mut self, cx: &mut Context, entity: EntityId, killer: Option<PlayerId>) {
        let Some((owner, slot)) = self.forget(entity) else { return };
        let Some(Recruit { role, spec, presence, .. }) = self.strike_off(owner, slot) else {
            return;
        };
        self.note_in_roster(owner, slot);
        let mob = spec.mob.clone();
        if let Owner::Anchor(anchor) = owner {
            cx.publish(CreatureFact::Killed { anchor, point: role, mob, killer });
        } else if let Presence::Living { last_seen: place, .. } = presence {
            tell(cx, owner, &role, Happening::Killed { mob, killer, place });
        }
    }

    pub(super) fn left(&mut self, cx: &mut Context, entity: EntityId, departure: Departure) {
        let presence = match departure {
            Departure::Exploded => return self.died(cx, entity, None),
            Departure::Unloaded => Presence::due(),
            Departure::Vanished => {
                Presence::Waiting { delay: cx.delay(REPLACE_AFTER), failures: 0 }
            }
        };
        if let Some((owner, slot)) = self.forget(entity) {
            self.set_presence(owner, slot, presence);
        }
    }

    pub(super) fn seen(
        &mut self,
        cx: &mut Context,
        anchors: &Anchors,
        entity: EntityId,
        place: Place,
        health: f32,
    ) {
        let Some(&(owner, part)) = self.entities.get(&entity) else { return };
        let home = match (part, owner) {
            (Part::Recruit { slot }, _) => {
                self.note_health(owner, slot, health);
                self.sighted(owner, slot, Presence::Living { entity, last_seen: place })
                    .map(|post| (post.feet(anchors).world, post.room(anchors)))
            }
            (Part::Extra, Owner::Anchor(id) | Owner::Realm(id) | Owner::Mechanism(id)) => {
                Some((anchors[id].world, anchors[id].bounds))
            }
            (Part::Extra, _) => None,
        };
        // Spawning it again checks that its post still has room, which a teleport would not.
        if let Some((world, room)) = home
            && (place.world != world || !room.grown(LEASH_BLOCKS).contains(place.pos))
        {
            cx.act(Action::Despawn { entity });
            self.left(cx, entity, Departure::Unloaded);
        }
    }

    pub(super) fn converted(&mut self, cx: &mut Context, entity: EntityId, into: EntityId) {
        let Some((owner, part)) = self.entities.remove(&entity) else {
            return cx.act(Action::Despawn { entity: into });
        };
        self.entities.insert(into, (owner, part));
        match part {
            Part::Recruit { slot } => {
                let presence = self.recruit_mut(owner, slot).map(|it| &mut it.presence);
                if let Some(Presence::Living { entity, .. }) = presence {
                    *entity = into;
                }
            }
            Part::Extra => {
                self.reinforce(owner).extras.remove(&entity);
                self.add_extra(owner, into);
            }
        }
    }

    pub(super) fn split(&mut self, cx: &mut Context, lease: &Lease, children: &[EntityId]) {
        let owner = Terms::read(lease, cx.identity).map(|terms| terms.owner);
        for &entity in children {
            match owner.filter(|owner| self.troops.contains_key(owner)) {
                Some(owner) => self.add_extra(owner, entity),
                None => cx.act(Action::Despawn { entity }),
            }
        }
    }

    /// The server does not say who called a vex, so a troop takes those near one of its evokers.
    /// A zombie that is spawned with nothing random calls no reinforcements: those are wild.
    pub(super) fn summoned(&mut self, cx: &mut Context, entity: EntityId, mob: &str, place: Place) {
        if vanilla(mob) != "vex" {
            return;
        }
        let could_call = |recruit: &Recruit| {
            vanilla(&recruit.spec.mob) == "evoker"
                && matches!(recruit.presence, Presence::Living { last_seen, .. }
                    if last_seen.world == place.world && last_seen.pos.distance(place.pos) <= SUMMONING_BLOCKS)
        };
        let caller = self.alert.iter().copied().find(|it| self.recruits(*it).any(could_call));
        if let Some(owner) = caller {
            self.add_extra(owner, entity);
            cx.act(Action::Adopt { entity, lease: Terms::of_extra(owner).write(cx.identity) });
        }
    }

    fn add_extra(&mut self, owner: Owner, entity: EntityId) {
        self.entities.insert(entity, (owner, Part::Extra));
        self.reinforce(owner).extras.insert(entity);
    }

    /// Returns the slot that the entity filled.
    fn forget(&mut self, entity: EntityId) -> Option<(Owner, u32)> {
        match self.entities.remove(&entity)? {
            (owner, Part::Recruit { slot }) => Some((owner, slot)),
            (owner, Part::Extra) => {
                self.troop_mut(owner).map(|it| it.extras.remove(&entity));
                None
            }
        }
    }

    fn note_health(&mut self, owner: Owner, slot: u32, health: f32) {
        let health = health.clamp(LEAST_HEALTH, 1.0);
        let is_news = |it: &Recruit| !health.is_nan() && it.health != health;
        if self.recruit(owner, slot).is_some_and(is_news)
            && let Some(recruit) = self.recruit_mut(owner, slot)
        {
            recruit.health = health;
            self.note_in_roster(owner, slot);
        }
    }
}
