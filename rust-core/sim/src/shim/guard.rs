//! The filter that keeps most block events from the core, and stands in for it while it is down.

use quarry_protocol::{
    BlockPos, ChunkPos, Click, Place, Query, Route, Verdict, WatchedBox, WorldId,
};

use super::{PluginState, Shim};
use crate::{Block, Server};

impl Server {
    /// How many block events the core was asked about since the plugin started.
    pub fn crossings(&self) -> u64 {
        self.shim.crossings
    }

    /// The indices of the blocks that may not change, ascending.
    pub(crate) fn denied(
        &mut self,
        world: WorldId,
        blocks: &[BlockPos],
        route: Route,
        player: Option<&str>,
    ) -> Vec<usize> {
        let places = || blocks.iter().map(|&pos| Place { world, pos });
        places().for_each(|place| self.load_chunk(place.chunk()));
        if !places().any(|place| self.shim.watches(place)) {
            return Vec::new();
        }
        let actor = player.map(|name| self.changer(name));
        self.shim.crossings += 1;
        match self.ask(Query::Change { world, blocks: blocks.to_vec(), route, actor }) {
            Some(Verdict::DenyBlocks { indices }) => indices.iter().map(|&i| i as usize).collect(),
            Some(_) => Vec::new(),
            None => {
                let locked = places().enumerate().filter(|(_, place)| self.shim.was_locked(*place));
                locked.map(|(index, _)| index).collect()
            }
        }
    }

    pub(crate) fn may_use(&mut self, player: &str, click: Click) -> bool {
        let place = click.place;
        if !self.shim.watches(place) {
            return true;
        }
        self.shim.crossings += 1;
        match self.ask(Query::Use { actor: self.actor(player), click }) {
            Some(verdict) => verdict == Verdict::Allow,
            None => !self.shim.was_locked(place),
        }
    }

    pub(super) fn watch(&mut self, chunk: ChunkPos, boxes: Vec<WatchedBox>) {
        if self.is_loaded(chunk) {
            let locked = boxes.iter().filter(|watched| watched.locked);
            self.shim.locked.insert(chunk, locked.map(|watched| watched.bounds).collect());
            self.shim.boxes.insert(chunk, boxes);
        }
    }
}

impl Shim {
    /// Whether the block is in a watched box, or in a chunk that is not classified yet.
    pub fn watches(&self, place: Place) -> bool {
        let boxes = self.boxes.get(&place.chunk());
        boxes.is_none_or(|boxes| boxes.iter().any(|watched| watched.bounds.contains(place.pos)))
    }

    /// Whether the core hears that a player placed or broke this block.
    pub fn reports(&self, place: Place, block: &Block) -> bool {
        self.watches(place) || self.notable.contains(block.name())
    }

    /// A core that is down cannot classify the chunk again, so then its boxes stay.
    pub fn forget_boxes(&mut self, chunk: ChunkPos) {
        if self.state != PluginState::Down {
            self.boxes.remove(&chunk);
            self.locked.remove(&chunk);
        }
    }

    fn was_locked(&self, place: Place) -> bool {
        self.locked.get(&place.chunk()).into_iter().flatten().any(|it| it.contains(place.pos))
    }
}
