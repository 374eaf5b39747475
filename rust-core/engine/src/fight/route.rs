//! What reaches the fights.

use quarry_protocol::{Event, PlayerId, PlayerState};

use super::{Arena, Fights};
use crate::build::LandFact;
use crate::creature::CreatureFact;
use crate::engine::{Engine, Feature};
use crate::fact::Fact;

impl Feature for Fights {
    fn content_changed(engine: &mut Engine) {
        let (fights, mut arena) = parts(engine);
        fights.content_changed(&mut arena);
    }

    fn event(Engine { fights, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::PlayerJoined { player, .. } => fights.player_joined(player),
            Event::PlayerQuit { player } => fights.player_quit(player),
            _ => {}
        }
    }

    fn moved(Engine { cx, fights, .. }: &mut Engine, player: PlayerId, state: PlayerState) {
        fights.player_moved(cx, player, state);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        let (fights, mut arena) = parts(engine);
        match fact.get() {
            Some(LandFact::AnchorBuilt { .. }) => fights.scan_everyone(),
            Some(&LandFact::AnchorRecycled { anchor }) => fights.anchor_recycled(arena.cx, anchor),
            _ => {}
        }
        match fact.get() {
            Some(&CreatureFact::HasNoRoom { anchor }) => fights.stand_down(&mut arena, anchor),
            Some(&CreatureFact::Hurt { anchor, by, damage }) => {
                fights.creature_hurt(arena.cx, &arena.anchors[anchor], by, damage)
            }
            Some(CreatureFact::Killed { anchor, point, mob, killer }) => {
                fights.creature_killed(&mut arena, *anchor, (point, mob), *killer)
            }
            None => {}
        }
    }

    fn tick(engine: &mut Engine) {
        let (fights, mut arena) = parts(engine);
        fights.tick(&mut arena);
    }

    fn flush(engine: &mut Engine) {
        engine.fights.flush(&mut engine.cx);
    }
}

pub(crate) fn parts(engine: &mut Engine) -> (&mut Fights, Arena<'_>) {
    let Engine { cx, anchors, ledger, adoption, fights, .. } = engine;
    (fights, Arena { cx, anchors, ledger, adoption })
}
