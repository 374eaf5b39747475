//! Stages and the boss gate: when a goal is met.

use std::sync::Arc;

use quarry_content::{Goal, Stage, Template};
use quarry_protocol::{Action, AnchorId, AnchorState, Notice, PlayerId};

use super::{Arena, FightFact, Fights};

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

/// Tells other plugins.
pub(super) fn notify_stage(arena: &mut Arena<'_>, id: AnchorId) {
    let anchor = arena.anchors[id].info(arena.cx.content.config.protection);
    arena.cx.act(Action::Announce { notice: Notice::StageStarted { anchor } });
}

impl Fights {
    pub fn creature_killed(
        &mut self,
        arena: &mut Arena<'_>,
        id: AnchorId,
        (point, mob): (&str, &str),
        killer: Option<PlayerId>,
    ) {
        let Some(fight) = self.awake.get(&id) else { return };
        let was_boss =
            matches!(&fight.template.blueprint.goal, Goal::Gate(gate) if gate.boss.id == point);
        self.count_kill(arena.cx, &arena.anchors[id], mob, killer);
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
                notify_stage(arena, id);
                arena.cx.publish(FightFact::Turned);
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
}
