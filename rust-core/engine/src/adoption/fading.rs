//! Cleared ruins give their land back once `regen-hours` have passed and nobody is near.

use std::collections::BTreeSet;
use std::time::Duration;

use quarry_protocol::{AnchorId, AnchorState, LogLevel, Timestamp};

use super::{Adoption, Tenure};
use crate::Anchor;
use crate::anchor::Anchors;
use crate::build::{Builder, Cause};
use crate::context::Context;

const LOOK_AGAIN_WHEN_VISITED: Duration = Duration::from_secs(5);
const LOOK_AGAIN_WHEN_ADOPTED: Duration = Duration::from_secs(600);
/// After a long downtime, many are due at once.
const GAP_TICKS: u64 = 10;

#[derive(Debug)]
pub(crate) struct Fading {
    /// By the time from which `regen-hours` count: the clear, or later for one that had to wait.
    cleared: BTreeSet<(Timestamp, AnchorId)>,
    next_tick: u64,
}

impl Fading {
    pub fn new(anchors: &Anchors) -> Self {
        let ids = anchors.ids_where(|anchor| anchor.state == AnchorState::Cleared);
        let cleared = ids.into_iter().filter_map(|id| Some((anchors[id].cleared_at?, id)));
        Self { cleared: cleared.collect(), next_tick: 0 }
    }

    pub fn consider(&mut self, anchor: &Anchor) {
        self.cleared.extend(anchor.cleared_at.map(|at| (at, anchor.id)));
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (adoption, builder): (&mut Adoption, &mut Builder),
    ) {
        let Some(regen) = cx.content.config.generation.regen.filter(|_| cx.tick >= self.next_tick)
        else {
            return;
        };
        let Some(&(_, id)) =
            self.cleared.first().filter(|(since, _)| cx.now.since(*since) >= regen)
        else {
            return;
        };
        let anchor = &anchors[id];
        let is_due =
            anchor.state == AnchorState::Cleared && anchor.was_cleared_for(Some(regen), cx.now);
        let radius = cx.content.config.activation_radius;
        let is_visited =
            || cx.server.playing_in(anchor.world).any(|(_, pos)| anchor.is_near(pos, radius));
        let wait = if !is_due {
            // It has re-armed or gone. Its next clear brings it back.
            None
        } else if cx.server.world(anchor.world).is_none() {
            Some(LOOK_AGAIN_WHEN_ADOPTED)
        } else if is_visited() || builder.examines_first(anchor, Cause::Nature) {
            Some(LOOK_AGAIN_WHEN_VISITED)
        } else {
            match adoption.tenure(cx, anchors, id) {
                Tenure::Unknown => return,
                Tenure::Taken => Some(LOOK_AGAIN_WHEN_ADOPTED),
                Tenure::Free => {
                    cx.log(LogLevel::Info, format!("Ruin {id} ({}) fades.", anchors[id].template));
                    builder.remove(cx, anchors, id, Cause::Nature);
                    self.next_tick = cx.tick + GAP_TICKS;
                    None
                }
            }
        };
        self.cleared.pop_first();
        if let Some(wait) = wait {
            let since =
                (cx.now.0 + wait.as_millis() as u64).saturating_sub(regen.as_millis() as u64);
            self.cleared.insert((Timestamp(since), id));
        }
    }
}
