//! Placing, changing and removing a spawner, whether a command, the menu or an import asks.

use quarry_content::{SpawnerConflict, SpawnerRules};
use quarry_protocol::Place;

use super::record::{LastId, is_under_cap};
use super::{Pasture, Spawner, Spawners, words};
use crate::context::Context;
use crate::creature::{Parting, Residents};
use crate::text::Key;

impl Spawners {
    /// `id` is one that no spawner has.
    pub(super) fn place(
        &mut self,
        cx: &mut Context,
        id: u64,
        at: (Place, String),
        rules: SpawnerRules,
    ) {
        let spawner = Spawner::new(id, at.0, at.1, rules);
        self.reach.insert(&spawner);
        self.placed.insert(id, spawner);
        self.changed.insert(id);
        if id > self.last_id {
            self.last_id = id;
            cx.put(&LastId { id });
        }
    }

    /// The error is the line that says why nothing was changed.
    pub(super) fn amend(
        &mut self,
        pasture: &mut Pasture<'_>,
        id: u64,
        change: impl FnOnce(&Context, &mut SpawnerRules) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut rules = self.placed[&id].rules.clone();
        change(pasture.cx, &mut rules)?;
        let key = match rules.conflict() {
            Some(SpawnerConflict::LeashInsideRadius) => Key::SpawnerLeashTooShort,
            Some(SpawnerConflict::ExcludesEverySpot) => Key::SpawnerExcludesAll,
            None => {
                self.set_rules(pasture.residents, id, rules);
                return Ok(());
            }
        };
        Err(pasture.cx.line(key, &[("radius", &rules.radius)]))
    }

    pub(super) fn set_rules(&mut self, residents: &mut Residents, id: u64, rules: SpawnerRules) {
        let Some(spawner) = self.placed.get_mut(&id) else { return };
        self.reach.remove(spawner);
        let visitors = self.awake.get(&id).map_or(0, |vigil| vigil.visitors.len());
        spawner.intact |= residents.count(spawner.owner()) >= spawner.slots(visitors);
        spawner.follow(rules);
        self.reach.insert(spawner);
        shed_surplus(residents, spawner, visitors);
        let empty = spawner.slots(visitors).saturating_sub(residents.count(spawner.owner()));
        spawner.waits.truncate(empty);
        self.start_afresh(id);
    }

    /// Replaces all of its creatures, with no delay. Gives the line to answer with.
    pub(super) fn respawn(&mut self, pasture: &mut Pasture<'_>, id: u64) -> Result<String, String> {
        let spawner = self.placed.get_mut(&id).filter(|it| it.rules.running);
        let spawner =
            spawner.ok_or_else(|| pasture.cx.line(Key::SpawnerIsStopped, &[("id", &id)]))?;
        pasture.residents.evict(pasture.cx, spawner.owner(), Parting::AtOnce);
        (spawner.waits, spawner.intact) = (Vec::new(), true);
        self.start_afresh(id);
        Ok(pasture.cx.line(Key::SpawnerRespawned, &[("id", &id)]))
    }

    /// Gives the line to answer with.
    pub(super) fn remove(&mut self, pasture: &mut Pasture<'_>, id: u64) -> Option<String> {
        let spawner = self.placed.remove(&id)?;
        self.reach.remove(&spawner);
        pasture.residents.dissolve(pasture.cx, spawner.owner());
        self.start_afresh(id);
        Some(
            pasture
                .cx
                .line(Key::SpawnerRemoved, &[("spawner", &words::title(pasture.cx, &spawner))]),
        )
    }

    fn start_afresh(&mut self, id: u64) {
        self.changed.insert(id);
        self.reported.retain(|(spawner, _)| *spawner != id);
        self.awake.entry(id).and_modify(|vigil| vigil.forget_failures());
    }
}

/// Lets go of those that are over the count or their cap, or of a mob that it no longer lists.
pub(super) fn shed_surplus(residents: &mut Residents, spawner: &Spawner, visitors: usize) {
    let mut kept = Vec::new();
    residents.thin(spawner.owner(), |mob| {
        let entry = spawner.rules.mobs.iter().find(|entry| entry.mob == mob);
        let entry =
            entry.filter(|it| kept.len() < spawner.slots(visitors) && is_under_cap(it, &kept));
        kept.extend(entry.map(|it| it.mob.as_str()));
        entry.is_some()
    });
}
