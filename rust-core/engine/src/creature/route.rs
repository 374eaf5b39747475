//! What reaches the ledger.

use quarry_protocol::Event;

use super::Ledger;
use crate::build::LandFact;
use crate::engine::{Engine, Feature};
use crate::fact::Fact;

impl Feature for Ledger {
    fn event(Engine { cx, anchors, ledger, .. }: &mut Engine, event: &Event) {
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

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(&LandFact::AnchorRecycled { anchor }) = fact.get() {
            engine.ledger.anchor_recycled(&mut engine.cx, anchor);
        }
    }

    fn tick(engine: &mut Engine) {
        engine.ledger.tick(&mut engine.cx, &engine.anchors, &engine.builder);
    }

    fn flush(engine: &mut Engine) {
        engine.ledger.flush(&mut engine.cx);
    }

    fn stop(engine: &mut Engine) {
        engine.ledger.park_all(&mut engine.cx);
    }
}
