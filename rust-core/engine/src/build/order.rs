//! A ruin to build, and why.

use std::sync::Arc;

use quarry_content::{Mechanism, Template};
use quarry_protocol::{Bounds, Rotation, WorldId};

use crate::context::Audience;
use crate::server::World;
use crate::terrain::Fitting;

#[derive(Debug)]
pub(crate) struct Order {
    /// With the structure and the blueprint of this very ruin.
    pub template: Arc<Template>,
    pub world: WorldId,
    /// The structure's box, which is inside the world.
    pub frame: Bounds,
    pub rotation: Rotation,
    pub biome: Option<String>,
    /// Only a ruin that grows by itself has one. Its land is checked again before it is written.
    pub fitting: Option<Fitting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Command(Audience),
    /// It grew where an admin asked for ruins.
    Batch,
    /// Another plugin asked for it, and no line says how it went.
    Api,
    /// It grew or faded by itself, which may never block the server on a chunk load.
    Nature,
}

impl Order {
    /// The height to which the ground around it is raised.
    pub(super) fn level(&self) -> i32 {
        self.fitting.as_ref().and_then(|fitting| fitting.level).unwrap_or(self.frame.min.y - 1)
    }

    /// All that the ruin may change.
    pub fn bounds(&self, world: &World) -> Bounds {
        let (depth, blend) =
            self.template.foundation.as_ref().map_or((0, 0), |it| (it.max_depth, it.blend_radius));
        let Bounds { min, max } = self.frame;
        let mut bounds = Bounds {
            min: min.offset(-(blend as i32), 0, -(blend as i32)),
            max: max.offset(blend as i32, 0, blend as i32),
        };
        // One more, to see what the foundation stands on.
        let deepest = (min.y - depth as i32 - 1).max(world.min_y);
        match &self.fitting {
            Some(fitting) if fitting.level.is_some() => bounds = fitting.extend(bounds, deepest),
            _ if depth > 0 => bounds.min.y = deepest,
            _ => {}
        }
        let mut bounds = self.worked_blocks().fold(bounds, Bounds::union);
        (bounds.min.y, bounds.max.y) =
            (bounds.min.y.max(world.min_y), bounds.max.y.min(world.max_y));
        bounds
    }

    /// Those that its mechanisms fill or are set off by.
    pub(super) fn worked_blocks(&self) -> impl Iterator<Item = Bounds> {
        let size = self.template.structure.size();
        let place = move |pos| Bounds::of_block(self.frame.min + self.rotation.turn(pos, size));
        let blocks = self.template.blueprint.mechanisms.iter().flat_map(Mechanism::blocks);
        blocks.map(move |area| place(area.min).union(place(area.max)))
    }
}
