//! What reaches the ledger.

use std::collections::BTreeSet;

use quarry_protocol::{ChunkPos, Event};

use super::{Ledger, Residents};
use crate::build::LandFact;
use crate::engine::{ChunkLoad, Engine, Feature};
use crate::fact::Fact;
use crate::record::{Damage, Records};

impl Feature for Ledger {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.ledger.residents = Residents::load(records)?;
        Ok(())
    }

    fn event(Engine { cx, anchors, ledger, .. }: &mut Engine, event: &Event) {
        if ledger.residents.handle(cx, event) {
            return;
        }
        match *event {
            Event::Probed { task, ref fills } => ledger.probed(cx, anchors, task, fills),
            Event::Spawned { ref lease, entity } => ledger.spawned(cx, lease, entity),
            Event::SpawnRefused { ref lease, refusal } => ledger.refused(cx, lease, refusal),
            Event::CreatureAppeared { entity, .. } => ledger.appeared(cx, entity),
            Event::CreatureHurt { entity, by, damage, health } => {
                ledger.hurt(cx, entity, by, damage, health)
            }
            Event::CreatureDied { entity, killer } => ledger.died(cx, entity, killer),
            Event::CreatureLeft { entity, departure } => ledger.left(cx, entity, departure),
            Event::CreatureSeen { entity, place, health, .. } => {
                ledger.seen(cx, anchors, entity, place, health)
            }
            Event::CreatureConverted { entity, into } => ledger.converted(cx, entity, into),
            Event::CreatureSplit { ref lease, ref children } => ledger.split(cx, lease, children),
            Event::CreatureSummoned { entity, ref mob, place } => {
                ledger.summoned(cx, entity, mob, place)
            }
            _ => {}
        }
    }

    fn chunk_loaded(Engine { ledger, .. }: &mut Engine, load: &ChunkLoad<'_>) {
        if let Some(owners) = ledger.awaiting.remove(&load.chunk) {
            ledger.unsettled.extend(owners);
        }
    }

    fn entities_loaded(Engine { cx, ledger, .. }: &mut Engine, chunk: ChunkPos) {
        ledger.residents.entities_loaded(cx, chunk);
    }

    fn chunk_unloaded(engine: &mut Engine, chunk: ChunkPos) {
        engine.ledger.residents.chunk_unloaded(chunk);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(&LandFact::AnchorRecycled { anchor }) = fact.get() {
            engine.ledger.anchor_recycled(&mut engine.cx, anchor);
        }
    }

    fn tick(Engine { cx, anchors, builder, ledger, .. }: &mut Engine) {
        if !ledger.is_closed {
            ledger.muster(cx, anchors, builder);
        }
        ledger.residents.tick(cx);
    }

    fn flush(Engine { cx, ledger, .. }: &mut Engine) {
        ledger.flush_rosters(cx);
        ledger.residents.flush(cx);
    }

    /// Residents stay, and are saved.
    fn stop(Engine { cx, ledger, .. }: &mut Engine) {
        for owner in BTreeSet::from_iter(ledger.troops.keys().copied()) {
            ledger.dismiss(cx, owner);
        }
    }
}
