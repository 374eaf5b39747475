//! Frees every slot, and fills none, while the plugin is uninstalled.

use std::collections::BTreeSet;
use std::mem;

use quarry_protocol::{Action, ChunkPos};

use super::Residents;
use crate::context::Context;

impl Residents {
    /// Returns the chunks in which they were last seen. A crash can bring back one that is loaded.
    pub(in crate::creature) fn close(&mut self, cx: &mut Context) -> BTreeSet<ChunkPos> {
        self.is_closed = true;
        let residents = self.households.values().flat_map(|it| it.residents.values());
        let chunks = residents.map(|it| it.place.chunk()).collect();
        let owners: BTreeSet<_> =
            self.households.keys().chain(self.scouts.keys()).copied().collect();
        owners.into_iter().for_each(|owner| self.thin(owner, |_| false));
        mem::take(&mut self.orphans)
            .into_keys()
            .for_each(|entity| cx.act(Action::Despawn { entity }));
        chunks
    }

    pub(in crate::creature) const fn open(&mut self) {
        self.is_closed = false;
    }
}
