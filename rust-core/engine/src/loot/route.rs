//! What reaches the loot.

use quarry_protocol::{Event, Query, Verdict};

use super::{Chests, Loot};
use crate::build::LandFact;
use crate::command::{Answer, Call};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::fight::FightFact;
use crate::text::Key;

impl Feature for Loot {
    fn event(Engine { cx, anchors, fights, loot, .. }: &mut Engine, event: &Event) {
        if let Event::BlockPlaced { place, block, .. } = event {
            loot.block_placed(cx, Chests { anchors, fights }, *place, block);
        }
    }

    fn fact(Engine { cx, anchors, fights, loot, grants, .. }: &mut Engine, fact: &Fact) {
        if let Some(FightFact::AnchorCleared { anchor, fighters }) = fact.get()
            && let Some(template) = fights.template(cx, &anchors[*anchor]).cloned()
        {
            loot.anchor_cleared(cx, grants, (&anchors[*anchor], &template), fighters);
        }
        if let Some(&LandFact::AnchorRecycled { anchor }) = fact.get() {
            loot.anchor_recycled(anchor);
        }
    }

    fn ask(
        Engine { cx, anchors, fights, loot, grants, .. }: &mut Engine,
        query: &Query,
    ) -> Option<Verdict> {
        let Query::Use { actor, click } = query else { return None };
        loot.click(cx, (Chests { anchors, fights }, grants), actor.player?, click)
    }
}

pub(crate) fn reward(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(&engine.cx)?;
    let any = engine.grants.release(&mut engine.cx, player);
    Ok(vec![engine.cx.line(if any { Key::RewardCollecting } else { Key::RewardNone }, &[])])
}
