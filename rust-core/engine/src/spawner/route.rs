//! What reaches the spawners.

use quarry_protocol::{Event, PlayerId, PlayerState};

use super::{Pasture, Spawners, transfer};
use crate::creature::{News, Owner};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::record::{Damage, Records};

impl Feature for Spawners {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.spawners = Self::load(records)?;
        Ok(())
    }

    fn content_changed(engine: &mut Engine) {
        engine.spawners.transfers.list(&mut engine.cx, None);
    }

    fn event(Engine { cx, spawners, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::PlayerJoined { player, .. } | Event::PlayerQuit { player } => {
                spawners.reach.player_moved(player)
            }
            Event::SkySeen { world, .. } => spawners.clocks.told(cx, world),
            _ => {}
        }
    }

    fn moved(engine: &mut Engine, player: PlayerId, _: PlayerState) {
        engine.spawners.reach.player_moved(player);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        let (spawners, mut pasture) = parts(engine);
        if let Some(News { owner: Owner::Spawner(id), role, what }) = fact.get() {
            spawners.hear(&mut pasture, *id, role, what);
        } else if let Some(done) = fact.get() {
            spawners.transfers.file_done(pasture.cx, done);
        } else if let Some(written) = fact.get() {
            spawners.transfers.written(pasture.cx, written);
        } else if let Some(parsed) = fact.get::<transfer::Parsed>() {
            spawners.import(&mut pasture, parsed);
        }
    }

    fn tick(engine: &mut Engine) {
        let (spawners, mut pasture) = parts(engine);
        spawners.tick(&mut pasture);
        spawners.outlines.tick(pasture.cx, &spawners.placed);
    }

    fn flush(engine: &mut Engine) {
        engine.spawners.flush(&mut engine.cx);
    }
}

pub(super) fn parts(engine: &mut Engine) -> (&mut Spawners, Pasture<'_>) {
    let Engine { cx, ledger, spawners, .. } = engine;
    (spawners, Pasture { cx, residents: &mut ledger.residents })
}
