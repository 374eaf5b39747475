//! A job takes an anchor's land from one state to the next, chunk by chunk.

use std::collections::BTreeSet;
use std::sync::Arc;

use quarry_content::{Goal, Template};
use quarry_protocol::{AnchorId, AnchorState, Bounds, ChunkPos, Rotation, WorldId};

use super::Builder;
use crate::anchor::Anchors;
use crate::context::{Audience, Context};
use crate::fact::Fact;
use crate::text::Key;
use crate::{Anchor, Change, Land, fight};

#[derive(Debug)]
pub(super) struct Job {
    pub remaining: BTreeSet<ChunkPos>,
    /// What a survey plans from. A reload does not change it half way.
    pub template: Option<Arc<Template>>,
    audience: Audience,
}

/// A ruin to build, in a box that is free and inside the world.
#[derive(Debug)]
pub(crate) struct Order {
    pub template: Arc<Template>,
    pub world: WorldId,
    pub bounds: Bounds,
    pub rotation: Rotation,
    pub audience: Audience,
}

impl Builder {
    /// Takes up the jobs that a stop or a crash cut short.
    pub fn resume(&mut self, cx: &mut Context, anchors: &mut Anchors) {
        for id in anchors.ids_where(|anchor| anchor.land.under_work()) {
            let anchor = &anchors[id];
            let template = cx.content.templates.get(&*anchor.template).cloned();
            let template = template.filter(|it| it.structure.size() == anchor.structure_size());
            if anchor.land == Land::Surveying && template.is_none() {
                cx.warn(format!(
                    "Ruin {id} is not built: its template {} is gone or has changed size. \
                     The land was not touched.",
                    anchor.template
                ));
                self.abandon(cx, anchors, id);
            } else {
                self.start(anchor, template, Audience::Console);
            }
        }
    }

    pub fn build(&mut self, cx: &Context, anchors: &mut Anchors, order: Order) -> AnchorId {
        let Order { template, world, bounds, rotation, audience } = order;
        let anchor = Anchor {
            id: anchors.next_id(),
            template: template.id.as_str().into(),
            world,
            bounds,
            rotation,
            state: AnchorState::Dormant,
            stage: fight::first_stage(&template),
            has_goal: template.blueprint.goal != Goal::Explore,
            round: 1,
            placed_at: cx.now,
            cleared_at: None,
            land: Land::Surveying,
            confirmed: bounds.chunks(world).map(|_| 0).collect(),
        };
        let id = anchor.id;
        self.start(&anchor, Some(template), audience);
        anchors.insert(anchor);
        id
    }

    /// Recycles an anchor that is not recycled yet. A half-built ruin is taken down whatever the
    /// config says.
    pub fn remove(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId, by: Audience) {
        let land = anchors[id].land;
        if land == Land::Surveying || (land == Land::Built && !cx.content.config.snapshot_restore) {
            return self.abandon(cx, anchors, id);
        }
        recycle(cx, anchors, id, Land::Restoring);
        self.start(&anchors[id], None, by);
    }

    pub(super) fn abandon(&mut self, cx: &mut Context, anchors: &mut Anchors, id: AnchorId) {
        self.jobs.remove(&id);
        recycle(cx, anchors, id, Land::Abandoned);
        anchors[id].chunks().for_each(|chunk| cx.save(Change::ForgetPart(id, chunk)));
    }

    fn start(&mut self, anchor: &Anchor, template: Option<Arc<Template>>, audience: Audience) {
        anchor.chunks().for_each(|chunk| self.want(chunk, anchor.id));
        self.jobs
            .insert(anchor.id, Job { remaining: anchor.chunks().collect(), template, audience });
    }

    /// The anchor has no more business in this chunk. Its job moves on if that was the last.
    pub(super) fn finish(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        id: AnchorId,
        chunk: ChunkPos,
    ) {
        self.wanted.entry(chunk).and_modify(|ids| _ = ids.remove(&id));
        let Some(job) = self.jobs.get_mut(&id) else { return };
        job.remaining.remove(&chunk);
        if !job.remaining.is_empty() {
            return;
        }
        let audience = job.audience;
        self.jobs.remove(&id);
        match anchors[id].land {
            Land::Surveying => {
                anchors.set_land(id, Land::Building);
                self.start(&anchors[id], None, audience);
            }
            Land::Building => {
                anchors.set_land(id, Land::Built);
                cx.tell(audience, Key::SpawnDone, &[("id", &id)]);
                cx.publish(Fact::AnchorBuilt);
            }
            Land::Restoring => {
                anchors.set_land(id, Land::Restored);
                cx.tell(audience, Key::RemoveDone, &[("id", &id)]);
            }
            Land::Built | Land::Restored | Land::Abandoned => {}
        }
    }
}

fn recycle(cx: &mut Context, anchors: &mut Anchors, id: AnchorId, land: Land) {
    anchors.edit(id).state = AnchorState::Recycled;
    anchors.set_land(id, land);
    cx.publish(Fact::AnchorRecycled { anchor: id });
}
