//! Follows each awake anchor through its stages, rounds and realms.
//!
//! It compares the anchor with what was stored of it, so a restart misses nothing and repeats nothing.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use quarry_content::{Deed, Goal, Mechanism, Template, Trigger};
use quarry_protocol::{AnchorId, AnchorState, Bounds};

use super::fire::Firing;
use super::{MOB_ROLE, Mechanisms, Rig, Scene, deed};
use crate::Anchor;
use crate::creature::Owner;
use crate::fight::Fights;

/// An older clear happened before its mechanism was written, or while mechanisms were off.
const CLEAR_IS_NEWS_FOR: Duration = Duration::from_secs(5);

impl Mechanisms {
    /// `stirred` are the anchors that may have changed.
    pub(super) fn follow(
        &mut self,
        scene: &mut Scene<'_>,
        fights: &Fights,
        stirred: Vec<AnchorId>,
    ) {
        for id in stirred {
            let Some(template) = self.live_template(scene, fights, id) else {
                if self.take_rig(id).is_some() {
                    scene.ledger.dismiss(scene.cx, Owner::Mechanism(id));
                }
                continue;
            };
            let anchors = scene.anchors;
            let was_fought = !anchors[id].has_goal || fights.progress(id).spawned_at.is_some();
            self.follow_anchor(scene, &anchors[id], &template, was_fought);
        }
    }

    fn live_template(
        &self,
        scene: &Scene<'_>,
        fights: &Fights,
        id: AnchorId,
    ) -> Option<Arc<Template>> {
        let anchor = &scene.anchors[id];
        let template = fights.template(scene.cx, anchor).filter(|_| fights.is_awake(id))?;
        let has_any = !template.blueprint.mechanisms.is_empty() || self.memories.get(id).is_some();
        // Nobody wants traps in their home.
        (scene.cx.content.mechanisms.enabled && has_any && anchor.stands() && !anchor.adopted)
            .then(|| Arc::clone(template))
    }

    fn follow_anchor(
        &mut self,
        scene: &mut Scene<'_>,
        anchor: &Anchor,
        template: &Arc<Template>,
        was_fought: bool,
    ) {
        let id = anchor.id;
        let is_new = self.rigs.get(&id).is_none_or(|rig| !Arc::ptr_eq(&rig.template, template));
        if is_new {
            let earlier = self.take_rig(id).map(|rig| rig.works).unwrap_or_default();
            self.set_rig(id, Rig::new(anchor, template, earlier));
        }
        let round = self.memories.get(id).map(|memory| memory.round);
        if round != Some(anchor.round) {
            if round.is_some() {
                self.rearm(scene, anchor);
            }
            self.memories.edit(id).round = anchor.round;
        }
        if is_new || round != Some(anchor.round) {
            self.recall_npcs(scene, anchor);
        }
        self.follow_stage(scene, anchor, &template.blueprint.goal, was_fought);
        self.follow_realm(scene, anchor, &template.blueprint.goal);
    }

    fn rearm(&mut self, scene: &mut Scene<'_>, anchor: &Anchor) {
        let memory = self.memories.edit(anchor.id);
        let reset = memory.traces.extract_if(.., |_, trace| !trace.is_kept);
        let mut areas: Vec<_> = reset.flat_map(|(_, trace)| trace.filled).collect();
        areas.append(&mut memory.lent);
        let armed =
            self.rigs[&anchor.id].mechanisms().filter(|it| !memory.traces.contains_key(&it.id));
        areas.extend(armed.filter_map(|it| it.trigger.block()).map(Bounds::of_block));
        (memory.stage, memory.is_lent) = (0, false);
        scene.builder.revert(scene.cx, anchor, &memory.unfilled(areas));
        scene.ledger.dismiss(scene.cx, Owner::Mechanism(anchor.id));
    }

    /// An NPC is not saved with its chunk, and its mechanism may not fire again.
    fn recall_npcs(&self, scene: &mut Scene<'_>, anchor: &Anchor) {
        let has_fired = |it: &&Arc<Mechanism>| {
            self.memories.trace(anchor.id, &it.id).is_some_and(|trace| trace.fired_at.is_some())
        };
        for mechanism in self.rigs[&anchor.id].mechanisms().filter(has_fired) {
            (0..mechanism.deeds.len())
                .for_each(|nth| deed::place_npc(scene, anchor, mechanism, nth));
        }
    }

