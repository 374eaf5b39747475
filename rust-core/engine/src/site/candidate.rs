//! The steps that take one chunk to a design or a refusal. The cheap questions come first.

use std::mem;

use quarry_content::Archetype;
use quarry_protocol::{Action, BlockPos, Blocks, Bounds, Event, Place, TaskId, WorldStructure};
use quarry_structure::site::columns;

use super::siting::{self, Brief, Draft, Sited};
use crate::context::Context;
use crate::server::{TICK_MILLIS, World};
use crate::terrain::{Matter, Refusal, Scene, require};
use crate::text::Key;

/// Read above the ground at the centre: the tell on a slope, the tallest trees, any tree house.
const HEADROOM_BLOCKS: i32 = 36;

#[derive(Debug)]
pub(super) struct Candidate {
    pub place: Place,
    seed: u64,
    /// The hold on its chunk has been asked for.
    pub holds: bool,
    task: Option<TaskId>,
    step: Step,
}

/// What it waits for.
#[derive(Debug, Default)]
enum Step {
    /// The word on claims and the border, which needs no chunk.
    Glance,
    #[default]
    Turn,
    Chunk,
    Biomes,
    Column(Archetype),
    Structures(Archetype, Bounds),
    Land(Archetype, Vec<WorldStructure>),
    Design,
    Vetting(Box<Draft>),
}

/// What the survey has to act on.
pub(super) enum Outcome {
    Waiting,
    /// It goes on only if the survey calls [`Candidate::look`].
    Biome(Archetype),
    Passed(Box<Draft>),
}

impl Candidate {
    pub fn new(cx: &mut Context, place: Place, seed: u64, top: i32) -> Self {
        let task = cx.vet(place.world, columns(BlockPos { y: top, ..place.pos }), false);
        Self { place, seed, holds: false, task: Some(task), step: Step::Glance }
    }

    /// The hold has to wait while another feature has it, and where loading a chunk blocks.
    pub fn tick(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        if matches!(self.step, Step::Turn) {
            require(!cx.holds.contains(&self.place.chunk()), Key::ReasonBusy)?;
            if cx.try_hold(self.place.chunk()) {
                (self.holds, self.step) = (true, Step::Chunk);
            }
        }
        Ok(())
    }

    pub fn awaits(&self, event: &Event) -> bool {
        match *event {
            Event::ChunkHeld { chunk, .. } | Event::ChunkNotHeld { chunk } => {
                matches!(self.step, Step::Chunk) && chunk == self.place.chunk()
            }
            Event::Vetted { task, .. }
            | Event::BiomesRead { task, .. }
            | Event::BlocksRead { task, .. }
            | Event::StructuresRead { task, .. }
            | Event::BlockWorkFailed { task, .. } => self.task == Some(task),
            _ => false,
        }
    }

    /// `event` is one that it [`awaits`](Self::awaits).
    pub fn answered(&mut self, cx: &mut Context, event: &Event) -> Result<Outcome, Refusal> {
        let (world, chunk) = (self.place.world, self.place.chunk());
        self.task = None;
        match (mem::take(&mut self.step), event) {
            (_, Event::Vetted { objection: Some(objection), .. }) => return Err(objection.into()),
            (Step::Glance, Event::Vetted { .. }) => self.tick(cx)?,
            (Step::Chunk, Event::ChunkHeld { .. }) => {
                let most_ticks = cx.content.sites.inhabited.as_millis() / u128::from(TICK_MILLIS);
                let is_wild = u128::from(cx.server.inhabited_ticks(chunk)) <= most_ticks;
                require(is_wild, Key::SitesReasonInhabited)?;
                self.then(Step::Biomes, cx.read_biomes(self.place));
            }
            (Step::Chunk, Event::ChunkNotHeld { .. }) => {
                cx.holds.remove(&chunk);
                return Err(Key::ReasonNotLoaded.into());
            }
            // The top of a column has the biome of the land, never that of a cave.
            (Step::Biomes, Event::BiomesRead { biomes, .. }) => {
                let biome = biomes.last().ok_or(Key::ReasonNotLoaded)?;
                return Ok(Outcome::Biome(cx.content.sites.archetype_of(biome)));
            }
            (Step::Column(archetype), Event::BlocksRead { blocks, .. }) => {
                let (area, task) = (self.area(blocks)?, cx.new_task());
                cx.act(Action::ReadStructures { task, chunk });
                self.then(Step::Structures(archetype, area), task);
            }
            (Step::Structures(archetype, area), Event::StructuresRead { structures, .. }) => {
                let listed =
                    structures.iter().filter(|it| cx.content.sites.adopt.contains(&it.key));
                let step = Step::Land(archetype, listed.cloned().collect());
                self.then(step, cx.read_blocks(world, area));
            }
            (Step::Land(archetype, structures), Event::BlocksRead { blocks, .. }) => {
                let (task, blocks) = (cx.new_task(), blocks.clone());
                let brief = Brief::new(&cx.content.sites, archetype, self.seed, structures);
                cx.compute(move || Sited {
                    task,
                    draft: Some(siting::draft(&brief, &blocks)).into(),
                });
                self.then(Step::Design, task);
            }
            (Step::Vetting(draft), Event::Vetted { .. }) => return Ok(Outcome::Passed(draft)),
            _ => return Err(Key::ReasonNotLoaded.into()),
        }
        Ok(Outcome::Waiting)
    }

    pub fn look(&mut self, cx: &mut Context, archetype: Archetype) -> Result<(), Refusal> {
        let &World { min_y, max_y, .. } =
            cx.server.world(self.place.world).ok_or(Key::ReasonNotLoaded)?;
        let pos = self.place.pos;
        let column =
            Bounds { min: BlockPos { y: min_y, ..pos }, max: BlockPos { y: max_y, ..pos } };
        self.then(Step::Column(archetype), cx.read_blocks(self.place.world, column));
        Ok(())
    }

    /// The game's structures show only now that the chunk is loaded, and a claim may be new.
    pub fn designed(&mut self, cx: &mut Context, sited: &Sited) -> Result<(), Refusal> {
        let Some(draft) = sited.draft.take().filter(|_| self.task == Some(sited.task)) else {
            return Ok(());
        };
        let draft = draft?;
        let task = cx.vet(self.place.world, draft.to_vet(), false);
        self.then(Step::Vetting(draft), task);
        Ok(())
    }

    /// All that a site could touch, given the whole column at its centre.
    fn area(&self, column: &Blocks) -> Result<Bounds, Refusal> {
        let scene = Scene::new(column);
        let is_surface = |it: Matter| it.bears() || matches!(it, Matter::Water | Matter::Lava);
        let surface = scene.columns().next().and_then(|it| it.highest(i32::MAX, is_surface));
        let mut area = columns(self.place.pos);
        area.min.y = column.bounds.min.y;
        area.max.y =
            (surface.ok_or(Key::ReasonNoGround)? + HEADROOM_BLOCKS).min(column.bounds.max.y);
        Ok(area)
    }

    fn then(&mut self, step: Step, task: TaskId) {
        (self.step, self.task) = (step, Some(task));
    }
}
