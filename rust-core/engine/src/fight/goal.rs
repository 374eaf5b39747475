//! Waves, stages and the boss gate: what spawns, and when a goal is met.

use std::sync::Arc;

use quarry_content::{Goal, SpawnPoint, Stage, Template};
use quarry_protocol::{AnchorId, AnchorState, PlayerId};

use super::progress::counts_for;
use super::{Arena, Fights};
use crate::Member;

pub(crate) fn first_stage(template: &Template) -> u32 {
    match &template.blueprint.goal {
        Goal::Stages(stages) => stages.first().map_or(1, |stage| stage.number),
        Goal::Explore | Goal::Gate(_) => 1,
    }
}

/// The stage with this number and its index. If a template has lost it, the next or else the last.
pub(crate) fn stage_of(stages: &[Stage], number: u32) -> (usize, &Stage) {
    let index = stages.partition_point(|stage| stage.number < number).min(stages.len() - 1);
    (index, &stages[index])
}

impl Fights {
    pub fn creature_killed(
        &mut self,
        arena: &mut Arena<'_>,
        id: AnchorId,
        (point, mob): (&str, String),
        killer: Option<PlayerId>,
    ) {
        let Some(fight) = self.awake.get(&id) else { return };
        let was_boss =
            matches!(&fight.template.blueprint.goal, Goal::Gate(gate) if gate.boss.id == point);
        let progress = self.edit(id);
        let kills = progress.kills.entry(mob).or_default();
        *kills = kills.saturating_add(1);
        if let Some(player) = killer {
            progress.share_of(player).kills += 1;
        }
        self.touch_bars(id);
        if was_boss { self.clear(arena, id) } else { self.judge(arena, id) }
    }

    /// Moves the fight on if its goal, or a part of it, is met.
    pub(super) fn judge(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        if arena.anchors[id].state != AnchorState::Active {
            return;
        }
        let (template, progress) = (Arc::clone(&self.awake[&id].template), self.progress(id));
        match &template.blueprint.goal {
            Goal::Explore => {
                if progress.entered && arena.ledger.members(id).is_empty() {
                    self.clear(arena, id);
                }
            }
            Goal::Stages(stages) => {
                let (index, stage) = stage_of(stages, arena.anchors[id].stage);
                let (made, required) = progress.toward_stage(stage);
                if made < required {
                    return;
                }
                let Some(next) = stages.get(index + 1) else { return self.clear(arena, id) };
                arena.anchors.edit(id).stage = next.number;
                self.edit(id).kills.clear();
                self.call_wave(arena, id);
                self.announce_stage(arena.cx, id, stages, index + 1);
            }
            Goal::Gate(gate) => {
                let (made, required) = progress.toward_gate(gate);
                if made >= required && !progress.boss_called {
                    self.edit(id).boss_called = true;
                    arena.ledger.enlist(id, &template, &gate.boss, 1);
                    self.announce_boss(arena.cx, id, gate);
                }
            }
        }
    }

    /// Calls the current stage's spawn points, or all of them where there are no stages.
    pub(super) fn call_wave(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let template = Arc::clone(&self.awake[&id].template);
        for point in wave(&template, arena.anchors[id].stage) {
            arena.ledger.enlist(id, &template, point, point.count);
        }
        self.edit(id).spawned_at = Some(arena.cx.now);
    }

    /// Calls whatever the goal needs and the roster lacks, as it can after a template was edited.
    pub(super) fn make_winnable(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let template = Arc::clone(&self.awake[&id].template);
        match &template.blueprint.goal {
            Goal::Explore => {}
            Goal::Stages(stages) => {
                let (_, stage) = stage_of(stages, arena.anchors[id].stage);
                if stage.number != arena.anchors[id].stage {
                    arena.anchors.edit(id).stage = stage.number;
                    self.edit(id).kills.clear();
                }
                for (mob, required) in &stage.kills {
                    let lacking = required.saturating_sub(self.progress(id).kills_of(mob));
                    supply(arena, id, &template, lacking, |it| it == mob);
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
                    supply(arena, id, &template, required - made, |mob| counts_for(gate, mob));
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
    template: &Arc<Template>,
    wanted: u32,
    counts: impl Fn(&str) -> bool,
) {
    let listed = arena.ledger.members(id).iter().filter(|member| counts(&member.mob)).count();
    let mut lacking = wanted.saturating_sub(listed as u32);
    for point in wave(template, arena.anchors[id].stage).filter(|point| counts(&point.mob)) {
        let count = point.count.min(lacking);
        if count > 0 {
            arena.ledger.enlist(id, template, point, count);
            lacking -= count;
        }
    }
}
