//! Ruins that an admin places. No survey refuses them, but one that is made to order first has to
//! learn its biome and be composed.

use std::collections::BTreeMap;
use std::sync::Arc;

use quarry_content::{Composed, Template};
use quarry_protocol::{AnchorId, BlockPos, Bounds, Place, Rotation, TaskId};

use super::draft::Draft;
use super::{Answer, Plan, Site};
use crate::build::{BuildFact, Cause};
use crate::context::{Audience, Context};
use crate::random::Seed;
use crate::terrain::{self, Sight, Survey};
use crate::text::{self, Key};

#[derive(Debug)]
pub(crate) struct Commission {
    pub audience: Audience,
    pub template: Arc<Template>,
    pub place: Place,
    pub corner: Corner,
    pub rotation: Option<Rotation>,
    pub seed: Option<u64>,
    pub errand: Errand,
}

/// What the commission's place is to the ruin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corner {
    Lowest,
    /// The middle of the main structure's lowest layer.
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Build,
    /// Only list the rooms that it would have.
    Describe,
    /// Build nothing, and publish this task's [`Plan`].
    Plan(TaskId),
}

#[derive(Debug, Default)]
pub(crate) struct Commissions {
    /// By the answer that each waits for.
    pending: BTreeMap<TaskId, (Commission, Ticket, Draft, Step)>,
    count: u64,
    /// Of the ruins that were made to order for an admin since the start. No other's is known.
    origins: BTreeMap<AnchorId, BlockPos>,
}

/// What another plugin knows its request by. `None` where a person asked.
type Ticket = Option<u64>;

#[derive(Debug)]
enum Step {
    Biomes,
    Composition,
    Land(Box<Survey>),
    Recomposition(Bounds),
}

impl Commissions {
    /// The lines to answer with now. With none, they come later.
    pub fn begin(&mut self, site: &mut Site<'_>, commission: Commission) -> Vec<String> {
        self.start(site, commission, None).into_iter().collect()
    }

    /// Nobody is told how it goes. It ends in [`BuildFact::Commissioned`].
    pub fn begin_for_api(&mut self, site: &mut Site<'_>, commission: Commission, ticket: u64) {
        self.start(site, commission, Some(ticket));
    }

    fn start(
        &mut self,
        site: &mut Site<'_>,
        commission: Commission,
        ticket: Ticket,
    ) -> Option<String> {
        self.count += 1;
        let seed =
            Seed::new(site.cx.identity.seed, "commission").with_number(site.anchors.next_id().0);
        let mut draft = Draft::new(
            Arc::clone(&commission.template),
            None,
            &mut seed.with_number(self.count).generator(),
        );
        draft.rotation = commission.rotation.unwrap_or(draft.rotation);
        // Short enough to type into `/qr genstruct`.
        draft.setting.seed = commission.seed.unwrap_or(draft.setting.seed % 1_000_000_000);
        let template = &commission.template;
        if template.recipe.is_none()
            && template.foundation.as_ref().is_none_or(|it| it.by_biome.is_empty())
        {
            let frame = frame(&commission, &draft);
            return self.conclude(site, (&commission, ticket), draft, frame);
        }
        self.pending.insert(
            site.cx.read_biomes(commission.place),
            (commission, ticket, draft, Step::Biomes),
        );
        None
    }

