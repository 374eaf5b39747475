//! A fight that is set aside while its ruin is a realm.
//!
//! Its roster is only parked and its stored progress is not touched, so it goes on where it was
//! when the realm fails, however the server stopped.

use std::sync::Arc;

use quarry_content::{Goal, Template};
use quarry_protocol::{AnchorId, AnchorState, Bar};

use super::life::live_template;
use super::{Arena, Fight, FightFact, Fights, Progress};

#[derive(Debug, Default)]
pub(super) struct Interlude {
    pub progress: Progress,
    pub bar: Option<Bar>,
}

impl Fights {
    pub fn is_realm(&self, id: AnchorId) -> bool {
        self.awake.get(&id).is_some_and(|fight| fight.realm.is_some())
    }

    /// The anchor stays awake from now on, with or without players.
    pub fn begin_realm(&mut self, arena: &mut Arena<'_>, id: AnchorId, template: &Arc<Template>) {
        let fight = self.awake.entry(id).or_insert_with(|| Fight::new(Arc::clone(template)));
        fight.realm = Some(Interlude::default());
        self.stir(id);
        arena.ledger.park(arena.cx, id);
        let anchor = arena.anchors.edit(id);
        (anchor.state, anchor.realm) = (AnchorState::Active, true);
        arena.cx.publish(FightFact::Turned);
    }

    pub fn show_realm_bar(&mut self, id: AnchorId, bar: Bar) {
        if let Some(realm) = self.awake.get_mut(&id).and_then(|fight| fight.realm.as_mut()) {
            realm.bar = Some(bar);
            self.touch_bars(id);
        }
    }

    /// It clears the ruin, whatever was left of the ordinary fight.
    pub fn win_realm(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let Some(Interlude { progress, .. }) = self.end_interlude(arena, id) else { return };
        *self.edit(id) = Progress { spawned_at: Some(arena.cx.now), entered: true, ..progress };
        if let Goal::Stages(stages) = &self.awake[&id].template.blueprint.goal {
            arena.anchors.edit(id).stage = stages.last().map_or(1, |stage| stage.number);
        }
        self.clear(arena, id);
    }

    pub fn lose_realm(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        if self.end_interlude(arena, id).is_none() || !arena.anchors[id].stands() {
            return;
        }
        if self.near(id).next().is_none() {
            return self.sleep(arena, id);
        }
        live_template(arena, id).into_iter().for_each(|template| self.hold(id, template));
        self.take_up(arena, id);
    }

    fn end_interlude(&mut self, arena: &mut Arena<'_>, id: AnchorId) -> Option<Interlude> {
        arena.anchors.edit(id).realm = false;
        self.touch_bars(id);
        self.awake.get_mut(&id)?.realm.take()
    }
}
