//! What reaches the guides.

use quarry_protocol::{Event, PlayerId, PlayerState, Query, Verdict};

use super::journey::Deposit;
use super::{Guides, confirm, item};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::fight::FightFact;
use crate::record::{Damage, Record, Records};

impl Feature for Guides {
    /// A stop or a crash ended every journey.
    fn start(Engine { cx, grants, .. }: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        for deposit in records.take::<Deposit>()? {
            cx.forget::<Deposit>(deposit.key());
            deposit.refund(cx, grants);
        }
        Ok(())
    }

    fn event(Engine { cx, guides, grants, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::PlayerJoined { player, .. } => guides.discoveries.player_joined(cx, player),
            Event::PlayerQuit { player } => {
                guides.cancel(cx, grants, player);
                guides.discoveries.player_quit(player);
            }
            _ => {}
        }
    }

    fn moved(Engine { cx, guides, grants, .. }: &mut Engine, player: PlayerId, state: PlayerState) {
        guides.player_moved(cx, grants, player, state.place.world);
    }

    fn fact(Engine { cx, anchors, guides, grants, .. }: &mut Engine, fact: &Fact) {
        if let Some(&FightFact::Approached { anchor, player }) = fact.get() {
            guides.discoveries.make(cx, player, &anchors[anchor].template);
        } else if let Some(fetched) = fact.get() {
            guides.discoveries.fetched(cx, fetched);
        } else if let Some((_, deposit, paid)) = fact.settled() {
            guides.settled(cx, (anchors, grants), &deposit, paid);
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        match *query {
            Query::UseItem { ref actor, ref item, .. } => {
                confirm::ask(engine, actor.player?, item::template_of(item)?)
            }
            Query::Gesture { player, gesture } if engine.cx.content.guide.exit == Some(gesture) => {
                engine.guides.cancel(&mut engine.cx, &mut engine.grants, player).then_some(())?;
            }
            _ => return None,
        }
        Some(Verdict::Deny)
    }

    fn tick(engine: &mut Engine) {
        engine.guides.tick(&mut engine.cx, &engine.anchors);
    }
}
