//! One spot that may become a ruin: where it is, what it waits for, and how often it was tried.

mod steps;

use std::sync::Arc;
use std::time::Duration;

use quarry_content::Template;
use quarry_protocol::{Bounds, ChunkPos, Place, TaskId};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::draft::Draft;
use crate::build::Order;
use crate::context::{Context, Delay};
use crate::terrain::{Fitting, Seat, Survey};

const PATIENCE: Duration = Duration::from_secs(120);
/// A ruin does not appear this close to a player.
const PRIVACY_BLOCKS: i32 = 32;
/// How far a second try moves from the first.
const SHIFT_BLOCKS: i32 = 24;

#[derive(Debug)]
pub(super) struct Attempt {
    pub place: Place,
    /// The chunk where it began.
    pub home: ChunkPos,
    pub origin: Origin,
    pub template: Option<Arc<Template>>,
    pub patience: Delay,
    pub since_tick: u64,
    tries: u32,
    has_rolled_its_chance: bool,
    rng: Pcg64,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    NewLand,
    Live,
    Batch,
}

/// What it waits for.
#[derive(Debug, Default)]
enum Step {
    #[default]
    Turn,
    Biomes,
    Column(Vec<String>),
    Composition(Draft, Seat),
    Land(Draft, Seat, Box<Survey>),
    Recomposition(Draft, Bounds, Fitting),
    Vetting(Order, Bounds),
}

pub(super) enum Next {
    Await(TaskId),
    /// For its area to be loaded.
    Wait,
    Ordered,
}

impl Attempt {
    pub fn new(
        cx: &Context,
        place: Place,
        origin: Origin,
        template: Option<Arc<Template>>,
        rng: Pcg64,
    ) -> Self {
        let (patience, since_tick) = (cx.delay(PATIENCE), cx.tick);
        Self {
            place,
            home: place.chunk(),
            origin,
            template,
            patience,
            since_tick,
            tries: 1,
            has_rolled_its_chance: false,
            rng,
            step: Step::Turn,
        }
    }

    pub fn is_for_batch(&self) -> bool {
        self.origin == Origin::Batch
    }

    /// What must be loaded for its next step.
    pub fn area(&self) -> Bounds {
        match &self.step {
            Step::Land(_, _, survey) => survey.area,
            _ => Bounds::of_block(self.place.pos),
        }
    }

    /// An admin who asked for ruins wants to see them come, though not on top of anyone.
    pub fn is_watched(&self, cx: &Context, area: Bounds) -> bool {
        let around = area.grown(if self.is_for_batch() { 0 } else { PRIVACY_BLOCKS });
        cx.server.playing_in(self.place.world).any(|(_, pos)| around.covers(pos.x, pos.z))
    }

    /// Moves a little way for another try, if its template has one left.
    pub fn shift(&mut self) -> bool {
        let placement = self.template.as_ref().and_then(|template| template.placement.as_ref());
        if placement.is_none_or(|placement| self.tries >= placement.attempts) {
            return false;
        }
        self.tries += 1;
        let [x, z] = [(); 2].map(|()| self.rng.random_range(-SHIFT_BLOCKS..=SHIFT_BLOCKS));
        self.place.pos = self.place.pos.offset(x, 0, z);
        true
    }
}
