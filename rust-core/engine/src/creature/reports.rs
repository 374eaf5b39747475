//! What becomes of creatures that are in the world.

use std::time::Duration;

use quarry_protocol::{Action, AnchorId, Departure, EntityId, Lease, Place, PlayerId};

use super::lease::Terms;
use super::{Ledger, Presence, Role};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::creature::CreatureFact;
use crate::text::vanilla;

/// How far outside its ruin's box a creature may go before it is brought back.
const LEASH_BLOCKS: i32 = 24;
/// From where an evoker was last seen, up to a second ago.
const SUMMONING_BLOCKS: f64 = 16.0;
/// Not at once, so that a plugin which removes every mob costs the server little.
const REPLACE_AFTER: Duration = Duration::from_secs(1);
/// A creature that was parked on the point of death still has to be killed.
const LEAST_HEALTH: f32 = 0.001;

impl Ledger {
    pub fn appeared(&self, cx: &mut Context, entity: EntityId) {
        if !self.entities.contains_key(&entity) {
            cx.act(Action::Despawn { entity });
        }
    }

    pub fn hurt(
        &mut self,
        cx: &mut Context,
        entity: EntityId,
        by: Option<PlayerId>,
        damage: f32,
        health: f32,
    ) {
        let Some(&(anchor, role)) = self.entities.get(&entity) else { return };
        if let Role::Member { slot } = role {
            self.note_health(anchor, slot, health);
        }
        cx.publish(CreatureFact::CreatureHurt { anchor, by, damage });
    }

    pub fn died(&mut self, cx: &mut Context, entity: EntityId, killer: Option<PlayerId>) {
        let Some((anchor, slot)) = self.release(entity) else { return };
        self.deployed.entry(anchor).and_modify(|it| _ = it.presence.remove(&slot));
        let members = &mut self.edit(anchor).members;
        if let Some(member) = members.extract_if(.., |member| member.slot == slot).next() {
            cx.publish(CreatureFact::CreatureKilled {
                anchor,
                point: member.point,
                mob: member.mob,
                killer,
            });
        }
    }

    pub fn left(&mut self, cx: &mut Context, entity: EntityId, departure: Departure) {
        let presence = match departure {
            Departure::Exploded => return self.died(cx, entity, None),
            Departure::Unloaded => Presence::due(),
            Departure::Vanished => {
                Presence::Waiting { delay: cx.delay(REPLACE_AFTER), failures: 0 }
            }
        };
        if let Some((anchor, slot)) = self.release(entity) {
            self.set_presence(anchor, slot, presence);
        }
    }

    pub fn seen(
        &mut self,
        cx: &mut Context,
        anchors: &Anchors,
        entity: EntityId,
        place: Place,
        health: f32,
    ) {
        let Some(&(anchor, role)) = self.entities.get(&entity) else { return };
        if let Role::Member { slot } = role {
            self.note_health(anchor, slot, health);
            self.set_presence(anchor, slot, Presence::Living { entity, last_seen: place });
        }
        // Spawning it again checks that its point still has room, which a teleport would not.
        let ruin = &anchors[anchor];
        if place.world != ruin.world || !ruin.bounds.grown(LEASH_BLOCKS).contains(place.pos) {
            cx.act(Action::Despawn { entity });
            self.left(cx, entity, Departure::Unloaded);
        }
    }

    pub fn converted(&mut self, cx: &mut Context, entity: EntityId, into: EntityId) {
        let Some((anchor, role)) = self.entities.remove(&entity) else {
            return cx.act(Action::Despawn { entity: into });
        };
        self.entities.insert(into, (anchor, role));
        let Some(deployment) = self.deployed.get_mut(&anchor) else { return };
        match role {
            Role::Member { slot } => {
                if let Some(Presence::Living { entity, .. }) = deployment.presence.get_mut(&slot) {
                    *entity = into;
                }
            }
            Role::Extra => {
                deployment.extras.remove(&entity);
                deployment.extras.insert(into);
            }
        }
    }

    pub fn split(&mut self, cx: &mut Context, lease: &Lease, children: &[EntityId]) {
        let anchor = Terms::read(lease, cx.identity).map(|terms| terms.anchor);
        for &entity in children {
            match anchor.filter(|anchor| self.deployed.contains_key(anchor)) {
                Some(anchor) => self.add_extra(anchor, entity),
                None => cx.act(Action::Despawn { entity }),
            }
        }
    }

    /// The server does not say who called a vex, so a fight takes those near one of its evokers.
    /// A zombie that is spawned with nothing random calls no reinforcements: those are wild.
    pub fn summoned(&mut self, cx: &mut Context, entity: EntityId, mob: &str, place: Place) {
        if vanilla(mob) != "vex" {
            return;
        }
        let is_near = |presence: Option<Presence>| {
            matches!(presence, Some(Presence::Living { last_seen, .. })
                if last_seen.world == place.world && last_seen.pos.distance(place.pos) <= SUMMONING_BLOCKS)
        };
        let caller = self.deployed.keys().copied().find(|anchor| {
            let mut able = self.members(*anchor).iter().filter(|it| vanilla(&it.mob) == "evoker");
            able.any(|member| is_near(self.presence(*anchor, member.slot)))
        });
        if let Some(anchor) = caller {
            self.add_extra(anchor, entity);
            cx.act(Action::Adopt { entity, lease: Terms::of_extra(anchor).write(cx.identity) });
        }
    }

    fn add_extra(&mut self, anchor: AnchorId, entity: EntityId) {
        self.entities.insert(entity, (anchor, Role::Extra));
        self.deployed.entry(anchor).and_modify(|it| _ = it.extras.insert(entity));
    }

    /// Forgets the entity, and returns the slot that it filled.
    fn release(&mut self, entity: EntityId) -> Option<(AnchorId, u32)> {
        match self.entities.remove(&entity)? {
            (anchor, Role::Member { slot }) => Some((anchor, slot)),
            (anchor, Role::Extra) => {
                self.deployed.entry(anchor).and_modify(|it| _ = it.extras.remove(&entity));
                None
            }
        }
    }

    fn note_health(&mut self, anchor: AnchorId, slot: u32, health: f32) {
        let health = health.clamp(LEAST_HEALTH, 1.0);
        let is_news =
            !health.is_nan() && self.member(anchor, slot).is_some_and(|it| it.health != health);
        if is_news && let Some(member) = self.edit_member(anchor, slot) {
            member.health = health;
        }
    }
}
