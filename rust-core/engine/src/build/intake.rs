//! The first phase of a build: the snapshot, and the last checks of a ruin that grows by itself.
//!
//! Its box is locked from here on, but time has passed since its survey, and neither a claim nor
//! WorldEdit heeds a lock.

use std::time::Duration;

use quarry_protocol::{Action, AnchorId, Blocks, Bounds, ChunkPos, Proposal, TaskId};

use super::plan::{Turned, plan};
use super::{Builder, Cause, Order};
use crate::anchor::Anchors;
use crate::build::LandFact;
use crate::context::Context;
use crate::terrain::{Refusal, Scene};
use crate::text::Key;
use crate::{Anchor, Change};

pub(super) const VETTING_HOLDS_FOR: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(super) struct Intake {
    order: Order,
    turned: Turned,
    /// The lowest block that the ruin changes.
    lowest: i32,
    vet: Option<TaskId>,
    /// While other plugins have not said whether the ruin may be built.
    proposal: Option<TaskId>,
}

impl Intake {
    pub fn new(cx: &mut Context, order: Order, bounds: Bounds) -> Self {
        let (task, template) = (cx.new_task(), order.template.id.clone());
        let proposal = Proposal::Spawn { template, world: order.world, bounds };
        cx.act(Action::Propose { task, proposal });
        let turned = Turned::new(&order.template.structure, order.rotation);
        Self { turned, lowest: order.frame.min.y, vet: None, proposal: Some(task), order }
    }
}

impl Builder {
    pub(super) fn take_in(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (id, chunk): (AnchorId, ChunkPos),
        blocks: &Blocks,
    ) {
        // The ruin may have been removed while the host was reading.
        let Some(intake) = self.intake(id) else { return };
        let scene = Scene::new(blocks);
        match &intake.order.fitting {
            Some(_) if scene.has_built() => {
                return self.give_up(cx, anchors, id, Key::ReasonBuilt.into());
            }
            Some(fitting) if !fitting.still_holds(&scene) => {
                return self.give_up(cx, anchors, id, Key::ReasonChanged.into());
            }
            _ => {}
        }
        let part = plan(&intake.order, &intake.turned, &scene);
        if let Some(cell) = part.after.cells.iter().position(|cell| *cell != Blocks::UNTOUCHED) {
            intake.lowest = intake.lowest.min(blocks.bounds.pos_at(cell).y);
        }
        crate::loot::note_containers(cx, id, &part.after);
        cx.save(Change::Part(id, chunk, part));
        self.finish(cx, anchors, id, chunk);
    }

    pub(super) fn intake_done(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId) {
        let Some(intake) = self.intake(id).filter(|it| it.proposal.is_none()) else { return };
        anchors.raise_bottom(id, intake.lowest);
        if anchors[id].grew {
            intake.vet = Some(cx.vet(anchors[id].world, anchors[id].bounds, false));
        } else {
            self.start_writing(anchors, id);
        }
    }

    pub fn decided(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        task: TaskId,
        allowed: bool,
    ) {
        let asked = self.jobs.iter_mut().find_map(|(id, job)| {
            job.intake.as_mut()?.proposal.take_if(|it| *it == task)?;
            Some((*id, job.cause, job.remaining.is_empty()))
        });
        match asked {
            Some((id, _, true)) if allowed => self.intake_done(cx, anchors, id),
            Some((id, cause, _)) if !allowed => {
                if let Cause::Command(audience) = cause {
                    cx.tell(audience, Key::BuildCancelled, &[("id", &id)]);
                }
                if anchors[id].grew {
                    self.give_up(cx, anchors, id, Key::BuildReasonCancelled.into());
                } else {
                    self.abandon(cx, anchors, id);
                }
            }
            _ => {}
        }
    }

    pub fn vetted(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        task: TaskId,
        refusal: Option<Refusal>,
    ) {
        let asked = self
            .jobs
            .iter()
            .find(|(_, job)| job.intake.as_ref().is_some_and(|it| it.vet == Some(task)));
        match (asked.map(|(id, _)| *id), refusal) {
            (Some(id), Some(refusal)) => self.give_up(cx, anchors, id, refusal),
            (Some(id), None) => {
                self.start_writing(anchors, id);
                self.note_vetted(cx, id);
            }
            (None, refusal) => self.vetted_in_lane(cx, anchors, task, refusal),
        }
    }

    pub(super) fn note_vetted(&mut self, cx: &Context, id: AnchorId) {
        self.jobs.entry(id).and_modify(|job| job.vetted = cx.delay(VETTING_HOLDS_FOR));
    }

    /// A full disk, a chunk that is not loaded or a restart can hold a write up for any time.
    pub(super) fn vetting_is_stale(&self, cx: &Context, anchor: &Anchor) -> bool {
        anchor.grew && self.jobs.get(&anchor.id).is_some_and(|job| job.vetted.is_over(cx.now))
    }

    fn give_up(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId, refusal: Refusal) {
        self.abandon(cx, anchors, id);
        cx.publish(LandFact::SpotLost { anchor: id, refusal });
    }

    fn intake(&mut self, id: AnchorId) -> Option<&mut Intake> {
        self.jobs.get_mut(&id)?.intake.as_mut()
    }
}
