//! One ruin of a template, before it has a place.

use std::sync::Arc;

use quarry_content::{Composed, Setting, Template};
use quarry_protocol::{BlockPos, Bounds, Rotation, TaskId, WorldId};
use rand::{Rng, RngExt};

use crate::Work;
use crate::build::Order;
use crate::context::Context;
use crate::terrain::{Fitting, Survey};

#[derive(Clone, Debug)]
pub(super) struct Draft {
    /// With this ruin's structure and blueprint, once it is composed.
    pub template: Arc<Template>,
    pub rotation: Rotation,
    pub setting: Setting,
    /// How far above the box's bottom the main structure starts.
    pub base: i32,
    /// Where in the box the positions of the template's own blueprint count from, before any turn.
    pub origin: BlockPos,
}

impl Draft {
    pub fn new(template: Arc<Template>, biome: Option<String>, rng: &mut impl Rng) -> Self {
        let turns = if template.random_rotation { rng.random_range(0..4_u8) } else { 0 };
        let setting = Setting { seed: rng.random(), biome, surface: Vec::new() };
        let rotation = Rotation::ALL[usize::from(turns)];
        Self { template, rotation, setting, base: 0, origin: BlockPos::default() }
    }

    pub fn size(&self) -> BlockPos {
        self.rotation.turn_size(self.template.structure.size())
    }

    /// `None` for a template whose ruins are all alike.
    pub fn compose(&self, cx: &mut Context) -> Option<TaskId> {
        let (recipe, task) = (Arc::clone(self.template.recipe.as_ref()?), cx.new_task());
        cx.request(Work::Compose { task, recipe, setting: self.setting.clone() });
        Some(task)
    }

    pub fn follows_surface(&self) -> bool {
        self.template.recipe.as_ref().is_some_and(|recipe| recipe.follows_surface())
    }

    /// Composes it again, now that the ground under `frame` is known.
    pub fn recompose(
        &mut self,
        cx: &mut Context,
        survey: &Survey,
        frame: Bounds,
    ) -> Option<TaskId> {
        self.follows_surface().then(|| {
            self.setting.surface = survey.surface_over(frame.min.y + self.base, self.rotation)
        })?;
        self.compose(cx)
    }

    pub fn accept(&mut self, composed: &Composed) {
        let (structure, blueprint) = (Arc::clone(&composed.structure), composed.blueprint.clone());
        self.template =
            Arc::new(Template { structure, blueprint, ..Template::clone(&self.template) });
        (self.base, self.origin) = (composed.origin.y, composed.corner);
    }

    /// Takes the ruin that follows the ground, and returns its box. The main structure stays put.
    pub fn accept_again(&mut self, composed: &Composed, frame: Bounds) -> Bounds {
        let main = frame.min.y + self.base;
        self.accept(composed);
        Bounds::with_size(BlockPos { y: main - self.base, ..frame.min }, self.size())
    }

    pub fn into_order(self, world: WorldId, frame: Bounds, fitting: Option<Fitting>) -> Order {
        let Self { template, rotation, setting, .. } = self;
        Order { template, world, frame, rotation, biome: setting.biome, fitting }
    }
}
