//! What mechanisms hear from the engine.

use quarry_content::Trigger;
use quarry_protocol::{Event, PlayerId, PlayerState, Query, Verdict};

use super::memory::Memories;
use super::{Mechanisms, Scene};
use crate::Engine;
use crate::build::LandFact;
use crate::engine::Feature;
use crate::fact::Fact;
use crate::fight::{FightFact, Fights};
use crate::record::{Damage, Records};

impl Feature for Mechanisms {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.mechanisms.memories = Memories::new(records.take()?);
        Ok(())
    }

    fn event(engine: &mut Engine, event: &Event) {
        let (mechanisms, scene, _) = &mut parts(engine);
        match *event {
            Event::BlockBroken { place, by, .. } => {
                mechanisms.touched(scene, place, Trigger::BlockBreak(place.pos), by);
            }
            Event::Powered { place } => mechanisms.powered(scene, place),
            _ => {}
        }
    }

    fn moved(engine: &mut Engine, player: PlayerId, state: PlayerState) {
        let (mechanisms, scene, _) = &mut parts(engine);
        mechanisms.moved(scene, player, state.place);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        // Doors must be on their way to opening before the ledger looks for room behind them.
        if fact.get::<FightFact>().is_some() {
            follow(engine);
        }
        let (mechanisms, scene, _) = &mut parts(engine);
        match fact.get() {
            Some(&LandFact::AnchorBuilt { anchor, .. }) => {
                mechanisms.spawn_commands.anchor_built(scene.cx, anchor);
            }
            Some(&LandFact::AnchorRecycled { anchor }) => {
                mechanisms.take_rig(anchor);
                mechanisms.memories.forget(anchor);
            }
            _ => {}
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        if let Query::Use { actor, click } = query
            && let Some(player) = actor.player.filter(|_| click.main_hand)
        {
            let (mechanisms, scene, _) = &mut parts(engine);
            mechanisms.touched(scene, click.place, Trigger::Interact(click.place.pos), player);
        }
        None
    }

    fn tick(engine: &mut Engine) {
        follow(engine);
        let (mechanisms, scene, fights) = &mut parts(engine);
        mechanisms.go_on(scene, false);
        mechanisms.scan(scene, fights);
        mechanisms.spawn_commands.run_due(scene.cx, scene.anchors, false);
    }

    fn flush(engine: &mut Engine) {
        engine.mechanisms.memories.flush(&mut engine.cx);
    }

    fn stop(engine: &mut Engine) {
        let (mechanisms, scene, _) = &mut parts(engine);
        mechanisms.go_on(scene, true);
        mechanisms.spawn_commands.run_due(scene.cx, scene.anchors, true);
    }
}

fn follow(engine: &mut Engine) {
    let mut stirred = engine.fights.take_stirred();
    stirred.append(&mut engine.anchors.take_edited());
    stirred.sort_unstable();
    stirred.dedup();
    let (mechanisms, scene, fights) = &mut parts(engine);
    mechanisms.follow(scene, fights, stirred);
}

fn parts(engine: &mut Engine) -> (&mut Mechanisms, Scene<'_>, &Fights) {
    let Engine { mechanisms, cx, anchors, builder, rescue, ledger, grants, fights, .. } = engine;
    (mechanisms, Scene { cx, anchors, builder, rescue, ledger, grants }, fights)
}