    /// A stage that was skipped, by a realm or by a ruin that stands down, only opens its doors.
    fn follow_stage(
        &mut self,
        scene: &mut Scene<'_>,
        anchor: &Anchor,
        goal: &Goal,
        was_fought: bool,
    ) {
        let now = anchor.effective_stage().max(1);
        if self.memories.get(anchor.id).is_some_and(|memory| memory.stage >= now) {
            return;
        }
        let memory = self.memories.edit(anchor.id);
        let (seen, is_lent) = (mem::replace(&mut memory.stage, now), memory.is_lent);
        let is_cleared = anchor.state == AnchorState::Cleared;
        if is_cleared {
            scene.ledger.dismiss_role(scene.cx, Owner::Mechanism(anchor.id), MOB_ROLE);
        }
        let is_fresh = !anchor.was_cleared_for(Some(CLEAR_IS_NEWS_FOR), scene.cx.now);
        let is_news = !is_cleared || (was_fought && is_fresh);
        for (stage, mechanism) in self.staged(anchor.id, seen, now) {
            // A ruin with no goal can wake and be cleared in one tick.
            if is_news && (stage == now || *goal == Goal::Explore) {
                self.fire(scene, Firing::new(anchor.id, mechanism, None, 0));
            } else if !is_lent {
                self.fill_only(scene, anchor, &mechanism);
            }
        }
    }

    /// In a realm the mobs of every stage are there at once, so the doors of every stage open.
    fn follow_realm(&mut self, scene: &mut Scene<'_>, anchor: &Anchor, goal: &Goal) {
        if self.memories.get(anchor.id).is_none_or(|memory| memory.is_lent == anchor.realm) {
            return;
        }
        let memory = self.memories.edit(anchor.id);
        memory.is_lent = anchor.realm;
        if anchor.realm {
            let seen = memory.stage;
            for (_, mechanism) in self.staged(anchor.id, seen, goal.stage_once_cleared() - 1) {
                self.fill_only(scene, anchor, &mechanism);
            }
        } else if anchor.state != AnchorState::Cleared {
            let lent = mem::take(&mut memory.lent);
            scene.builder.revert(scene.cx, anchor, &memory.unfilled(lent.clone()));
            self.fill_again(scene, anchor, &lent);
        }
    }

    /// Lays what the ordinary fight had filled within `areas`, in the order of its firings.
    fn fill_again(&self, scene: &mut Scene<'_>, anchor: &Anchor, areas: &[Bounds]) {
        let traced = self.rigs[&anchor.id].mechanisms();
        let mut traced: Vec<_> =
            traced.filter_map(|it| Some((it, self.memories.trace(anchor.id, &it.id)?))).collect();
        traced.sort_by_key(|(mechanism, trace)| match mechanism.trigger {
            Trigger::Stage(stage) => (trace.fired_at, stage),
            _ => (trace.fired_at, u32::MAX),
        });
        let most = scene.cx.content.mechanisms.max_fill_volume;
        for (mechanism, trace) in traced {
            for deed in &mechanism.deeds {
                let Deed::Fill { area, state } = deed else { continue };
                if trace.filled.contains(area) && area.volume() <= most {
                    let parts = areas.iter().filter_map(|it| it.intersection(*area));
                    parts.for_each(|part| deed::fill(scene, anchor, part, state));
                }
            }
        }
    }

    /// Those that the stages past `seen` and up to `last` set off, in order.
    fn staged(&self, anchor: AnchorId, seen: u32, last: u32) -> Vec<(u32, Arc<Mechanism>)> {
        let due = self.rigs[&anchor].mechanisms().filter_map(|it| match it.trigger {
            Trigger::Stage(stage) if seen < stage && stage <= last => Some((stage, Arc::clone(it))),
            _ => None,
        });
        let mut due: Vec<_> = due.collect();
        due.sort_by_key(|(stage, _)| *stage);
        due
    }
}
