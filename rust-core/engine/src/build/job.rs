//! A job takes an anchor's land from one state to the next, chunk by chunk.

use std::collections::BTreeSet;

use quarry_content::Goal;
use quarry_protocol::{AnchorId, AnchorState, Bounds, ChunkPos};

use super::intake::Intake;
use super::{Builder, Cause, Duty, LandUnknown, Order, Plot, stamp};
use crate::anchor::Anchors;
use crate::build::LandFact;
use crate::context::{Audience, Context, Delay};
use crate::text::Key;
use crate::{Anchor, Change, Land, fight};

#[derive(Debug)]
pub(super) struct Job {
    pub remaining: BTreeSet<ChunkPos>,
    /// While the land is being read. A reload does not change its order half way.
    pub intake: Option<Intake>,
    pub cause: Cause,
    /// Runs while the last word on claims can be trusted.
    pub vetted: Delay,
    /// A restore has met blocks that the snapshot has no land for.
    pub has_gaps: bool,
}

impl Builder {
    /// Takes up the jobs that a stop or a crash cut short.
    pub fn resume(&mut self, cx: &mut Context, anchors: &mut Anchors) {
        for id in anchors.ids_where(|anchor| anchor.land.under_work()) {
            let anchor = &anchors[id];
            let has_faded = anchor.was_cleared_for(cx.content.config.generation.regen, cx.now);
            let by_itself = if anchor.land == Land::Restoring { has_faded } else { anchor.grew };
            let cause = if by_itself { Cause::Nature } else { Cause::Command(Audience::Console) };
            if anchor.land != Land::Surveying {
                self.start(anchor, None, cause);
            } else if let Some(order) = order_again(cx, anchor) {
                let intake = Intake::new(cx, order, anchor.bounds);
                self.start(anchor, Some(intake), cause);
            } else {
                if !anchor.grew {
                    cx.warn(format!(
                        "Ruin {id} is not built: the server stopped first, and its template {} no \
                         longer gives the same ruin. The land was not touched.",
                        anchor.template
                    ));
                }
                self.abandon(cx, anchors, id);
            }
        }
    }

    /// `bounds` are the order's, and are free.
    pub fn build(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (order, bounds): (Order, Bounds),
        cause: Cause,
    ) -> AnchorId {
        let template = &order.template;
        let anchor = Anchor {
            id: anchors.next_id(),
            template: template.id.as_str().into(),
            world: order.world,
            bounds,
            frame: order.frame,
            rotation: order.rotation,
            state: AnchorState::Dormant,
            stage: fight::first_stage(template),
            has_goal: template.blueprint.goal != Goal::Explore,
            has_layout: template.recipe.is_some(),
            grew: order.fitting.is_some(),
            realm: false,
            adopted: false,
            claimed: false,
            round: 1,
            placed_at: cx.now,
            cleared_at: None,
            land: Land::Surveying,
            confirmed: bounds.chunks(order.world).map(|_| 0).collect(),
        };
        let id = anchor.id;
        if anchor.has_layout {
            cx.save(Change::Layout(id, template.blueprint.clone()));
        }
        self.start(&anchor, Some(Intake::new(cx, order, bounds)), cause);
        anchors.insert(anchor);
        id
    }

    /// Recycles an anchor that is not recycled yet. A half-built ruin is taken down whatever the
    /// config says.
    pub fn remove(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId, cause: Cause) {
        let land = anchors[id].land;
        if land == Land::Surveying || (land == Land::Built && !cx.content.config.snapshot_restore) {
            return self.abandon(cx, anchors, id);
        }
        self.restore(cx, anchors, id, cause);
    }

    /// For an anchor in any state, whatever the config says. Of one that is restored already, it
    /// looks again at the chunks, since a crash may have taken one back.
    pub fn give_back(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId) {
        let anchor = &anchors[id];
        match anchor.land {
            _ if anchor.is_given_back() => {}
            Land::Surveying => self.abandon(cx, anchors, id),
            Land::Building | Land::Built => self.restore(cx, anchors, id, Cause::Batch),
            _ => self.start(anchor, None, Cause::Batch),
        }
    }

