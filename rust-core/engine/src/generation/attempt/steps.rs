//! The steps that take one spot to an order or a refusal.

use std::mem;
use std::sync::Arc;

use quarry_content::Layer;
use quarry_protocol::{BlockPos, Blocks, Bounds, HORIZON, Place, TaskId};

use super::{Attempt, Next, PRIVACY_BLOCKS, Step};
use crate::build::{Cause, Order};
use crate::context::Context;
use crate::generation::draft::Draft;
use crate::generation::{Answer, Site, Tally, pick, spacing};
use crate::server::World;
use crate::terrain::{self, Fitting, Refusal, Sample, Scene, Seat, Survey, require};
use crate::text::Key;

/// Three hours. Where players have spent that long, they may have built with earth and stone.
const LIVED_IN_TICKS: u64 = 3 * 72_000;

type Outcome = Result<Next, Refusal>;

impl Attempt {
    /// After a refusal it is back at the start.
    pub fn step(
        &mut self,
        site: &mut Site<'_>,
        tally: &mut Tally,
        answer: Option<Answer<'_>>,
    ) -> Outcome {
        let Place { world, pos } = self.place;
        match (mem::take(&mut self.step), answer) {
            (Step::Turn, None) => {
                spacing::check_density(site.cx, site.anchors, self.place)?;
                self.then(Step::Biomes, site.cx.read_biomes(self.place))
            }
            (Step::Biomes, Some(Answer::Biomes(biomes))) if !biomes.is_empty() => {
                let heights = self.world(site.cx).map(|it| (it.min_y, it.max_y))?;
                let bounds = Bounds {
                    min: BlockPos { y: heights.0, ..pos },
                    max: BlockPos { y: heights.1, ..pos },
                };
                self.then(Step::Column(biomes.to_vec()), site.cx.read_blocks(world, bounds))
            }
            (Step::Column(biomes), Some(Answer::Blocks(blocks))) => {
                self.choose(site, tally, &biomes, blocks)
            }
            (Step::Composition(mut draft, seat), Some(Answer::Composed(composed))) => {
                draft.accept(composed);
                self.lay_out(site, draft, seat)
            }
            (Step::Land(draft, seat, mut survey), answer @ (None | Some(Answer::Blocks(_)))) => {
                if let Some(Answer::Blocks(blocks)) = answer {
                    survey.absorb(blocks, draft.template.placement.as_ref());
                    require(!survey.has_built, Key::ReasonBuilt)?;
                }
                match survey.read_next(site.cx) {
                    Some(task) => self.then(Step::Land(draft, seat, survey), task),
                    None => self.judge(site, draft, &seat, &survey),
                }
            }
            (Step::Recomposition(mut draft, frame, fitting), Some(Answer::Composed(composed))) => {
                let frame = draft.accept_again(composed, frame);
                self.vet(site, draft, frame, fitting)
            }
            (Step::Vetting(order, bounds), Some(Answer::Vetted(refusal))) => {
                refusal.map_or(Ok(()), Err)?;
                self.check_room(site, &order, bounds)?;
                let cause = if self.is_for_batch() { Cause::Batch } else { Cause::Nature };
                site.builder.build(site.cx, site.anchors, (order, bounds), cause);
                Ok(Next::Ordered)
            }
            _ => Err(Key::ReasonNotLoaded.into()),
        }
    }

    fn choose(
        &mut self,
        site: &mut Site<'_>,
        tally: &mut Tally,
        biomes: &[String],
        blocks: &Blocks,
    ) -> Outcome {
        let scene = Scene::new(blocks);
        let column = scene.columns().next().ok_or(Key::ReasonNotLoaded)?;
        let spot = (self.place, Sample { column, min_y: blocks.bounds.min.y, biomes });
        let (template, seat) = match self.template.clone() {
            Some(template) => {
                pick::consider(site, &template, spot, &mut self.rng).map(|seat| (template, seat))?
            }
            None => pick::pick(site, tally, spot, &mut self.rng).ok_or(Key::ReasonNoTemplate)?,
        };
        self.template = Some(Arc::clone(&template));
        if !mem::replace(&mut self.has_rolled_its_chance, true) {
            pick::roll_spawn_chance(&template, &mut self.rng)?;
        }
        let draft = Draft::new(template, seat.biome.clone(), &mut self.rng);
        match draft.compose(site.cx) {
            Some(task) => self.then(Step::Composition(draft, seat), task),
            None => self.lay_out(site, draft, seat),
        }
    }

