//! What sets mechanisms off, but for stages.

use std::sync::Arc;

use quarry_content::Trigger;
use quarry_protocol::{AnchorId, BlockPos, Place, PlayerId};

use super::fire::{Echo, Firing, Readiness};
use super::{Mechanisms, Scene};
use crate::Anchor;
use crate::context::Context;
use crate::fight::Fights;

impl Mechanisms {
    /// A block whose mechanism cannot fire yet stays locked, or breaking it early would waste it.
    pub fn may_break(&self, cx: &Context, anchor: &Anchor, pos: BlockPos) -> bool {
        let rig = self.rigs.get(&anchor.id).into_iter();
        let mut here = rig.flat_map(|rig| rig.set_off_by(Trigger::BlockBreak(pos)));
        here.any(|it| self.readiness(cx, anchor, it) != Readiness::NotYet)
    }

    /// `trigger` is one that a player sets off at `place`.
    pub(super) fn touched(
        &mut self,
        scene: &mut Scene<'_>,
        place: Place,
        trigger: Trigger,
        player: PlayerId,
    ) {
        let is_playing = scene.cx.server.player(player).is_some_and(|it| !it.state.spectator);
        let Some(id) = self.rigged_at(scene, place).filter(|_| is_playing) else { return };
        let due = self.rigs[&id].set_off_by(trigger);
        for mechanism in due.cloned().collect::<Vec<_>>() {
            self.fire(scene, Firing::new(id, mechanism, Some(player), 0));
        }
    }

    /// Wire can rise many times in a tick as it settles.
    pub(super) fn powered(&mut self, scene: &mut Scene<'_>, place: Place) {
        let Some(id) = self.rigged_at(scene, place) else { return };
        let Some(rig) = self.rigs.get_mut(&id) else { return };
        let tick = scene.cx.tick;
        let depth = Echo::next_depth(rig.echo, tick);
        let here = rig.works.iter_mut().filter(|it| it.trigger == Trigger::Redstone(place.pos));
        let due = here.filter_map(|work| {
            (work.powered_at.replace(tick) != Some(tick)).then(|| Arc::clone(&work.mechanism))
        });
        for mechanism in due.collect::<Vec<_>>() {
            self.fire(scene, Firing::new(id, mechanism, None, depth));
        }
    }

    /// Inside a ruin's box no step is missed. A region outside it waits for the scan.
    pub(super) fn moved(&mut self, scene: &mut Scene<'_>, player: PlayerId, place: Place) {
        let sender = self.echoes.get(&player).map(|echo| echo.anchor);
        let here = self.rigged_at(scene, place);
        for id in sender.into_iter().chain(here.filter(|id| Some(*id) != sender)) {
            let feet = heeded(scene.cx, &scene.anchors[id], player);
            self.track(scene, id, player, feet);
        }
    }

    pub(super) fn scan(&mut self, scene: &mut Scene<'_>, fights: &Fights) {
        let tick = scene.cx.tick;
        self.echoes.retain(|_, echo| echo.is_heard(tick));
        let period = u64::from(scene.cx.content.mechanisms.period_ticks);
        let due = self.scanned.iter().filter(|id| (tick + id.0).is_multiple_of(period));
        for id in due.copied().collect::<Vec<_>>() {
            let anchors = scene.anchors;
            let inside = self.rigs[&id].works.iter().flat_map(|work| &work.inside).copied();
            let mut players: Vec<_> = inside.chain(fights.near(id)).collect();
            players.sort_unstable();
            players.dedup();
            let tracked = players.into_iter().filter_map(|player| {
                let feet = heeded(scene.cx, &anchors[id], player);
                self.track(scene, id, player, feet);
                Some((anchors[id].remoteness(feet?), player))
            });
            if let Some((_, nearest)) = tracked.min() {
                self.run_timers(scene, id, nearest);
            }
        }
    }

    /// `feet` is `None` for a player who is in none of its regions.
    fn track(
        &mut self,
        scene: &mut Scene<'_>,
        id: AnchorId,
        player: PlayerId,
        feet: Option<BlockPos>,
    ) {
        let mut entered = Vec::new();
        for work in self.rigs.get_mut(&id).into_iter().flat_map(|rig| &mut rig.works) {
            let Trigger::RegionEnter(region) = work.trigger else { continue };
            if !feet.is_some_and(|feet| region.contains(feet)) {
                work.inside.remove(&player);
            } else if work.inside.insert(player) {
                entered.push(Arc::clone(&work.mechanism));
            }
        }
        let depth = Echo::next_depth(self.echoes.get(&player).copied(), scene.cx.tick);
        for mechanism in entered {
            self.fire(scene, Firing::new(id, mechanism, Some(player), depth));
        }
    }

    fn run_timers(&mut self, scene: &mut Scene<'_>, id: AnchorId, player: PlayerId) {
        let mut due = Vec::new();
        for work in self.rigs.get_mut(&id).into_iter().flat_map(|rig| &mut rig.works) {
            let Trigger::Timer(interval) = work.trigger else { continue };
            if work.timer.get_or_insert(scene.cx.delay(interval)).is_over(scene.cx.now) {
                work.timer = Some(scene.cx.delay(interval));
                due.push(Arc::clone(&work.mechanism));
            }
        }
        for mechanism in due {
            self.fire(scene, Firing::new(id, mechanism, Some(player), 0));
        }
    }

    fn rigged_at(&self, scene: &Scene<'_>, place: Place) -> Option<AnchorId> {
        if self.rigs.is_empty() {
            return None;
        }
        scene.anchors.id_at(place).filter(|id| self.rigs.contains_key(id))
    }
}

/// The feet of a player who is playing within the scan radius.
fn heeded(cx: &Context, anchor: &Anchor, player: PlayerId) -> Option<BlockPos> {
    let state = cx.server.player(player)?.state;
    let is_near = anchor.is_near(state.place.pos, cx.content.mechanisms.scan_radius);
    (is_near && !state.spectator && state.place.world == anchor.world).then_some(state.place.pos)
}
