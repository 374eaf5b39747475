//! A ruin that is drawn up and has its place, so that it can be shown before it is built.

use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{AnchorId, BlockPos, Bounds, HORIZON, Rotation, TaskId, WorldId};

use super::draft::Draft;
use super::{Errand, Site};
use crate::build::Order;
use crate::context::Context;
use crate::text::Key;

/// Also the fact that answers [`Errand::Plan`].
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(super) errand: Errand,
    pub world: WorldId,
    pub frame: Bounds,
    pub(super) draft: Draft,
}

impl Plan {
    pub fn answers(&self, task: TaskId) -> bool {
        self.errand == Errand::Plan(task)
    }

    /// With the structure and the blueprint of this very ruin.
    pub const fn template(&self) -> &Arc<Template> {
        &self.draft.template
    }

    pub const fn rotation(&self) -> Rotation {
        self.draft.rotation
    }

    pub const fn seed(&self) -> u64 {
        self.draft.setting.seed
    }

    /// Why it could not be built now, as a text with no prefix.
    pub fn obstacle(&self, site: &Site<'_>) -> Option<String> {
        self.order(site).err()
    }

    /// The line for whoever had it built.
    pub fn report(&self, cx: &Context, outcome: Result<AnchorId, String>) -> String {
        let template = self.template();
        let key = if template.is_palette() { Key::GenstructStarted } else { Key::SpawnStarted };
        let (corner, seed) = (self.frame.min, self.seed());
        match outcome {
            Ok(id) => cx.line(
                key,
                &[("ruin", &template.display), ("id", &id), ("position", &corner), ("seed", &seed)],
            ),
            Err(reason) => cx.prefixed(reason),
        }
    }

    /// With all that the ruin may change.
    pub(super) fn order(&self, site: &Site<'_>) -> Result<(Order, Bounds), String> {
        let (Site { cx, anchors, builder }, frame) = (site, self.frame);
        let world = cx.server.world(self.world).ok_or_else(|| cx.text(Key::SpawnWorldGone, &[]))?;
        if !world.holds(frame) {
            return Err(cx.text(
                Key::SpawnOutOfWorld,
                &[
                    ("low", &frame.min.y),
                    ("high", &frame.max.y),
                    ("world", &world.name),
                    ("min", &world.min_y),
                    ("max", &world.max_y),
                ],
            ));
        }
        let order = self.draft.clone().into_order(world.id, frame, None);
        let bounds = order.bounds(world);
        let is_beyond = |BlockPos { x, z, .. }: BlockPos| x.abs().max(z.abs()) >= HORIZON;
        if is_beyond(bounds.min) || is_beyond(bounds.max) {
            return Err(cx.text(Key::SpawnBeyondEdge, &[]));
        }
        let mut others = anchors.overlapping(world.id, bounds).into_iter();
        if let Some(id) = others.find(|id| anchors[*id].stands()) {
            return Err(cx.text(Key::SpawnOverlap, &[("id", &id)]));
        }
        if builder.is_closed() {
            return Err(cx.text(Key::UninstallClosed, &[]));
        }
        if builder.has_site_in(world.id, bounds) {
            return Err(cx.text(Key::BuildOnSite, &[]));
        }
        Ok((order, bounds))
    }
}
