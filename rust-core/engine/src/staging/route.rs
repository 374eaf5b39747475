//! What reaches the stagings.

use quarry_protocol::Event;

use super::preview::CELLS_PER_TICK;
use super::{Pose, Staging, Stagings};
use crate::context::Audience;
use crate::engine::{ChunkLoad, Engine, Feature};
use crate::fact::Fact;
use crate::generation::{Commissions, Plan, Site};
use crate::text::Key;

impl Feature for Stagings {
    /// A ruin goes by its live template, so its preview must too.
    fn content_changed(engine: &mut Engine) {
        let (stagings, mut site, commissions) = parts(engine);
        let poses: Vec<_> = stagings.staged.iter().map(|(id, it)| (*id, it.pose.clone())).collect();
        for (player, pose) in poses {
            let id = &pose.template.id;
            match site.cx.content.template(id).filter(|it| it.missing_plugin.is_none()).cloned() {
                Some(template) => {
                    stagings.pose(&mut site, commissions, player, Pose { template, ..pose });
                }
                None => {
                    site.cx.tell(Audience::Player(player), Key::StagingGone, &[("template", id)]);
                    stagings.end(site.cx, player);
                }
            }
        }
    }

    fn event(engine: &mut Engine, event: &Event) {
        if let Event::PlayerQuit { player } = event {
            engine.stagings.staged.remove(player);
        }
    }

    fn chunk_loaded(Engine { cx, stagings, .. }: &mut Engine, load: &ChunkLoad<'_>) {
        let is_in = |plan: &Plan| {
            plan.world == load.chunk.world && plan.frame.intersection(load.chunk.column()).is_some()
        };
        let touched = stagings.staged.values_mut().filter(|it| it.plan.as_ref().is_some_and(is_in));
        touched.for_each(|it| it.preview.resend_soon(cx));
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        let (stagings, mut site, commissions) = parts(engine);
        if stagings.staged.is_empty() {
            return;
        }
        if let Some(plan) = fact.get() {
            stagings.planned(&mut site, commissions, plan);
        } else if let Some(ghost) = fact.get() {
            stagings.ghost_made(site.cx, ghost);
        }
    }

    fn tick(Engine { cx, stagings, .. }: &mut Engine) {
        let mut cells_left = CELLS_PER_TICK;
        for (player, Staging { plan, preview, .. }) in &mut stagings.staged {
            plan.iter().for_each(|plan| preview.tick(cx, *player, plan, &mut cells_left));
        }
    }
}

pub(super) fn parts(engine: &mut Engine) -> (&mut Stagings, Site<'_>, &mut Commissions) {
    let Engine { cx, anchors, builder, commissions, stagings, .. } = engine;
    (stagings, Site { cx, anchors, builder }, commissions)
}
