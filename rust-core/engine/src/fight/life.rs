//! The changes between an anchor's states.

use std::sync::Arc;
use std::time::Duration;

use quarry_content::{Goal, Template};
use quarry_protocol::{Action, AnchorId, AnchorState, Notice, PlayerId, Timestamp};

use super::{Arena, Fight, Fights, Progress, first_stage, goal, wave};
use crate::adoption::Tenure;
use crate::context::{Context, Delay};
use crate::fight::FightFact;

/// A boss heals with no event, so its bar is redrawn this often.
const BOSS_BAR_PERIOD_TICKS: u64 = 20;

impl Fights {
    pub(super) fn arrive(&mut self, arena: &mut Arena<'_>, id: AnchorId, player: PlayerId) {
        if !self.awake.contains_key(&id) {
            let Some(template) = self.template(arena.cx, &arena.anchors[id]).cloned() else {
                return;
            };
            self.awake.insert(id, Fight { near: [player].into(), ..Fight::new(template) });
            self.take_up(arena, id);
        }
        let Some(fight) = self.awake.get_mut(&id) else { return };
        fight.near.insert(player);
        fight.sleep = None;
        self.stir(id);
        self.grow_wave(arena, id);
    }

    /// Goes on from the stored progress, under a template that may have changed since.
    pub(super) fn take_up(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let template = Arc::clone(&self.awake[&id].template);
        self.stir(id);
        arena.cx.publish(FightFact::Turned);
        if arena.anchors[id].state == AnchorState::Cleared {
            if template.blueprint.goal == Goal::Explore {
                arena.ledger.deploy(id, &template);
            }
            return;
        }
        let anchor = arena.anchors.edit(id);
        anchor.state = AnchorState::Active;
        anchor.has_goal = template.blueprint.goal != Goal::Explore;
        let is_stale =
            !self.has_begun(arena, id) && !wave::is_first_wave(&template, arena.ledger.members(id));
        let is_new = self.progress(id).spawned_at.is_none();
        if is_new || is_stale {
            arena.anchors.edit(id).stage = first_stage(&template);
            arena.ledger.disband(arena.cx, id);
            self.call_wave(arena, id);
            if is_new && matches!(template.blueprint.goal, Goal::Stages(_)) {
                goal::notify_stage(arena, id);
            }
        } else {
            arena.ledger.deploy(id, &template);
            self.make_winnable(arena, id);
            self.judge(arena, id);
        }
        self.touch_bars(id);
    }

    pub(super) fn tick_fight(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let Some(fight) = self.awake.get_mut(&id) else { return };
        if fight.realm.is_some() {
            return self.greet_newcomers(arena, id);
        }
        if fight.near.is_empty() {
            let sleep = *fight.sleep.get_or_insert(arena.cx.delay(fight.template.cleanup_on_empty));
            if sleep.is_over(arena.cx.now) {
                self.sleep(arena, id);
            }
            return;
        }
        let (explore, respawn) =
            (fight.template.blueprint.goal == Goal::Explore, fight.template.respawn);
        let anchor = &arena.anchors[id];
        let cleared = anchor.state == AnchorState::Cleared;
        let has_waves =
            explore || (!cleared && matches!(fight.template.blueprint.goal, Goal::Gate(_)));

        let rearms =
            cleared && anchor.was_cleared_for(respawn, arena.cx.now) && self.is_deserted(arena, id);
        let wave_is_due = has_waves
            && has_passed(arena.cx, self.progress(id).spawned_at, respawn)
            && arena.ledger.members(id).is_empty()
            && !self.awake[&id].template.blueprint.spawn_points.is_empty();
        if rearms || wave_is_due {
            match if cleared {
                arena.adoption.tenure(arena.cx, arena.anchors, id)
            } else {
                Tenure::Free
            } {
                Tenure::Free if rearms => self.rearm(arena, id),
                Tenure::Free => self.call_wave(arena, id),
                // The greeting waits, since it depends on the answer.
                Tenure::Unknown => return,
                Tenure::Taken => {}
            }
        }
        self.greet_newcomers(arena, id);
        if explore && !self.progress(id).entered && !self.inside(arena, id).is_empty() {
            self.edit(id).entered = true;
            self.judge(arena, id);
        }
        if self.progress(id).boss_called && arena.cx.tick.is_multiple_of(BOSS_BAR_PERIOD_TICKS) {
            self.touch_bars(id);
        }
    }

    /// `None` for a fight that only its players can move on.
    pub(super) fn next_look(&self, arena: &Arena<'_>, id: AnchorId) -> Option<Delay> {
        let fight = self.awake.get(&id).filter(|fight| fight.realm.is_none())?;
        if fight.near.is_empty() {
            return Some(fight.sleep.unwrap_or_default());
        }
        let (template, progress) = (&fight.template, self.progress(id));
        let is_cleared = arena.anchors[id].state == AnchorState::Cleared;
        let has_stages = matches!(template.blueprint.goal, Goal::Stages(_));
        let may_respawn = template.respawn.is_some() && (is_cleared || !has_stages);
        let awaits_entry = template.blueprint.goal == Goal::Explore && !progress.entered;
        (may_respawn || awaits_entry || progress.boss_called).then(Delay::default)
    }

