//! Whether a mechanism that is set off fires, and what is remembered when it does.

use std::sync::Arc;

use quarry_content::{Deed, Mechanism, Trigger};
use quarry_protocol::{AnchorId, Bounds, PlayerId};

use super::{Mechanisms, Scene};
use crate::context::{Context, Delay};
use crate::{Anchor, text};

/// A trigger this soon after an action is taken to be its effect.
const ECHO_TICKS: u64 = 3;

#[derive(Clone, Debug)]
pub(super) struct Firing {
    pub anchor: AnchorId,
    pub mechanism: Arc<Mechanism>,
    pub player: Option<PlayerId>,
    /// How many firings in a row led to this one.
    pub depth: u32,
}

impl Firing {
    pub const fn new(
        anchor: AnchorId,
        mechanism: Arc<Mechanism>,
        player: Option<PlayerId>,
        depth: u32,
    ) -> Self {
        Self { anchor, mechanism, player, depth }
    }
}

/// An action that may set another mechanism off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Echo {
    pub anchor: AnchorId,
    pub depth: u32,
    pub tick: u64,
}

impl Echo {
    pub const fn is_heard(self, tick: u64) -> bool {
        tick <= self.tick + ECHO_TICKS
    }

    /// That of a firing that may be its effect. One in the same tick is only its neighbour.
    pub fn next_depth(echo: Option<Self>, tick: u64) -> u32 {
        echo.filter(|it| it.is_heard(tick)).map_or(0, |it| it.depth + u32::from(tick > it.tick))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Readiness {
    Ready,
    /// It waits for a stage that a realm has skipped to.
    FillsOnly,
    NotYet,
    Spent,
}

impl Mechanisms {
    pub(super) fn readiness(
        &self,
        cx: &Context,
        anchor: &Anchor,
        mechanism: &Mechanism,
    ) -> Readiness {
        let fired_at = self.memories.trace(anchor.id, &mechanism.id).and_then(|it| it.fired_at);
        let cools = |from| !Delay { from, length: mechanism.cooldown }.is_over(cx.now);
        let is_in_the_fight = || {
            let goal = self.rigs.get(&anchor.id).map(|rig| &rig.template.blueprint.goal);
            goal.is_some_and(|goal| mechanism.require_stage < goal.stage_once_cleared())
        };
        if fires_once(mechanism) && fired_at.is_some() {
            Readiness::Spent
        } else if fired_at.is_some_and(cools) {
            Readiness::NotYet
        } else if anchor.effective_stage().max(1) >= mechanism.require_stage {
            Readiness::Ready
        } else if anchor.realm && is_in_the_fight() && !is_only_a_prize(mechanism) {
            Readiness::FillsOnly
        } else {
            Readiness::NotYet
        }
    }

    pub(super) fn fire(&mut self, scene: &mut Scene<'_>, firing: Firing) {
        let (anchors, mechanism) = (scene.anchors, &*firing.mechanism);
        let anchor = &anchors[firing.anchor];
        match self.readiness(scene.cx, anchor, mechanism) {
            Readiness::Ready if firing.depth >= scene.cx.content.mechanisms.max_chain => {
                self.warn_of_loop(scene.cx, anchor, mechanism);
            }
            Readiness::Ready => {
                let is_stored = self.remember(scene.cx, anchor, mechanism);
                self.perform(scene, &firing, is_stored);
            }
            Readiness::FillsOnly => {
                self.fill_only(scene, anchor, mechanism);
                let block = mechanism.trigger.block().filter(|_| is_broken(mechanism));
                self.note_fills(anchor, mechanism, block.map(Bounds::of_block));
            }
            Readiness::NotYet | Readiness::Spent => {}
        }
    }

    /// For a stage that is not played: nothing is paid, said or spawned.
    pub(super) fn fill_only(
        &mut self,
        scene: &mut Scene<'_>,
        anchor: &Anchor,
        mechanism: &Mechanism,
    ) {
        if self.readiness(scene.cx, anchor, mechanism) == Readiness::Spent {
            return;
        }
        for deed in &mechanism.deeds {
            if let Deed::Fill { area, state } = deed {
                super::deed::fill(scene, anchor, *area, state);
            }
        }
        self.note_fills(anchor, mechanism, mechanism.fills());
    }

    fn note_fills(
        &mut self,
        anchor: &Anchor,
        mechanism: &Mechanism,
        areas: impl IntoIterator<Item = Bounds>,
    ) {
        let memory = self.memories.edit(anchor.id);
        let filled = match anchor.realm {
            true => &mut memory.lent,
            false => &mut memory.traces.entry(mechanism.id.clone()).or_default().filled,
        };
        add_new(filled, areas);
    }

    /// False if nothing had to be stored, which spares a busy trigger a commit each time.
    pub(super) fn remember(
        &mut self,
        cx: &Context,
        anchor: &Anchor,
        mechanism: &Mechanism,
    ) -> bool {
        let known = self.memories.trace(anchor.id, &mechanism.id);
        let is_known = known.is_some_and(|trace| {
            trace.fired_at.is_some() && mechanism.fills().all(|area| trace.filled.contains(&area))
        });
        if is_known && mechanism.cooldown.is_zero() {
            return false;
        }
        let trace = self.memories.edit(anchor.id).traces.entry(mechanism.id.clone()).or_default();
        trace.fired_at = Some(cx.now);
        // A door that it opened stays open too, as nothing could open it again.
        trace.is_kept = mechanism.pays() && (mechanism.once || is_broken(mechanism));
        add_new(&mut trace.filled, mechanism.fills());
        true
    }

    fn warn_of_loop(&mut self, cx: &mut Context, anchor: &Anchor, mechanism: &Mechanism) {
        if let Some(rig) = self.rigs.get_mut(&anchor.id).filter(|rig| !rig.has_warned) {
            rig.has_warned = true;
            cx.warn(format!(
                "Ruin {} ({}): its mechanisms set each other off {} times in a row, so {} was \
                 stopped. Give it a cooldown, or raise mechanisms.max-chain.",
                anchor.id, anchor.template, cx.content.mechanisms.max_chain, mechanism.id
            ));
        }
    }
}

/// Whatever stands later where a paying block was mined is a player's own, unless it grows back.
pub(super) fn fires_once(mechanism: &Mechanism) -> bool {
    mechanism.once || (is_broken(mechanism) && mechanism.pays() && !grows_back(mechanism))
}

fn grows_back(mechanism: &Mechanism) -> bool {
    let last = mechanism.deeds.iter().rev().find_map(|deed| match deed {
        Deed::Fill { area, state } if area.contains(mechanism.trigger.block()?) => Some(state),
        _ => None,
    });
    last.map(|state| text::vanilla(text::block_name(state)))
        .is_some_and(|block| !matches!(block, "air" | "cave_air" | "void_air" | "water" | "lava"))
}

/// It opens no door, so mining it in a realm would only waste it.
fn is_only_a_prize(mechanism: &Mechanism) -> bool {
    is_broken(mechanism) && mechanism.pays() && mechanism.fills().next().is_none()
}

const fn is_broken(mechanism: &Mechanism) -> bool {
    matches!(mechanism.trigger, Trigger::BlockBreak(_))
}

fn add_new(known: &mut Vec<Bounds>, areas: impl IntoIterator<Item = Bounds>) {
    for area in areas {
        if !known.contains(&area) {
            known.push(area);
        }
    }
}
