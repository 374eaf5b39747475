//! Ruins that an admin places. No survey refuses them, but one that is made to order first has to
//! learn its biome and be composed.

use std::collections::BTreeMap;
use std::sync::Arc;

use quarry_content::{Composed, Template};
use quarry_protocol::{BlockPos, Bounds, Place, Rotation, TaskId};

use super::draft::Draft;
use super::{Answer, Site};
use crate::build::{Cause, Order};
use crate::context::{Audience, Context};
use crate::random::Seed;
use crate::server::HORIZON;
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
}

#[derive(Debug, Default)]
pub(crate) struct Commissions {
    /// By the answer that each waits for.
    pending: BTreeMap<TaskId, (Commission, Draft, Step)>,
    count: u64,
}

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
            return vec![order(site, &commission, draft, frame)];
        }
        self.pending
            .insert(site.cx.read_biomes(commission.place), (commission, draft, Step::Biomes));
        Vec::new()
    }

    pub fn answered(&mut self, site: &mut Site<'_>, task: TaskId, answer: &Answer<'_>) {
        let Some((commission, mut draft, step)) = self.pending.remove(&task) else { return };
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
            Some((task, step)) => _ = self.pending.insert(task, (commission, draft, step)),
            None => {
                let line = order(site, &commission, draft, frame);
                site.cx.say(commission.audience, line);
            }
        }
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

/// Returns the line that says how it went.
fn order(site: &mut Site<'_>, commission: &Commission, draft: Draft, frame: Bounds) -> String {
    let Site { cx, anchors, builder } = site;
    let Some(world) = cx.server.world(commission.place.world) else {
        return cx.line(Key::SpawnWorldGone, &[]);
    };
    if !world.holds(frame) {
        let (low, high) = (frame.min.y, frame.max.y);
        return cx.line(
            Key::SpawnOutOfWorld,
            &[
                ("low", &low),
                ("high", &high),
                ("world", &world.name),
                ("min", &world.min_y),
                ("max", &world.max_y),
            ],
        );
    }
    let (ruin, Draft { template, rotation, setting, .. }) = (draft.template.display.clone(), draft);
    let order =
        Order { template, world: world.id, frame, rotation, biome: setting.biome, fitting: None };
    let bounds = order.bounds(world);
    if [bounds.min, bounds.max].iter().any(|BlockPos { x, z, .. }| x.abs().max(z.abs()) >= HORIZON)
    {
        return cx.line(Key::SpawnBeyondEdge, &[]);
    }
    if let Some(id) =
        anchors.overlapping(world.id, bounds).into_iter().find(|id| anchors[*id].stands())
    {
        return cx.line(Key::SpawnOverlap, &[("id", &id)]);
    }
    let id = builder.build(cx, anchors, (order, bounds), Cause::Command(commission.audience));
    let key = if commission.template.id.starts_with("palette:") {
        Key::GenstructStarted
    } else {
        Key::SpawnStarted
    };
    cx.line(key, &[("ruin", &ruin), ("id", &id), ("position", &frame.min), ("seed", &setting.seed)])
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
