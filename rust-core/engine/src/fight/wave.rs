//! What spawns, and how it grows with the group.

use std::sync::Arc;

use quarry_content::{Entry, Goal, SpawnPoint, Template};
use quarry_protocol::{AnchorId, AnchorState};

use super::progress::counts_for;
use super::{Arena, Fights, first_stage, stage_of};
use crate::Member;

/// However many come, a wave is at most five times its size.
const MOST_EXTRA_PERCENT: u32 = 400;

/// Players beyond those who can be paid add nothing.
pub(crate) fn extra_percent(entry: &Entry, players: usize) -> u32 {
    let counted = (players as u32).min(entry.max_players.unwrap_or(u32::MAX));
    counted.saturating_sub(1).saturating_mul(entry.percent_per_player).min(MOST_EXTRA_PERCENT)
}

pub(crate) const fn grown(count: u32, extra_percent: u32) -> u32 {
    count + (count * extra_percent).div_ceil(100)
}

impl Fights {
    /// Calls the current stage's spawn points, or all of them where there are no stages.
    pub(super) fn call_wave(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let template = Arc::clone(&self.awake[&id].template);
        let extra = extra_percent(&template.entry, self.near(id).count());
        for point in wave(&template, arena.anchors[id].stage) {
            arena.ledger.enlist(id, &template, point, grown(point.count, extra));
        }
        let progress = self.edit(id);
        (progress.spawned_at, progress.extra_percent) = (Some(arena.cx.now), extra);
    }

    /// A group does not arrive all in one tick, so a wave that still stands grows for latecomers.
    pub(super) fn grow_wave(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let template = Arc::clone(&self.awake[&id].template);
        let before = self.progress(id).extra_percent;
        let extra = extra_percent(&template.entry, self.near(id).count());
        let stands = arena.anchors[id].state == AnchorState::Active
            && !self.is_realm(id)
            && !arena.ledger.members(id).is_empty();
        if extra <= before || !stands {
            return;
        }
        for point in wave(&template, arena.anchors[id].stage) {
            let more = grown(point.count, extra) - grown(point.count, before);
            arena.ledger.enlist(id, &template, point, more);
        }
        self.edit(id).extra_percent = extra;
        self.touch_bars(id);
    }

    /// Calls whatever the goal needs and the roster lacks, as it can after a template was edited.
    pub(super) fn make_winnable(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let template = Arc::clone(&self.awake[&id].template);
        let extra = self.progress(id).extra_percent;
        match &template.blueprint.goal {
            Goal::Explore => {}
            Goal::Stages(stages) => {
                let (_, stage) = stage_of(stages, arena.anchors[id].stage);
                if stage.number != arena.anchors[id].stage {
                    arena.anchors.edit(id).stage = stage.number;
                    self.edit(id).kills.clear();
                }
                for (mob, made, required) in self.progress(id).quotas(stage) {
                    supply(arena, id, (&template, extra), required - made, |it| it == mob);
                }
            }
            Goal::Gate(gate) if self.progress(id).boss_called => {
                if !arena.ledger.members(id).iter().any(|member| member.point == gate.boss.id) {
                    arena.ledger.enlist(id, &template, &gate.boss, 1);
                }
            }
            Goal::Gate(gate) => {
                if template.respawn.is_none() {
                    let (made, required) = self.progress(id).toward_gate(gate);
                    supply(arena, id, (&template, extra), required - made, |mob| {
                        counts_for(gate, mob)
                    });
                }
            }
        }
    }
}

/// Whether the roster is just what the template's first wave would call.
pub(super) fn is_first_wave(template: &Template, members: &[Member]) -> bool {
    let points = wave(template, first_stage(template));
    let called = points.flat_map(|point| (0..point.count).map(|_| (&point.id, &point.mob)));
    called.eq(members.iter().map(|member| (&member.point, &member.mob)))
}

fn wave(template: &Template, stage: u32) -> impl Iterator<Item = &SpawnPoint> {
    let staged = matches!(template.blueprint.goal, Goal::Stages(_));
    template.blueprint.spawn_points.iter().filter(move |point| !staged || point.stage == stage)
}

/// Tops the roster up to `wanted` members that count.
fn supply(
    arena: &mut Arena<'_>,
    id: AnchorId,
    (template, extra): (&Arc<Template>, u32),
    wanted: u32,
    counts: impl Fn(&str) -> bool,
) {
    let listed = arena.ledger.members(id).iter().filter(|member| counts(&member.mob)).count();
    let mut lacking = wanted.saturating_sub(listed as u32);
    for point in wave(template, arena.anchors[id].stage).filter(|point| counts(&point.mob)) {
        let count = grown(point.count, extra).min(lacking);
        if count > 0 {
            arena.ledger.enlist(id, template, point, count);
            lacking -= count;
        }
    }
}
