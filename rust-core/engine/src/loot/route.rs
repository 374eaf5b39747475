//! What reaches the loot.

use quarry_content::is_container;
use quarry_protocol::{ChunkPos, Event, Query, Verdict};

use super::debt::Debt;
use super::draw::{Drawn, Reason};
use super::{Chests, Loot, spin, vessel};
use crate::build::LandFact;
use crate::engine::{ChunkLoad, Engine, Feature};
use crate::fact::Fact;
use crate::fight::FightFact;
use crate::record::{Damage, Records};

impl Feature for Loot {
    fn start(Engine { loot, .. }: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        records.take()?.into_iter().for_each(|debt| loot.debts.add(debt));
        records.take()?.into_iter().for_each(|spin| loot.spins.add(spin));
        Ok(())
    }

    fn content_changed(Engine { cx, anchors, loot, .. }: &mut Engine) {
        loot.draws.content_changed();
        loot.debts.content_changed();
        loot.vessels.register.content_changed(cx, anchors);
    }

    fn event(Engine { cx, anchors, fights, loot, .. }: &mut Engine, event: &Event) {
        if let Event::BlockPlaced { place, block, .. } | Event::BlockBroken { place, block, .. } =
            event
            && is_container(block)
        {
            loot.vessels.register.container_changed(cx, anchors, *place);
        }
        match *event {
            Event::BlockPlaced { place, ref block, .. } => {
                loot.block_placed(cx, Chests { anchors, fights }, place, block)
            }
            Event::WorldUnloaded { world } => loot.vessels.stocks.world_unloaded(world),
            Event::Stocked { task, done } => loot.vessels.stocks.stocked(task, done),
            Event::PlayerJoined { player, from_disk, .. } => {
                loot.debts.player_joined(player);
                if from_disk {
                    loot.spins.player_joined(cx, player);
                }
            }
            _ => loot.draws.answered(cx, anchors, event),
        }
    }

    fn chunk_loaded(Engine { anchors, loot, .. }: &mut Engine, load: &ChunkLoad<'_>) {
        loot.vessels.register.came_into_sight(anchors.in_chunk(load.chunk));
        loot.vessels.stocks.chunk_loaded(load.chunk, load.stamps);
    }

    fn chunk_unloaded(engine: &mut Engine, chunk: ChunkPos) {
        engine.loot.vessels.stocks.chunk_unloaded(chunk);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        let Engine { cx, anchors, fights, loot, .. } = engine;
        if let Some(FightFact::AnchorCleared { anchor, fighters }) = fact.get()
            && let Some(template) = fights.template(cx, &anchors[*anchor]).cloned()
        {
            loot.anchor_cleared(cx, (&anchors[*anchor], &template), fighters);
        } else if let Some(&LandFact::AnchorBuilt { anchor, .. }) = fact.get() {
            loot.vessels.register.want(cx, &anchors[anchor]);
        } else if let Some(&LandFact::AnchorRecycled { anchor }) = fact.get() {
            loot.claims.remove(&anchor);
            loot.vessels.anchor_recycled(cx, anchor);
        } else if let Some(debt) = fact.get::<Debt>() {
            loot.debts.add(debt.clone());
        } else if let Some(fetched) = fact.get() {
            loot.vessels.register.fetched(cx, fetched);
            vessel::own_fetched(engine, fetched);
        } else if let Some(drawn) = fact.get() {
            route_drawn(engine, drawn);
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        let Query::Use { actor, click } = query else { return None };
        let player = actor.player.filter(|_| !click.bypasses_block)?;
        let Engine { cx, anchors, fights, loot, .. } = engine;
        let verdict = loot.click_chest(cx, Chests { anchors, fights }, player, click);
        verdict.or_else(|| vessel::click(engine, actor, click))
    }

    fn tick(engine: &mut Engine) {
        let Engine { cx, anchors, loot, .. } = engine;
        loot.vessels.register.tick(cx, anchors);
        loot.debts.tick(cx, anchors, &mut loot.draws);
        spin::tick(engine);
    }
}

fn route_drawn(engine: &mut Engine, drawn: &Drawn) {
    let Engine { cx, anchors, loot, grants, .. } = engine;
    match &drawn.reason {
        Reason::Chest(opened) => loot.chest_drawn(cx, (anchors, grants), opened, drawn),
        Reason::Debt(id) => loot.debts.drawn(cx, grants, id, drawn),
        Reason::Spin(key) => spin::drawn(engine, key, drawn),
        Reason::Own => vessel::own_drawn(engine, drawn),
        Reason::Shared(vessel) => loot.vessels.stocks.drawn(cx, anchors, vessel, drawn),
    }
}
