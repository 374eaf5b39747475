//! Hands digging the events, facts and queries that concern it.

use quarry_content::Special;
use quarry_protocol::{Action, Event, Item, LogLevel, PlayerId, PlayerState, Query, Verdict};

use super::book::Book;
use super::claim::Treasury;
use super::job::{self, Barren};
use super::npc::Curator;
use super::{Camp, Digs, items, selfcheck, sense, view};
use crate::build::BuildFact;
use crate::context::Context;
use crate::creature::{Happening, News, Owner};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::record::{Damage, Purpose, Record, Records};
use crate::screen;
use crate::text::{self, Key};

const PULSE_TICKS: u64 = 20;

impl Feature for Digs {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.digs = Self {
            excavations: Book::read(records)?,
            diggers: Book::read(records)?,
            treasuries: records.take::<Treasury>()?.into_iter().map(|it| (it.key(), it)).collect(),
            barren: records.take::<Barren>()?.into_iter().map(|it| it.0).collect(),
            curators: records.take::<Curator>()?.into_iter().map(|it| (it.id, it)).collect(),
            ..Self::default()
        };
        Ok(())
    }

    fn content_changed(engine: &mut Engine) {
        let mut camp = Camp::of(engine);
        // The builder and the ledger start after this feature, so its own start is too early.
        for site in camp.sites.iter() {
            camp.resume_vaults(site);
            if camp.digs.alert(site.id) == 0 {
                camp.set_traps(site, false);
            }
        }
        camp.summon_curators();
        camp.cx.act(Action::SetRecipes { recipes: vec![items::key_recipe(camp.cx)] });
        everyone(camp.cx).into_iter().for_each(|player| _ = camp.relabel_coins(player));
        log_faults(camp.cx, selfcheck::faults(camp.cx, camp.sites));
    }

    fn event(engine: &mut Engine, event: &Event) {
        let mut camp = Camp::of(engine);
        match *event {
            Event::PlayerJoined { player, .. } | Event::PlayerQuit { player } => {
                camp.observe(player)
            }
            Event::Carries { player, .. } => _ = camp.relabel_coins(player),
            Event::BlockBroken { place, ref block, by } => camp.block_broken(by, place, block),
            Event::BlockPlaced { place, ref block, .. } => camp.block_placed(place, block),
            Event::Probed { task, ref fills } => _ = camp.sounded(task, fills),
            _ => {}
        }
    }

    fn moved(engine: &mut Engine, player: PlayerId, _: PlayerState) {
        Camp::of(engine).observe(player);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        let mut camp = Camp::of(engine);
        if let Some(news) = fact.get::<News>() {
            match (news.owner, &news.what) {
                (Owner::Curator(id), Happening::Killed { .. }) => camp.curator_killed(id),
                _ => _ = camp.creature_news(news),
            }
        } else if let Some(BuildFact::SiteBuilt { site }) = fact.get()
            && let Some(site) = camp.sites.get(*site)
        {
            log_faults(camp.cx, selfcheck::faults_of_site(camp.cx, site));
            everyone(camp.cx).into_iter().for_each(|player| camp.observe(player));
        } else if let Some((player, toll)) = camp.paid(fact) {
            camp.toll_paid(player, &toll);
        } else if let Some((player, sale)) = camp.paid(fact) {
            camp.sold(player, &sale);
        } else if let Some((player, binding)) = camp.paid(fact) {
            camp.map_bound(player, &binding);
        } else if let Some((player, order)) = camp.paid(fact) {
            camp.deliver(player, &order);
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        let mut camp = Camp::of(engine);
        match *query {
            Query::Change { world, ref blocks, ref route, ref actor } => {
                camp.may_change((world, blocks), route, actor.as_ref())
            }
            Query::Use { ref actor, ref click } => camp.clicked(actor.player?, click),
            Query::Brush { ref actor, place } => Some(camp.brushed(actor.player?, place)),
            Query::Drops { entity, looting, .. } => {
                camp.drops(entity, looting).map(|items| Verdict::Items { items })
            }
            Query::UseItem { ref actor, ref item, sneaking } if item.mark.is_none() => {
                (sneaking && item.id == "minecraft:brush")
                    .then(|| sense::cast(engine, actor.player?));
                None
            }
            Query::UseItem { ref actor, ref item, .. } => camp.use_item(actor.player?, item),
            Query::UseCreature { ref actor, entity } => {
                let (Owner::Curator(_), _) = camp.ledger.whose(entity)? else { return None };
                screen::open(engine, actor.player?, view::Shelf);
                Some(Verdict::Deny)
            }
            _ => None,
        }
    }

    fn tick(engine: &mut Engine) {
        let mut camp = Camp::of(engine);
        camp.step_vaults();
        let is_pulse = camp.cx.tick.is_multiple_of(PULSE_TICKS);
        camp.fade_alerts(is_pulse);
        if is_pulse {
            camp.attend_visitors();
        }
    }

    fn flush(Engine { cx, digs, .. }: &mut Engine) {
        digs.excavations.flush(cx);
        digs.diggers.flush(cx);
    }

    fn notable_blocks(_: &Engine) -> Vec<String> {
        vec![job::POT.to_owned()]
    }
}

impl Camp<'_> {
    /// A charge of that purpose that was paid. The player is told of one that was not.
    fn paid<P: Purpose>(&mut self, fact: &Fact) -> Option<(PlayerId, P)> {
        let (player, purpose, is_paid) = fact.settled()?;
        if !is_paid && self.cx.server.player(player).is_some() {
            self.tell(player, Key::DigUnpaid, &[]);
        }
        is_paid.then_some((player, purpose))
    }

    fn use_item(&mut self, player: PlayerId, item: &Item) -> Option<Verdict> {
        let (mark, here) = (item.mark.as_ref()?, self.place_of(player)?);
        let special = Special::named(&mark.kind)?;
        let outcome = match special {
            Special::RelicCoin => self.sell(player, item.amount),
            Special::Astrolabe => self.read_astrolabe(player, here),
            Special::RuinMap => self.read_map(player, here, mark),
            Special::WardCharm => self.order_ward(player, (special, 1)),
            Special::DescentCharge => self.order_finds(player, (special, 1)),
            Special::RuinKey | Special::AncientTablet | Special::SigilFragment => {
                self.cx.notify(player, self.cx.text(Key::DigVaultHint, &[]));
                Ok(())
            }
        };
        self.tell_refusal(player, outcome);
        Some(Verdict::Deny)
    }
}

fn everyone(cx: &Context) -> Vec<PlayerId> {
    cx.server.players().map(|(player, _)| player).collect()
}

fn log_faults(cx: &mut Context, faults: Vec<String>) {
    if let Some(first) = faults.first() {
        let line = cx.text(Key::DigSelfcheckLog, &[("count", &faults.len()), ("first", first)]);
        cx.log(LogLevel::Error, text::plain(&line));
    }
}
