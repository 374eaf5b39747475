//! Hands each fact to the features that it concerns.

use super::Engine;
use crate::build::Cause;
use crate::fact::Fact;
use crate::fight::Arena;

impl Engine {
    pub(super) fn spread_facts(&mut self) {
        while let Some(fact) = self.cx.facts.pop_front() {
            self.spread(fact);
        }
    }

    fn spread(&mut self, fact: Fact) {
        let Self {
            cx,
            anchors,
            rescue,
            director,
            adoption,
            fading,
            ledger,
            fights,
            loot,
            grants,
            ..
        } = self;
        match fact {
            Fact::AnchorBuilt { anchor, cause } => {
                fights.scan_everyone();
                cx.want_layout(&anchors[anchor]);
                if anchors[anchor].grew {
                    director.anchor_grew(cx, anchors, anchor, cause == Cause::Nature);
                }
            }
            Fact::SpotLost { anchor, refusal } => {
                director.tally.of(&anchors[anchor].template).refuse(refusal)
            }
            Fact::AnchorCleared { anchor, fighters } => {
                if let Some(template) = fights.template(cx, &anchors[anchor]).cloned() {
                    loot.anchor_cleared(cx, grants, (&anchors[anchor], &template), &fighters);
                }
                adoption.update(cx, anchors, anchor);
                fading.consider(&anchors[anchor]);
            }
            Fact::AnchorRecycled { anchor } => {
                ledger.anchor_recycled(cx, anchor);
                loot.anchor_recycled(anchor);
                adoption.anchor_recycled(anchor);
                fights.anchor_recycled(cx, anchor);
            }
            Fact::BlocksChanged { world, occupants, restored } => {
                rescue.blocks_changed(cx, world, &occupants, restored)
            }
            Fact::AdoptionLapsed { anchor } => fading.consider(&anchors[anchor]),
            Fact::CreatureHasNoRoom { anchor } => {
                fights.stand_down(&mut Arena { cx, anchors, ledger, adoption }, anchor)
            }
            Fact::CreatureHurt { anchor, by, damage } => fights.creature_hurt(anchor, by, damage),
            Fact::CreatureKilled { anchor, point, mob, killer } => {
                let arena = &mut Arena { cx, anchors, ledger, adoption };
                fights.creature_killed(arena, anchor, (&point, mob), killer);
            }
        }
    }
}
