//! What the core asks about land before it builds there.

use quarry_protocol::{BlockPos, Bounds, ChunkPos, Event, Fill, Objection, Place, TaskId, WorldId};

use crate::{CLAIM_PLUGIN, Server};

/// The game keeps one biome for each cube of this many blocks.
const BIOME_CELL: usize = 4;

impl Server {
    pub(super) fn probe(&mut self, task: TaskId, world: WorldId, bounds: Bounds) {
        let fill = |pos| {
            let world =
                self.loaded_world(world).filter(|_| self.is_loaded(Place { world, pos }.chunk()));
            let world = world.filter(|world| world.heights.contains(&pos.y));
            world.map_or(Fill::Unknown, |world| world.block(pos).fill())
        };
        self.shim.send(Event::Probed { task, fills: bounds.positions().map(fill).collect() });
    }

    pub(super) fn read_light(&mut self, task: TaskId, world: WorldId, blocks: &[BlockPos]) {
        let places = blocks.iter().map(|&pos| Place { world, pos });
        let levels = places.map(|it| if self.is_loaded(it.chunk()) { self.light(it) } else { 0 });
        self.shim.send(Event::LightRead { task, levels: levels.collect() });
    }

    pub(super) fn read_structures(&mut self, task: TaskId, chunk: ChunkPos) {
        let world = self.loaded_world(chunk.world).filter(|_| self.is_loaded(chunk));
        let structures = world.map(|it| it.terrain.structures(chunk.column())).unwrap_or_default();
        self.shim.send(Event::StructuresRead { task, structures });
    }

    pub(super) fn read_biomes(&mut self, task: TaskId, world: WorldId, x: i32, z: i32) {
        let loaded = self.is_loaded(BlockPos::new(x, 0, z).chunk(world));
        let biomes = self.loaded_world(world).filter(|_| loaded).into_iter().flat_map(|world| {
            let heights = world.heights.clone().step_by(BIOME_CELL);
            heights
                .map(move |y| format!("minecraft:{}", world.terrain.biome(BlockPos::new(x, y, z))))
        });
        self.shim.send(Event::BiomesRead { task, biomes: biomes.collect() });
    }

    pub(super) fn vet(&mut self, task: TaskId, world: WorldId, bounds: Bounds, claims_only: bool) {
        let event = if self.loaded_world(world).is_none() {
            Event::BlockWorkFailed { task, reason: "the world is not loaded".into() }
        } else {
            let of_the_game = (!claims_only).then(|| self.games_objection(world, bounds)).flatten();
            Event::Vetted { task, objection: of_the_game.or_else(|| self.claim_on(world, bounds)) }
        };
        self.shim.send(event);
    }

    fn games_objection(&self, id: WorldId, bounds: Bounds) -> Option<Objection> {
        let world = self.world(id);
        let sides = [bounds.min.x, bounds.max.x, bounds.min.z, bounds.max.z];
        if !sides.iter().all(|side| (-world.border..world.border).contains(side)) {
            return Some(Objection::Border);
        }
        let loaded = bounds.chunks(id).filter(|chunk| self.is_loaded(*chunk));
        let touched = loaded
            .flat_map(|chunk| world.terrain.structures(chunk.column()))
            .find(|it| it.pieces.iter().any(|piece| piece.intersection(bounds).is_some()));
        touched.map(|structure| Objection::Structure { name: structure.key })
    }

    fn claim_on(&self, world: WorldId, bounds: Bounds) -> Option<Objection> {
        let by = CLAIM_PLUGIN.to_string();
        if self.claims_fail {
            return Some(Objection::HookFailed { by, reason: "it threw an exception".into() });
        }
        let mut claims = self.world(world).claims.iter();
        claims.any(|claim| claim.intersection(bounds).is_some()).then_some(Objection::Claim { by })
    }
}
