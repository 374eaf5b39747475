//! Takes every creature out of the world, and lets none in, while the plugin is uninstalled.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{Action, ChunkPos};

use super::Ledger;
use super::troop::Presence;
use crate::context::Context;

impl Ledger {
    /// Troops keep their recruits, for the day that it opens again. Returns the chunks that
    /// residents are saved in, each of which is removed as it loads.
    pub fn close(&mut self, cx: &mut Context) -> BTreeSet<ChunkPos> {
        self.is_closed = true;
        self.searches.clear();
        self.entities.clear();
        for (owner, troop) in BTreeMap::from_iter(&mut self.troops) {
            troop.entities().for_each(|entity| cx.act(Action::Despawn { entity }));
            troop.extras.clear();
            troop.recruits.values_mut().for_each(|recruit| recruit.presence = Presence::due());
            self.unsettled.insert(*owner);
        }
        self.awaiting.clear();
        self.residents.close(cx)
    }

    pub fn open(&mut self) {
        self.is_closed = false;
        self.residents.open();
    }
}