    fn lay_out(&mut self, site: &Site<'_>, draft: Draft, mut seat: Seat) -> Outcome {
        let (world, size) = (self.world(site.cx)?, draft.size());
        if matches!(
            draft.template.placement.as_ref().map(|it| &it.layer),
            Some(Layer::Underground(_))
        ) {
            seat.lift = seat.lift.min(draft.base - size.y - 2);
        }
        let min = self.place.pos.offset(-(size.x - 1) / 2, 0, -(size.z - 1) / 2);
        let frame = Bounds::with_size(
            BlockPos { y: seat.surface.saturating_add(seat.lift) - draft.base, ..min },
            size,
        );
        require(world.holds(frame), Key::ReasonHeight)?;
        require(
            self.place.pos.x.abs().max(self.place.pos.z.abs()) < HORIZON - size.x.max(size.z),
            Key::ReasonBorder,
        )?;
        let survey = Survey::new(world, &draft.template, frame, seat.surface, seat.sight);
        require(site.anchors.overlapping(world.id, survey.area).is_empty(), Key::ReasonSpacing)?;
        self.step = Step::Land(draft, seat, Box::new(survey));
        Ok(Next::Wait)
    }

    fn judge(
        &mut self,
        site: &mut Site<'_>,
        mut draft: Draft,
        seat: &Seat,
        survey: &Survey,
    ) -> Outcome {
        let placement = draft.template.placement.as_ref().ok_or(Key::ReasonNoTemplate)?;
        let (frame, fitting) =
            terrain::judge(survey, seat, placement, draft.template.foundation.as_ref())?;
        match draft.recompose(site.cx, survey, frame) {
            Some(task) => self.then(Step::Recomposition(draft, frame, fitting), task),
            None => self.vet(site, draft, frame, fitting),
        }
    }

    fn vet(
        &mut self,
        site: &mut Site<'_>,
        draft: Draft,
        frame: Bounds,
        fitting: Fitting,
    ) -> Outcome {
        let world = self.world(site.cx)?;
        require(world.holds(frame), Key::ReasonHeight)?;
        let order = draft.into_order(world.id, frame, Some(fitting));
        let bounds = order.bounds(world);
        self.check_room(site, &order, bounds)?;
        let task = site.cx.vet(order.world, bounds, false);
        self.then(Step::Vetting(order, bounds), task)
    }

    /// What another attempt or a player can have changed since the first look.
    fn check_room(&self, site: &Site<'_>, order: &Order, bounds: Bounds) -> Result<(), Refusal> {
        let (cx, anchors, world) = (&*site.cx, &*site.anchors, order.world);
        require(!site.builder.is_closed(), Key::UninstallReason)?;
        spacing::check_density(cx, anchors, self.place)?;
        spacing::check_spacing(cx, anchors, &order.template, self.place)?;
        require(anchors.overlapping(world, bounds).is_empty(), Key::ReasonSpacing)?;
        require(!site.builder.has_site_in(world, bounds), Key::BuildReasonSite)?;
        require(cx.server.is_all_loaded(world, bounds), Key::ReasonNotLoaded)?;
        require(
            bounds.chunks(world).all(|it| cx.server.inhabited_ticks(it) < LIVED_IN_TICKS),
            Key::ReasonLivedIn,
        )?;
        require(
            !self.is_watched(
                cx,
                bounds.grown(if self.is_for_batch() { 0 } else { -PRIVACY_BLOCKS / 2 }),
            ),
            Key::ReasonPlayer,
        )
    }

    fn world<'a>(&self, cx: &'a Context) -> Result<&'a World, Refusal> {
        Ok(cx.server.world(self.place.world).ok_or(Key::ReasonNotLoaded)?)
    }

    fn then(&mut self, step: Step, task: TaskId) -> Outcome {
        self.step = step;
        Ok(Next::Await(task))
    }
}
