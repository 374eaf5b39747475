//! What reaches the realms.

use quarry_protocol::{Event, Query, Verdict};

use super::life::{self, Failure};
use super::reward::{self, Finders};
use super::{Keystone, Realms, Stake, activation, reroll, show};
use crate::build::LandFact;
use crate::creature::{News, Owner};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::fight::FightFact;
use crate::record::{Damage, Record, Records};
use crate::text::Key;

impl Feature for Realms {
    fn start(
        Engine { cx, grants, realms, .. }: &mut Engine,
        records: &mut Records,
    ) -> Result<(), Damage> {
        realms.finders = records.take::<Finders>()?.into_iter().map(|it| (it.anchor, it)).collect();
        for stake in records.take::<Stake>()? {
            cx.forget::<Stake>(stake.key());
            stake.keystone.give(cx, grants, stake.player);
        }
        Ok(())
    }

    fn content_changed(engine: &mut Engine) {
        let open: Vec<_> = engine.realms.open.keys().copied().collect();
        open.into_iter().for_each(|id| show::refresh_bar(engine, id));
    }

    fn event(engine: &mut Engine, event: &Event) {
        if let Event::PlayerQuit { player } = event {
            engine.realms.unhealing.remove(player);
        }
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(News { owner: Owner::Realm(anchor), what, .. }) = fact.get() {
            life::creature_news(engine, *anchor, what);
        } else if let Some(FightFact::AnchorCleared { anchor, fighters }) = fact.get() {
            reward::anchor_cleared(engine, *anchor, fighters);
        } else if let Some(FightFact::Approached { anchor, player }) = fact.get() {
            let realm = engine.realms.open.get_mut(anchor);
            realm.into_iter().for_each(|realm| realm.brief(&mut engine.cx, *player));
        } else if let Some(&LandFact::AnchorRecycled { anchor }) = fact.get() {
            life::fail(engine, anchor, Failure::Broken);
            engine.realms.opening.remove(&anchor);
            if let Some(finders) = engine.realms.finders.remove(&anchor) {
                engine.cx.forget::<Finders>(finders.key());
            }
        } else if let Some((player, activation, taken)) = fact.settled() {
            activation::settled(engine, player, activation, taken);
        } else if let Some((player, reroll, taken)) = fact.settled() {
            reroll::settled(engine, player, reroll, taken);
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        match query {
            Query::Use { actor, click } => activation::click(engine, actor.player?, click),
            Query::UseItem { actor, item, .. } if Keystone::of(item).is_some() => {
                engine.cx.notify(actor.player?, engine.cx.text(Key::KeystoneHint, &[]));
                Some(Verdict::Deny)
            }
            _ => None,
        }
    }

    fn tick(engine: &mut Engine) {
        let open: Vec<_> = engine.realms.open.keys().copied().collect();
        open.into_iter().for_each(|id| life::tick(engine, id));
        engine.realms.renew_auras(&mut engine.cx, &engine.fights);
    }
}
