//! Worlds that load, unload and are made anew, and looking at their blocks.

use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, Event, Item, Place, Stamp, WorldId};

use crate::world::{Terrain, World};
use crate::{Block, Landscape, Server};

/// The worlds' files as they were on disk.
#[derive(Debug)]
pub struct WorldBackup(Vec<World>);

impl Server {
    /// Makes a flat world and loads it. One that had the name before is unloaded and deleted.
    pub fn create_world(&mut self, name: &str, heights: RangeInclusive<i32>) -> WorldId {
        self.add_world(name, Landscape::Flat, heights)
    }

    /// The same, with that landscape and its usual heights.
    pub fn generate_world(&mut self, name: &str, landscape: Landscape) -> WorldId {
        self.add_world(name, landscape, landscape.heights())
    }

    fn add_world(
        &mut self,
        name: &str,
        landscape: Landscape,
        heights: RangeInclusive<i32>,
    ) -> WorldId {
        let terrain = Terrain::new(landscape, self.options.seed, *heights.start());
        let id = WorldId(self.new_uuid());
        if let Some(old) = self.world_named(name) {
            self.unload_world(old);
            self.worlds.retain(|world| world.id != old);
        }
        self.worlds.push(World::new(id, name, heights, terrain));
        self.load_world(id);
        id
    }

    pub fn load_world(&mut self, id: WorldId) {
        if !std::mem::replace(&mut self.world_mut(id).loaded, true) {
            self.report_world(id);
        }
    }

    /// Saves it. It stays unloaded, through restarts too, until [`Self::load_world`].
    pub fn unload_world(&mut self, id: WorldId) {
        let mut online = self.players.iter().filter(|player| player.online);
        assert!(online.all(|it| it.state.place.world != id), "a world with players cannot unload");
        if !std::mem::replace(&mut self.world_mut(id).loaded, false) {
            return;
        }
        self.credit_inhabited_time();
        for chunk in self.loaded_chunks().into_iter().filter(|chunk| chunk.world == id) {
            self.save_chunk(chunk);
        }
        let world = self.world_mut(id);
        world.memory.clear();
        world.saved_sky = world.sky;
        self.arriving.retain(|chunk, _| chunk.world != id);
        self.loading.retain(|chunk, _| chunk.world != id);
        self.remove_mobs(|place| place.world == id);
        self.shim.send(Event::WorldUnloaded { world: id });
        self.shim.forget_world(id);
    }

    pub fn back_up_worlds(&self) -> WorldBackup {
        WorldBackup(self.worlds.clone())
    }

    /// For a server that is stopped.
    pub fn restore_worlds(&mut self, backup: &WorldBackup) {
        for old in &backup.0 {
            self.world_mut(old.id).disk = old.disk.clone();
        }
    }

    pub fn set_peaceful(&mut self, world: WorldId, peaceful: bool) {
        self.world_mut(world).peaceful = peaceful;
    }

    pub fn main_world(&self) -> WorldId {
        self.worlds[0].id
    }

    /// A block of the main world.
    pub fn at(&self, x: i32, y: i32, z: i32) -> Place {
        Place { world: self.main_world(), pos: BlockPos::new(x, y, z) }
    }

    pub fn world_named(&self, name: &str) -> Option<WorldId> {
        self.worlds.iter().find(|world| world.name == name).map(|world| world.id)
    }

    /// Loads no chunk.
    pub fn block(&self, place: Place) -> Block {
        self.world(place.world).block(place.pos)
    }

    /// Those of a box whose names are in a list, as [`Block::is`] takes it. Loads no chunk.
    pub fn blocks_in(&self, world: WorldId, bounds: Bounds, list: &str) -> Vec<Place> {
        let places = bounds.positions().map(|pos| Place { world, pos });
        places.filter(|place| self.block(*place).is(list)).collect()
    }

    /// What a container holds. Loads no chunk.
    pub fn contents(&self, place: Place) -> &[Item] {
        self.world(place.world).block_entity(place.pos).map_or(&[], |entity| entity.items())
    }

    pub fn stamps(&self, chunk: ChunkPos) -> Vec<Stamp> {
        self.world(chunk.world).chunk(chunk).map(|chunk| chunk.stamp_list()).unwrap_or_default()
    }

    /// Each block of any world that is not as it was generated, loaded or not.
    pub fn changed_blocks(&self) -> Vec<(Place, Block)> {
        let worlds = self.worlds.iter().flat_map(|world| {
            world.changes().map(|(pos, block)| (Place { world: world.id, pos }, block.clone()))
        });
        let mut changed: Vec<_> = worlds.collect();
        changed.sort_by_key(|(place, _)| *place);
        changed
    }

    pub(crate) fn report_world(&mut self, id: WorldId) {
        self.shim.send(self.world(id).loaded_event());
        self.shim.send(Event::SkySeen { world: id, sky: self.sky(id) });
    }

    pub(crate) fn loaded_world(&self, id: WorldId) -> Option<&World> {
        self.worlds.iter().find(|world| world.id == id && world.loaded)
    }

    pub(crate) fn world(&self, id: WorldId) -> &World {
        self.worlds.iter().find(|world| world.id == id).expect("the server has this world")
    }

    pub(crate) fn world_mut(&mut self, id: WorldId) -> &mut World {
        self.worlds.iter_mut().find(|world| world.id == id).expect("the server has this world")
    }
}