    pub(super) fn sleep(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        self.awake.remove(&id);
        self.stir(id);
        arena.ledger.park(arena.cx, id);
        if arena.anchors[id].state == AnchorState::Active {
            arena.anchors.edit(id).state = AnchorState::Dormant;
        }
    }

    pub(super) fn clear(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let blueprint = &self.awake[&id].template.blueprint;
        // Where there was nothing to fight, finding the way in is the whole feat.
        let players = if blueprint.goal == Goal::Explore && blueprint.spawn_points.is_empty() {
            self.inside(arena, id)
        } else {
            self.ranking(id)
        };
        let fighters = self.pick_winners(arena.cx, &arena.anchors[id], players);
        let anchor = arena.anchors.edit(id);
        (anchor.state, anchor.cleared_at) = (AnchorState::Cleared, Some(arena.cx.now));
        let anchor = anchor.info(arena.cx.content.config.protection);
        arena.ledger.disband(arena.cx, id);
        self.announce_clear(arena.cx, id);
        arena.cx.act(Action::Announce {
            notice: Notice::Cleared { anchor, players: fighters.clone() },
        });
        arena.cx.publish(FightFact::AnchorCleared { anchor: id, fighters });
    }

    fn rearm(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let newest =
            live_template(arena, id).unwrap_or_else(|| Arc::clone(&self.awake[&id].template));
        let anchor = arena.anchors.edit(id);
        anchor.state = AnchorState::Active;
        anchor.round += 1;
        self.start_over(arena, id, newest);
        self.announce_rearming(arena.cx, id);
    }

    /// Undoes a re-arming that cannot be won. Nobody earns anything by it.
    pub fn stand_down(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        if arena.anchors[id].state == AnchorState::Active {
            let anchor = arena.anchors.edit(id);
            (anchor.state, anchor.cleared_at) = (AnchorState::Cleared, Some(arena.cx.now));
            // What pays once a round must not take this for one.
            anchor.round = anchor.round.saturating_sub(1).max(1);
            arena.ledger.disband(arena.cx, id);
            *self.edit(id) = Progress::default();
            self.touch_bars(id);
            arena.cx.publish(FightFact::AnchorCleared { anchor: id, fighters: Vec::new() });
        }
    }

    fn start_over(&mut self, arena: &mut Arena<'_>, id: AnchorId, template: Arc<Template>) {
        arena.ledger.disband(arena.cx, id);
        *self.edit(id) = Progress::default();
        self.hold(id, template);
        self.take_up(arena, id);
    }

    /// A fight that has begun keeps its template until it sleeps, unless the new one has the same
    /// mobs and goal. Any other takes the new one at once, so that a builder sees the change.
    pub fn content_changed(&mut self, arena: &mut Arena<'_>) {
        let awake: Vec<_> = self.awake().collect();
        for id in awake {
            self.touch_bars(id);
            let Some(new) = live_template(arena, id).filter(|_| !self.is_realm(id)) else {
                continue;
            };
            let (anchor, old) = (&arena.anchors[id], &self.awake[&id].template);
            let same_fight = old.blueprint.goal == new.blueprint.goal
                && old.blueprint.spawn_points == new.blueprint.spawn_points;
            if same_fight {
                self.hold(id, new);
            } else if anchor.state == AnchorState::Cleared {
                arena.ledger.disband(arena.cx, id);
                self.hold(id, new);
            } else if !self.has_begun(arena, id) {
                self.start_over(arena, id, new);
            }
        }
        self.scan_everyone();
    }

    fn has_begun(&self, arena: &Arena<'_>, id: AnchorId) -> bool {
        let progress = self.progress(id);
        !progress.kills.is_empty() || !progress.shares.is_empty() || arena.anchors[id].stage > 1
    }

    pub(super) fn hold(&mut self, id: AnchorId, template: Arc<Template>) {
        self.awake.entry(id).and_modify(|fight| fight.template = template);
        self.stir(id);
    }

    /// Nobody would be locked in.
    fn is_deserted(&self, arena: &Arena<'_>, id: AnchorId) -> bool {
        let mut places = self.awake[&id]
            .near
            .iter()
            .filter_map(|it| Some(arena.cx.server.player(*it)?.state.place));
        !places.any(|place| arena.anchors[id].bounds.holds_or_bears(place.pos))
    }

    fn inside(&self, arena: &Arena<'_>, id: AnchorId) -> Vec<PlayerId> {
        let anchor = &arena.anchors[id];
        let is_inside = |player: &PlayerId| {
            let place = arena.cx.server.player(*player).map(|it| it.state.place);
            place.is_some_and(|place| {
                place.world == anchor.world && anchor.frame.holds_or_bears(place.pos)
            })
        };
        self.awake[&id].near.iter().copied().filter(is_inside).collect()
    }
}

pub(super) fn live_template(arena: &Arena<'_>, id: AnchorId) -> Option<Arc<Template>> {
    arena.cx.template_of(&arena.anchors[id]).cloned()
}

fn has_passed(cx: &Context, since: Option<Timestamp>, length: Option<Duration>) -> bool {
    since.zip(length).is_some_and(|(since, length)| cx.now.since(since) >= length)
}
