//! What reaches the entry conditions.

use quarry_protocol::{AnchorId, Event, PlayerId};

use super::condition::anyone_has_a_class;
use super::{ChestPaid, Entries, Parties, Passes, enter};
use crate::build::LandFact;
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::fight::FightFact;
use crate::record::{Damage, Records};

const REVIEW_PERIOD_TICKS: u64 = 10;

impl Feature for Entries {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.fights.passes = Passes::load(&mut engine.cx, records)?;
        engine.entries.parties = Parties::load(records)?;
        Ok(())
    }

    fn event(Engine { cx, entries, fights, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::PlayerJoined { player, .. } => entries.parties.player_joined(cx, player),
            Event::PlayerQuit { player } => entries.parties.player_quit(player),
            Event::StandingChanged { ref standing, .. } => {
                fights.saw_classes = standing.class_id.is_some();
            }
            Event::PluginsChanged { .. } => fights.saw_classes = anyone_has_a_class(cx),
            _ => {}
        }
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(FightFact::AnchorCleared { anchor, fighters }) = fact.get() {
            start_cooldowns(engine, *anchor, fighters);
        } else if let Some(&ChestPaid { anchor, player }) = fact.get() {
            start_cooldowns(engine, anchor, &[player]);
        } else if let Some(&LandFact::AnchorRecycled { anchor }) = fact.get() {
            engine.fights.passes.anchor_recycled(&mut engine.cx, anchor);
        } else if let Some((player, admission, paid)) = fact.settled() {
            enter::settled(engine, player, &admission, paid);
        }
    }

    fn tick(Engine { cx, anchors, fights, entries, .. }: &mut Engine) {
        if cx.tick.is_multiple_of(REVIEW_PERIOD_TICKS) {
            entries.review(cx, anchors, fights);
        }
    }
}

fn start_cooldowns(
    Engine { cx, anchors, fights, .. }: &mut Engine,
    id: AnchorId,
    paid: &[PlayerId],
) {
    let Some(template) = fights.template(cx, &anchors[id]).cloned() else { return };
    for &player in paid {
        fights.passes.start_cooldown(cx, &anchors[id], &template.entry, player);
    }
}
