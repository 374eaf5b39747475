//! Cleared ruins that players have made theirs. Such a ruin neither re-arms nor fades.

mod blocks;
mod fading;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use quarry_protocol::{AnchorId, AnchorState, BlockPos, Objection, TaskId};
use rustc_hash::FxHashMap;

pub(crate) use self::blocks::is_sign_of_a_home;
pub(crate) use self::fading::Fading;
use crate::anchor::Anchors;
use crate::build::LandFact;
use crate::context::{Context, Delay};
use crate::{Anchor, PlayerBlock};

/// Claims come and go with no event, so an answer is good only for a moment.
const FRESH_TICKS: u64 = 40;
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(10);
/// For a cleared ruin with a player near.
const REVIEW_PERIOD_TICKS: u64 = 600;

#[derive(Debug, Default)]
pub(crate) struct Adoption {
    /// What players have placed in each standing ruin, and is thought to be there still.
    placed: FxHashMap<AnchorId, BTreeMap<BlockPos, String>>,
    /// Placed blocks to look at in the next tick, and those being looked at.
    doubted: BTreeSet<(AnchorId, BlockPos)>,
    reads: BTreeMap<TaskId, (AnchorId, BlockPos)>,
    claims: BTreeMap<AnchorId, Inquiry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Inquiry {
    Asked(TaskId),
    Unclaimed {
        tick: u64,
    },
    /// Claimed, or a claim plugin did not answer.
    InDoubt(Delay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tenure {
    Free,
    /// Ask again in a tick or two.
    Unknown,
    Taken,
}

impl Adoption {
    pub fn new(stored: Vec<(AnchorId, PlayerBlock)>) -> Self {
        let mut adoption = Self::default();
        for (anchor, PlayerBlock { pos, block }) in stored {
            adoption.placed.entry(anchor).or_default().insert(pos, block);
        }
        adoption
    }

    /// Whether a cleared ruin may re-arm or fade right now.
    pub fn tenure(&mut self, cx: &mut Context, anchors: &Anchors, id: AnchorId) -> Tenure {
        let anchor = &anchors[id];
        if !is_adoptable(cx, anchor) {
            return Tenure::Free;
        }
        match self.claims.get(&id) {
            _ if anchor.adopted && !anchor.claimed => Tenure::Taken,
            Some(Inquiry::Asked(_)) => Tenure::Unknown,
            Some(Inquiry::Unclaimed { tick }) if cx.tick <= tick + FRESH_TICKS => Tenure::Free,
            Some(Inquiry::InDoubt(delay)) if !delay.is_over(cx.now) => Tenure::Taken,
            _ => {
                self.claims.insert(id, Inquiry::Asked(cx.vet(anchor.world, anchor.bounds, true)));
                Tenure::Unknown
            }
        }
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        awake: impl Iterator<Item = AnchorId>,
    ) {
        let tick = cx.tick;
        for id in awake.filter(|id| (tick + id.0).is_multiple_of(REVIEW_PERIOD_TICKS)) {
            if anchors[id].state == AnchorState::Cleared {
                self.update(cx, anchors, id);
                self.tenure(cx, anchors, id);
                self.doubt_the_proof(id);
            }
        }
        if tick.is_multiple_of(REVIEW_PERIOD_TICKS) {
            self.claims.retain(|_, inquiry| matches!(inquiry, Inquiry::Asked(_)));
        }
        self.read_doubted(cx, anchors);
    }

    /// An error is a question that the host could not answer.
    pub fn vetted(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        task: TaskId,
        answer: Result<Option<&Objection>, ()>,
    ) {
        let Some((&id, inquiry)) =
            self.claims.iter_mut().find(|(_, it)| **it == Inquiry::Asked(task))
        else {
            return;
        };
        *inquiry = match answer {
            Ok(None) => Inquiry::Unclaimed { tick: cx.tick },
            Ok(Some(_)) | Err(()) => Inquiry::InDoubt(cx.delay(ASK_AGAIN_AFTER)),
        };
        let claimed = match answer {
            Ok(None) => false,
            Ok(Some(Objection::Claim { .. })) => true,
            Ok(Some(_)) | Err(()) => return,
        };
        if claimed != anchors[id].claimed {
            anchors.edit(id).claimed = claimed;
        }
        self.update(cx, anchors, id);
    }

    pub fn anchor_recycled(&mut self, id: AnchorId) {
        self.placed.remove(&id);
    }

    pub fn update(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId) {
        let anchor = &anchors[id];
        let adopted = anchor.state == AnchorState::Cleared
            && is_adoptable(cx, anchor)
            && (anchor.claimed || !self.proof(id).is_empty());
        if adopted != anchor.adopted {
            anchors.edit(id).adopted = adopted;
            if !adopted {
                cx.publish(LandFact::AdoptionLapsed { anchor: id });
            }
        }
    }
}

/// A ruin whose template has gone gives its players the benefit of the doubt.
pub(crate) fn is_adoptable(cx: &Context, anchor: &Anchor) -> bool {
    cx.content.template(&anchor.template).is_none_or(|template| template.adoptable)
}
