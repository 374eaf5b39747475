//! The server as its events describe it: worlds, loaded chunks and online players.

mod chunks;
mod players;

use std::sync::Arc;

use quarry_protocol::{
    BlockPos, Bounds, Catalog, ChunkPos, Environment, Event, Item, Pack, PlayerId, Sky, Standing,
    Startup, WorldId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use self::chunks::Chunks;
pub(crate) use self::players::Player;
use self::players::Players;
use crate::text;

/// Of a server that keeps up.
pub(crate) const TICK_MILLIS: u64 = 50;

#[derive(Debug)]
pub(crate) struct Server {
    pub version: String,
    pub loads_chunks_async: bool,
    /// As it was at the start.
    pub catalog: Arc<Catalog>,
    plugins: Vec<String>,
    blocks: FxHashSet<String>,
    stack_sizes: FxHashMap<String, u32>,
    /// In the order in which they loaded.
    worlds: Vec<World>,
    chunks: Chunks,
    players: Players,
}

#[derive(Debug)]
pub(crate) struct World {
    pub id: WorldId,
    pub name: String,
    pub environment: Environment,
    pub min_y: i32,
    pub max_y: i32,
    pub sky: Sky,
}

impl World {
    pub const fn holds(&self, bounds: Bounds) -> bool {
        self.min_y <= bounds.min.y && bounds.max.y <= self.max_y
    }
}

impl Server {
    pub fn new(startup: &Startup) -> Self {
        let items = startup.catalog.items.iter();
        Self {
            version: startup.server.clone(),
            loads_chunks_async: startup.loads_chunks_async,
            catalog: Arc::new(startup.catalog.clone()),
            plugins: startup.catalog.plugins.clone(),
            blocks: startup.catalog.blocks.iter().cloned().collect(),
            stack_sizes: items.map(|item| (item.id.clone(), item.stack_size)).collect(),
            worlds: Vec::new(),
            chunks: Chunks::default(),
            players: Players::default(),
        }
    }

    pub fn observe(&mut self, event: &Event) {
        match *event {
            Event::WorldLoaded { world, ref name, environment, min_y, max_y } => {
                self.worlds.retain(|known| known.id != world);
                self.worlds.push(World {
                    id: world,
                    name: name.clone(),
                    environment,
                    min_y,
                    max_y,
                    sky: Sky::default(),
                });
            }
            Event::SkySeen { world, sky } => {
                self.worlds.iter_mut().filter(|it| it.id == world).for_each(|it| it.sky = sky)
            }
            Event::PluginsChanged { ref plugins } => self.plugins.clone_from(plugins),
            Event::WorldUnloaded { world } => {
                self.worlds.retain(|known| known.id != world);
                self.chunks.unload_world(world);
            }
            Event::ChunkLoaded { chunk, inhabited_ticks, .. } => {
                self.chunks.load(chunk, inhabited_ticks)
            }
            Event::ChunkUnloaded { chunk } => self.chunks.unload(chunk),
            Event::PlayerJoined { player, ref name, state, bedrock, .. } => {
                let (name, pack, standing) = (name.clone(), Pack::default(), Standing::default());
                let joined = Player { name, state, bedrock, pack, standing, aim: None };
                self.players.join(player, joined);
            }
            Event::PlayerMoved { player, state } => self.edit(player, |it| it.state = state),
            Event::Carries { player, ref pack } => self.edit(player, |it| it.pack = pack.clone()),
            Event::StandingChanged { player, ref standing } => {
                self.edit(player, |it| it.standing = standing.clone())
            }
            Event::PlayerAims { player, block } => self.edit(player, |it| it.aim = block),
            Event::PlayerQuit { player } => self.players.quit(player),
            _ => {}
        }
    }

    fn edit(&mut self, player: PlayerId, change: impl FnOnce(&mut Player)) {
        self.players.get_mut(player).map(change);
    }

    pub fn has_plugin(&self, name: &str) -> bool {
        self.plugins.iter().any(|plugin| plugin == name)
    }

    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.players.iter()
    }

    pub fn player_named(&self, name: &str) -> Option<PlayerId> {
        self.players().find(|(_, it)| it.name.eq_ignore_ascii_case(name)).map(|(id, _)| id)
    }

    pub fn worlds(&self) -> &[World] {
        &self.worlds
    }

    pub fn world(&self, id: WorldId) -> Option<&World> {
        self.worlds.iter().find(|world| world.id == id)
    }

    /// The UUID stands in for a world that is not loaded.
    pub fn world_name(&self, id: WorldId) -> String {
        self.world(id).map_or_else(|| id.to_string(), |world| world.name.clone())
    }

    pub fn is_loaded(&self, chunk: ChunkPos) -> bool {
        self.chunks.is_loaded(chunk)
    }

    pub fn loaded_chunks(&self) -> usize {
        self.chunks.count()
    }

    pub fn is_all_loaded(&self, world: WorldId, bounds: Bounds) -> bool {
        bounds.chunks(world).all(|chunk| self.is_loaded(chunk))
    }

    pub fn would_block_to_load(&self, chunk: ChunkPos) -> bool {
        !self.loads_chunks_async && !self.is_loaded(chunk)
    }

    pub fn inhabited_ticks(&self, chunk: ChunkPos) -> u64 {
        self.chunks.inhabited_ticks(chunk).unwrap_or(0)
    }

    pub fn everyone_in(&self, world: WorldId) -> impl Iterator<Item = BlockPos> {
        let places = self.players.iter().map(|(_, player)| player.state.place);
        places.filter(move |place| place.world == world).map(|place| place.pos)
    }

    /// Without the spectators.
    pub fn playing_in(&self, world: WorldId) -> impl Iterator<Item = (PlayerId, BlockPos)> {
        let playing = self
            .players
            .iter()
            .filter(move |(_, it)| !it.state.spectator && it.state.place.world == world);
        playing.map(|(id, player)| (id, player.state.place.pos))
    }

    pub fn players_within(&self, world: WorldId, bounds: Bounds) -> Vec<PlayerId> {
        self.playing_in(world).filter(|(_, pos)| bounds.contains(*pos)).map(|(id, _)| id).collect()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(id)
    }

    /// The UUID stands in for a player who is offline.
    pub fn player_name(&self, id: PlayerId) -> String {
        self.player(id).map_or_else(|| id.to_string(), |player| text::plain(&player.name))
    }

    /// A stored state under the name that it has since the server was upgraded.
    pub fn rename_block(&self, state: &mut String) {
        let length = text::block_name(state).len();
        if let Some(name) = renamed(&state[..length], |name| self.blocks.contains(name)) {
            state.replace_range(..length, name);
        }
    }

    /// Likewise for an item that was owed before the upgrade.
    pub fn rename_item(&self, item: &Item) -> Item {
        let id = renamed(&item.id, |name| self.stack_sizes.contains_key(name)).unwrap_or(&item.id);
        Item { id: id.to_owned(), ..item.clone() }
    }

    pub fn stack_size(&self, item: &str) -> u32 {
        self.stack_sizes.get(item).map_or(1, |size| (*size).max(1))
    }
}

fn renamed(name: &str, knows: impl Fn(&str) -> bool) -> Option<&'static str> {
    quarry_structure::other_name(name).filter(|other| !knows(name) && knows(other))
}

#[cfg(test)]
mod tests {
    use quarry_protocol::{Timestamp, Uuid};

    use super::*;

    #[test]
    fn what_was_stored_before_an_upgrade_gets_its_new_name() {
        let server = Server::new(&Startup {
            folder: String::new(),
            server: String::new(),
            now: Timestamp(0),
            entropy: Uuid::default(),
            loads_chunks_async: true,
            catalog: quarry_content::bundled::catalog(),
        });
        for name in ["minecraft:chain", "minecraft:iron_chain"] {
            let mut state = format!("{name}[axis=x]");
            server.rename_block(&mut state);
            assert_eq!(state, "minecraft:iron_chain[axis=x]");
            assert_eq!(
                server.rename_item(&Item::plain(name, 2)),
                Item::plain("minecraft:iron_chain", 2)
            );
        }
    }
}
