//! Hands each query to the feature that answers it.

use quarry_protocol::{Query, Verdict};

use super::Engine;
use crate::loot::Chests;
use crate::protection::Protection;
use crate::{Anchor, command};

impl Engine {
    pub fn ask(&mut self, query: &Query) -> Verdict {
        let Self { cx, anchors, fights, loot, grants, adoption, builder, .. } = self;
        let chests = Chests { anchors, fights };
        let protection = cx.content.config.protection;
        let describe = |anchor: Option<&Anchor>| Verdict::Anchor {
            anchor: anchor.map(|it| it.info(protection)),
        };
        let verdict = match query {
            Query::Change { world, blocks, route, actor } => {
                adoption.may_change(anchors, *world, blocks, route);
                Protection { chests, loot, builder }.change(
                    cx,
                    (*world, blocks),
                    route,
                    actor.as_ref(),
                )
            }
            Query::Use { actor, click } => {
                let opened =
                    actor.player.and_then(|player| loot.click(cx, (chests, grants), player, click));
                opened
                    .unwrap_or_else(|| Protection { chests, loot, builder }.click(cx, actor, click))
            }
            Query::Anchor { id } => describe(anchors.get(*id)),
            Query::AnchorAt { place } => describe(anchors.at(*place).filter(|it| it.stands())),
            Query::Command { actor, args } => {
                Verdict::Lines { lines: command::run(self, actor, args) }
            }
            Query::Complete { actor, args } => {
                Verdict::Lines { lines: command::complete(self, actor, args) }
            }
        };
        self.spread_facts();
        verdict
    }
}