    pub fn has_job(&self, id: AnchorId) -> bool {
        self.jobs.contains_key(&id)
    }

    fn restore(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId, cause: Cause) {
        recycle(cx, anchors, id, Land::Restoring);
        self.unwritten.remove(&Plot::Anchor(id));
        self.start(&anchors[id], None, cause);
    }

    pub(super) fn abandon(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId) {
        self.jobs.remove(&id);
        recycle(cx, anchors, id, Land::Abandoned);
        for chunk in anchors[id].chunks() {
            cx.save(Change::ForgetPart(id, chunk));
            self.forget_sheet(Plot::Anchor(id), chunk);
        }
        self.unwritten.remove(&Plot::Anchor(id));
    }

    pub(super) fn start(&mut self, anchor: &Anchor, intake: Option<Intake>, cause: Cause) {
        anchor.chunks().for_each(|chunk| self.want(chunk, Duty::Anchor(anchor.id)));
        self.jobs.insert(
            anchor.id,
            Job {
                remaining: anchor.chunks().collect(),
                intake,
                cause,
                vetted: Delay::default(),
                has_gaps: false,
            },
        );
    }

    /// The anchor has no more business in this chunk. Its job moves on if that was the last.
    pub(super) fn finish(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        id: AnchorId,
        chunk: ChunkPos,
    ) {
        self.wanted.entry(chunk).and_modify(|duties| _ = duties.remove(&Duty::Anchor(id)));
        let Some(job) = self.jobs.get_mut(&id) else { return };
        if !job.remaining.remove(&chunk) || !job.remaining.is_empty() {
            return;
        }
        let (cause, has_gaps) = (job.cause, job.has_gaps);
        match anchors[id].land {
            Land::Surveying => return self.intake_done(cx, anchors, id),
            Land::Building => {
                anchors.set_land(id, Land::Built);
                cx.publish(LandFact::AnchorBuilt { anchor: id, cause });
                if let Cause::Command(audience) = cause {
                    cx.tell(audience, Key::SpawnDone, &[("id", &id)]);
                }
            }
            Land::Restoring => {
                anchors.set_land(id, Land::Restored);
                if has_gaps {
                    cx.publish(LandUnknown { anchor: id });
                }
                if let Cause::Command(audience) = cause {
                    let key = if has_gaps { Key::MigrateRemovedInPart } else { Key::RemoveDone };
                    cx.tell(audience, key, &[("id", &id)]);
                }
            }
            Land::Built | Land::Restored | Land::Abandoned => {}
        }
        self.jobs.remove(&id);
    }

    pub(super) fn start_writing(&mut self, anchors: &mut Anchors, id: AnchorId) {
        if let Some(job) = self.jobs.remove(&id) {
            anchors.set_land(id, Land::Building);
            self.start(&anchors[id], None, job.cause);
        }
    }
}

impl Anchor {
    /// Whether the builder has no more to do for it, whatever a crash may have undone.
    pub(crate) fn is_given_back(&self) -> bool {
        self.land == Land::Abandoned
            || (self.land == Land::Restored && stamp::is_restored_on_disk(self))
    }
}

/// What a survey found and what a recipe made are not stored, so only a plain order can be.
fn order_again(cx: &Context, anchor: &Anchor) -> Option<Order> {
    let template =
        cx.content.template(&anchor.template).filter(|_| !anchor.grew && !anchor.has_layout)?;
    let Anchor { world, frame, rotation, .. } = *anchor;
    let order =
        Order { template: template.clone(), world, frame, rotation, biome: None, fitting: None };
    (template.recipe.is_none() && template.structure.size() == anchor.structure_size())
        .then_some(order)
}

fn recycle(cx: &mut Context, anchors: &mut Anchors, id: AnchorId, land: Land) {
    anchors.edit(id).state = AnchorState::Recycled;
    anchors.set_land(id, land);
    cx.publish(LandFact::AnchorRecycled { anchor: id });
}
