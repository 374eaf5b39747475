//! The plugin's side of the server: what the Java shim does, step for step.

mod actions;
mod block_work;
mod calls;
mod contract;
mod creatures;
mod grants;
mod guard;
mod holds;
mod hooks;
mod loot;
mod overlays;
mod reports;
mod senses;
mod survey;
#[cfg(test)]
mod tests;
mod values;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use quarry_protocol::{
    Bounds, ChunkPos, CraftingRecipe, EntityId, Event, Placeholder, PlayerId, Setup, WatchedBox,
    WorldId,
};
use quarry_runtime::Runtime;

use crate::Player;
use block_work::Work;
use holds::Hold;
use reports::Reported;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PluginState {
    /// The server is stopped, or the core refused to start.
    #[default]
    Off,
    Running,
    /// The core was rebuilt after a fault, and the next tick tells it of the world again.
    Rebuilt,
    /// The core has failed for good.
    Down,
}

#[derive(Default)]
pub(crate) struct Shim {
    state: PluginState,
    core: Option<(Runtime, Setup)>,
    /// The events since the last call.
    pending: Vec<Event>,
    /// What the core last heard of each player.
    reported: BTreeMap<PlayerId, Reported>,
    /// The mobs that a new core has not heard of, since their chunks' entities were still loading.
    pub unintroduced: BTreeSet<EntityId>,
    /// When the timers that look at skies and standings last ran, in paced ticks.
    polled_at: u64,
    /// A loaded chunk that is missing here is not classified yet.
    boxes: BTreeMap<ChunkPos, Vec<WatchedBox>>,
    /// Outlive a rebuild, until the chunk is classified again.
    locked: BTreeMap<ChunkPos, Vec<Bounds>>,
    holds: BTreeMap<ChunkPos, Hold>,
    /// Those that unloaded since the last tick. The core may have acted on their earlier events.
    lost_worlds: BTreeSet<WorldId>,
    queue: VecDeque<Work>,
    budget_micros: Option<u32>,
    notable: BTreeSet<String>,
    pub recipes: Vec<CraftingRecipe>,
    /// Under `None` are the values for names that a player lacks.
    placeholders: BTreeMap<Option<PlayerId>, Vec<Placeholder>>,
    /// How many `Change` and `Use` queries got past the filter.
    crossings: u64,
}

impl Shim {
    pub fn send(&mut self, event: Event) {
        if self.state == PluginState::Running {
            self.pending.push(event);
        }
    }

    pub fn forget_player(&mut self, player: PlayerId) {
        self.reported.remove(&player);
        self.placeholders.remove(&Some(player));
    }

    /// Queued work in that world fails when its turn comes.
    pub fn forget_world(&mut self, world: WorldId) {
        self.boxes.retain(|chunk, _| chunk.world != world);
        self.locked.retain(|chunk, _| chunk.world != world);
        self.drop_holds(world);
        self.lost_worlds.insert(world);
    }

    /// Whether an event waits for the next call.
    pub fn has_news(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Whether a chunk is being loaded, read or written for the core.
    pub fn has_work(&self) -> bool {
        !self.queue.is_empty() || self.holds.values().any(|hold| *hold != Hold::Granted)
    }

    pub fn permission_nodes(&self) -> &[String] {
        self.core.as_ref().map_or(&[], |(_, setup)| &setup.permissions)
    }

    pub fn change_nodes(&self) -> &[String] {
        self.core.as_ref().map_or(&[], |(_, setup)| &setup.change_permissions)
    }

    fn grant_key(&self) -> &str {
        self.core.as_ref().map_or("", |(_, setup)| &setup.grant_key)
    }

    fn grant_number(&self, player: &Player) -> u64 {
        player.data.numbers.get(self.grant_key()).copied().unwrap_or(0)
    }
}
