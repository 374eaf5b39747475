//! Chunks load for players and for the plugin's holds, and unload when neither wants them.

use std::collections::BTreeSet;

use quarry_protocol::{ChunkPos, Departure, Event};
use rand::RngExt;

use crate::world::SavedChunk;
use crate::{Flaw, Mob, Platform, Server};

impl Server {
    pub fn is_loaded(&self, chunk: ChunkPos) -> bool {
        self.loaded_world(chunk.world).is_some_and(|world| world.memory.contains_key(&chunk))
    }

    /// Loads it at once, as touching one of its blocks does. Unless something keeps it loaded, it
    /// goes on the next tick. Its world loads with it, as one does that a player is sent to.
    pub fn load_chunk(&mut self, at: ChunkPos) {
        if self.is_loaded(at) {
            return;
        }
        self.credit_inhabited_time();
        self.load_world(at.world);
        let world = self.world_mut(at.world);
        let SavedChunk { chunk, mobs } = world.disk.get(&at).cloned().unwrap_or_default();
        world.memory.insert(at, chunk);
        self.loading.remove(&at);
        self.tickets_changed = true;
        self.report_load(at, true);
        match self.options.platform {
            Platform::Paper => self.load_entities(at, mobs),
            Platform::Spigot => {
                self.arriving.insert(at, (self.ticks + self.options.entity_delay_ticks, mobs));
            }
        }
        self.grant_awaited_hold(at);
    }

    /// Writes one loaded chunk, as an autosave does a few at a time.
    pub fn save_chunk(&mut self, at: ChunkPos) {
        self.credit_inhabited_time();
        let mobs = self.mobs.iter().chain(self.arriving.get(&at).into_iter().flat_map(|it| &it.1));
        let mobs = mobs.filter(|mob| mob.persistent && mob.place.chunk() == at).cloned().collect();
        let loses_blocks = self.has_flaw(Flaw::SavesStampsAlone);
        let world = self.world_mut(at.world);
        if let Some(mut chunk) = world.memory.get(&at).cloned() {
            if loses_blocks {
                let stamps = chunk.stamps;
                chunk = world.disk.remove(&at).unwrap_or_default().chunk;
                chunk.stamps = stamps;
            }
            world.disk.insert(at, SavedChunk { chunk, mobs });
        }
    }

    /// The chunk unloads and comes back from the server's memory, as on Paper, and is not written.
    pub fn blink_chunk(&mut self, chunk: ChunkPos) {
        assert!(self.is_loaded(chunk) && !self.held_chunks().contains(&chunk));
        let kept = self.mobs.iter().filter(|mob| mob.persistent && mob.place.chunk() == chunk);
        let kept: Vec<_> = kept.cloned().collect();
        let late = self.arriving.remove(&chunk).map(|(_, mobs)| mobs).unwrap_or_default();
        self.report_unload(chunk);
        self.report_load(chunk, false);
        self.load_entities(chunk, [kept, late].concat());
    }

    pub(crate) fn tick_chunks(&mut self) {
        if self.tickets_changed {
            self.follow_tickets();
        }
        let due = self.loading.iter().filter(|(_, tick)| **tick <= self.ticks);
        for chunk in due.map(|(chunk, _)| *chunk).collect::<Vec<_>>() {
            self.load_chunk(chunk);
        }
        self.tickets_changed = false;
        let now = self.ticks;
        let arrived: Vec<_> = self.arriving.extract_if(.., |_, (tick, _)| *tick <= now).collect();
        for (chunk, (_, mobs)) in arrived {
            // Spigot's event names all the mobs in the chunk, also those that were there before it.
            let here = self.mobs.iter().filter(|mob| mob.place.chunk() == chunk);
            let unheard = here.filter(|mob| self.shim.unintroduced.remove(&mob.id));
            let news: Vec<_> = unheard.filter_map(Mob::appearance).collect();
            news.into_iter().for_each(|event| self.shim.send(event));
            self.load_entities(chunk, mobs);
        }
    }

    /// After a crash two chunks can hold the same mob. The server drops the second to load.
    fn load_entities(&mut self, chunk: ChunkPos, mobs: Vec<Mob>) {
        for mob in mobs {
            if self.mobs.iter().all(|loaded| loaded.id != mob.id) {
                self.add_mob(Mob { hurt_by: None, ..mob });
            }
        }
        self.shim.send(Event::EntitiesLoaded { chunk });
    }

    fn follow_tickets(&mut self) {
        let viewed = self.viewed_chunks();
        let held: BTreeSet<_> = self.held_chunks().into_iter().collect();
        let wanted = |chunk: &ChunkPos| viewed.contains(chunk) || held.contains(chunk);
        self.loading.retain(|chunk, _| wanted(chunk));
        for chunk in self.loaded_chunks().into_iter().filter(|chunk| !wanted(chunk)) {
            self.unload_chunk(chunk);
        }
        for &chunk in viewed.union(&held) {
            if self.is_loaded(chunk) {
                continue;
            }
            let least_ticks = self.options.load_delay_ticks;
            let delay_ticks = if viewed.contains(&chunk) {
                self.options.view_delay_ticks
            } else {
                self.rng.random_range(least_ticks..=least_ticks * 2)
            };
            let due = self.ticks + delay_ticks;
            self.loading.entry(chunk).and_modify(|tick| *tick = due.min(*tick)).or_insert(due);
        }
    }

    fn viewed_chunks(&self) -> BTreeSet<ChunkPos> {
        let reach = self.options.view_chunks;
        let mut viewed: BTreeSet<_> = self.pinned.iter().copied().collect();
        for player in self.players.iter().filter(|player| player.online) {
            let ChunkPos { world, x, z } = player.state.place.chunk();
            for x in x - reach..=x + reach {
                viewed.extend((z - reach..=z + reach).map(|z| ChunkPos { world, x, z }));
            }
        }
        viewed
    }

    pub(crate) fn unload_chunk(&mut self, chunk: ChunkPos) {
        self.save_chunk(chunk);
        self.world_mut(chunk.world).memory.remove(&chunk);
        self.report_unload(chunk);
    }

    pub(crate) fn report_load(&mut self, chunk: ChunkPos, from_disk: bool) {
        self.credit_inhabited_time();
        let loaded = self.world_mut(chunk.world).loaded_chunk(chunk);
        let (stamps, inhabited_ticks) = (loaded.stamp_list(), loaded.inhabited_ticks);
        self.shim.send(Event::ChunkLoaded { chunk, stamps, from_disk, inhabited_ticks });
    }

    fn report_unload(&mut self, chunk: ChunkPos) {
        self.arriving.remove(&chunk);
        let mut events = Vec::new();
        for mob in self.remove_mobs(|place| place.chunk() == chunk) {
            events.extend(mob.is_resident().then(|| mob.sighting()));
            let left = Event::CreatureLeft { entity: mob.id, departure: Departure::Unloaded };
            events.extend(mob.lease.map(|_| left));
        }
        // Paper unloads the entities first. Spigot keeps them apart, and gets to them later.
        let index = if self.options.platform == Platform::Paper { events.len() } else { 0 };
        events.insert(index, Event::ChunkUnloaded { chunk });
        events.into_iter().for_each(|event| self.shim.send(event));
        self.shim.forget_boxes(chunk);
    }
}
