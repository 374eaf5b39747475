//! The Curators that admins have placed. Their places are stored, and the creatures never are.

use quarry_protocol::{Npc, Place};
use serde::{Deserialize, Serialize};

use super::Camp;
use crate::creature::{self, Owner, Post, Summons};
use crate::record::Record;
use crate::text::Key;

/// How near an admin stands to the one that they remove, in blocks.
pub(super) const REACH: f64 = 8.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Curator {
    pub id: u64,
    place: Place,
    yaw: f32,
}

impl Record for Curator {
    const KIND: &'static str = "curator";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Camp<'_> {
    /// False if one stands there already.
    pub(super) fn place_curator(&mut self, place: Place, yaw: f32) -> bool {
        if self.digs.curators.values().any(|curator| curator.place == place) {
            return false;
        }
        let id = self.digs.curators.last_key_value().map_or(1, |(last, _)| last + 1);
        let curator = Curator { id, place, yaw };
        self.cx.put(&curator);
        self.digs.curators.insert(id, curator);
        self.summon_curator(curator);
        true
    }

    pub(super) fn remove_curator(&mut self, near: Place) -> Option<()> {
        let distance = |curator: &Curator| curator.place.pos.distance(near.pos);
        let in_reach = self
            .digs
            .curators
            .values()
            .filter(|it| it.place.world == near.world && distance(it) <= REACH);
        let curator = *in_reach.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        self.digs.curators.remove(&curator.id);
        self.cx.forget::<Curator>(curator.key());
        self.ledger.dismiss(self.cx, Owner::Curator(curator.id));
        Some(())
    }

    /// At the start, and after a reload, which may have changed their looks.
    pub(super) fn summon_curators(&mut self) {
        for curator in self.digs.curators.values().copied().collect::<Vec<_>>() {
            self.summon_curator(curator);
        }
    }

    /// `/kill` reaches even what cannot be hurt.
    pub(super) fn curator_killed(&mut self, id: u64) {
        if let Some(&curator) = self.digs.curators.get(&id) {
            self.summon_curator(curator);
        }
    }

    fn summon_curator(&mut self, Curator { id, place, yaw }: Curator) {
        let name = Some(self.cx.text(Key::DigCuratorName, &[]));
        let npc = Npc { yaw, citizens: false, skin: None };
        let spec = creature::npc(&self.cx.content.digs.curator_mob, name, npc);
        let summons =
            Summons { role: "curator".to_owned(), spec, count: 1, post: Post::Exactly(place) };
        self.ledger.dismiss(self.cx, Owner::Curator(id));
        self.ledger.summon(Owner::Curator(id), summons);
    }
}