    pub fn answered(&mut self, site: &mut Site<'_>, task: TaskId, answer: &Answer<'_>) {
        let Some((commission, ticket, mut draft, step)) = self.pending.remove(&task) else {
            return;
        };
        let mut frame = frame(&commission, &draft);
        let next = match (step, answer) {
            (Step::Biomes, Answer::Biomes(biomes)) => {
                let min_y = site.cx.server.world(commission.place.world).map_or(0, |it| it.min_y);
                draft.setting.biome = terrain::biome_at(biomes, min_y, commission.place.pos.y);
                draft.compose(site.cx).map(|task| (task, Step::Composition))
            }
            (Step::Composition, Answer::Composed(composed))
                if commission.errand == Errand::Describe =>
            {
                return describe(site.cx, &commission, &draft, composed);
            }
            (Step::Composition, Answer::Composed(composed)) => {
                draft.accept(composed);
                frame = self::frame(&commission, &draft);
                let world = site
                    .cx
                    .server
                    .world(commission.place.world)
                    .filter(|it| draft.follows_surface() && it.holds(frame));
                let survey = world.map(|it| {
                    Survey::new(
                        it,
                        &draft.template,
                        frame,
                        frame.min.y + draft.base,
                        Sight::FROM_THE_SKY,
                    )
                });
                survey.and_then(|mut survey| {
                    Some((survey.read_next(site.cx)?, Step::Land(Box::new(survey))))
                })
            }
            // Where a chunk is not loaded, the ground is taken to be level.
            (Step::Land(mut survey), answer) => {
                if let Answer::Blocks(blocks) = answer {
                    survey.absorb(blocks, None);
                }
                match survey.read_next(site.cx) {
                    Some(task) => Some((task, Step::Land(survey))),
                    None => draft
                        .recompose(site.cx, &survey, frame)
                        .map(|task| (task, Step::Recomposition(frame))),
                }
            }
            (Step::Recomposition(level), Answer::Composed(composed)) => {
                frame = draft.accept_again(composed, level);
                None
            }
            _ => return,
        };
        match next {
            Some((task, step)) => _ = self.pending.insert(task, (commission, ticket, draft, step)),
            None => {
                let line = self.conclude(site, (&commission, ticket), draft, frame);
                site.cx.say(commission.audience, line.unwrap_or_default());
            }
        }
    }

    /// Builds exactly what the plan holds. The error is a text with no prefix.
    pub fn carry_out(
        &mut self,
        site: &mut Site<'_>,
        plan: &Plan,
        cause: Cause,
    ) -> Result<AnchorId, String> {
        let order = plan.order(site)?;
        let id = site.builder.build(site.cx, site.anchors, order, cause);
        if plan.template().recipe.is_some() && cause != Cause::Api {
            self.origins.insert(id, plan.draft.origin);
        }
        Ok(id)
    }

    /// Where in its structure the positions of its template's own blueprint count from.
    pub fn origin_of(&self, anchor: AnchorId) -> Option<BlockPos> {
        self.origins.get(&anchor).copied()
    }

    /// Returns the line that says how it went, if a person asked.
    fn conclude(
        &mut self,
        site: &mut Site<'_>,
        (commission, ticket): (&Commission, Ticket),
        draft: Draft,
        frame: Bounds,
    ) -> Option<String> {
        let plan = Plan { errand: commission.errand, world: commission.place.world, frame, draft };
        if let Errand::Plan(_) = commission.errand {
            site.cx.publish(plan);
            return None;
        }
        let cause = ticket.map_or(Cause::Command(commission.audience), |_| Cause::Api);
        let outcome = self.carry_out(site, &plan, cause);
        let Some(ticket) = ticket else { return Some(plan.report(site.cx, outcome)) };
        let outcome = outcome.map_err(|it| text::plain(&it));
        site.cx.publish(BuildFact::Commissioned { ticket, outcome });
        None
    }
}

fn frame(commission: &Commission, draft: &Draft) -> Bounds {
    let size = draft.size();
    let min = match commission.corner {
        Corner::Lowest => commission.place.pos,
        Corner::Middle => commission.place.pos.offset(-size.x / 2, -draft.base, -size.z / 2),
    };
    Bounds::with_size(min, size)
}

fn describe(cx: &mut Context, commission: &Commission, draft: &Draft, composed: &Composed) {
    let (audience, size) = (commission.audience, composed.structure.size());
    let size = text::size(size);
    cx.tell(
        audience,
        Key::GenstructPlan,
        &[("rooms", &composed.pieces.len()), ("size", &size), ("seed", &draft.setting.seed)],
    );
    for (template, bounds) in &composed.pieces {
        let size = text::size(bounds.size());
        cx.say(
            audience,
            cx.text(
                Key::GenstructRoom,
                &[("template", template), ("position", &bounds.min), ("size", &size)],
            ),
        );
    }
}
