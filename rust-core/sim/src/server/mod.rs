//! The server itself: what players, mobs, machines and other plugins do, a file for each.
//!
//! A method that names a player, a mob or a world that does not exist panics, since that is a
//! mistake in the caller. Scripts are checked for it before they run.

mod brushing;
mod building;
mod chests;
mod chunks;
mod clock;
mod commands;
mod direction;
mod flaw;
mod hands;
mod items;
mod land;
mod lifecycle;
mod light;
mod machines;
mod mobs;
mod physics;
mod players;
mod plugins;
mod ruins;
mod screens;
mod sky;
mod traces;
mod worlds;

use std::collections::BTreeMap;
use std::time::Duration;
use std::{fmt, thread};

use quarry_protocol::{Action, ChunkPos, Item, Place, PlayerId, Uuid};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub(crate) use brushing::SUSPICIOUS;
pub use clock::TICK;
pub use direction::Direction;
pub use flaw::Flaw;
pub use land::CLAIM_PLUGIN;
pub use mobs::Loss;
pub(crate) use physics::PLATES;
pub use plugins::Fault;
pub use traces::{RanCommand, Shot};
pub use worlds::WorldBackup;

use self::plugins::Plugins;
use self::traces::Traces;
use crate::shim::Shim;
use crate::soak::Audit;
use crate::world::World;
use crate::{Channel, Line, Mob, Options, Player, PluginFolder, without_colours};

/// What the plugin has cost the server's thread so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// Spent inside calls to the core. It is the one figure here that a real clock measures.
    pub core_time: Duration,
    pub blocking_loads: u64,
    pub cells_read: u64,
    pub cells_written: u64,
}

pub struct Server {
    pub options: Options,
    /// Another plugin cancels every spawn.
    pub spawns_refused: bool,
    /// Another plugin cancels every death, as Paper allows.
    pub deaths_cancelled: bool,
    /// Floodgate cannot send a form.
    pub forms_fail: bool,
    /// The claim plugin throws when it is asked.
    pub claims_fail: bool,
    /// Whether each call waits for the core's workers. Without that their results come when they
    /// come, as on a real server, and a run is no longer repeatable.
    pub settles: bool,
    // The runtime in here has to close before its folder is deleted.
    pub(crate) shim: Shim,
    pub folder: PluginFolder,

    pub(crate) rng: Pcg64,
    pub(crate) ticks: u64,
    /// Like `ticks`, but a stride counts for all the ticks that it stands for.
    pub(crate) paced_ticks: u64,
    pub(crate) elapsed: Duration,
    /// How far the wall clock has been set back.
    pub(crate) clock_lag: Duration,
    pub(crate) worlds: Vec<World>,
    /// The chunks on their way in, and the tick at which each is there.
    pub(crate) loading: BTreeMap<ChunkPos, u64>,
    /// Those that a pre-generator keeps loaded.
    pub(crate) pinned: Vec<ChunkPos>,
    /// Something has changed which chunks should be loaded.
    pub(crate) tickets_changed: bool,
    /// The ticks that players have stood in each chunk, and that are not credited yet.
    pub(crate) dwelt: BTreeMap<ChunkPos, u64>,
    pub(crate) players: Vec<Player>,
    /// Those who come back when the server starts.
    pub(crate) rejoining: Vec<PlayerId>,
    /// Living and loaded, the oldest first.
    pub(crate) mobs: Vec<Mob>,
    /// The loaded chunks whose entities are still to come: at which tick, and the mobs among them.
    pub(crate) arriving: BTreeMap<ChunkPos, (u64, Vec<Mob>)>,
    /// Dead slimes, and the tick at which each splits.
    pub(crate) splitting: Vec<(u64, Mob)>,

    /// Blocks that may have lost their support, and the tick at which each is checked.
    pub(crate) unsteady: Vec<(u64, Place)>,
    pub(crate) ground: Vec<(Place, Item)>,
    pub(crate) plugins: Plugins,

    pub(crate) traces: Traces,
    pub(crate) cost: Cost,
    pub(crate) spilled: Vec<Item>,
    pub(crate) journal: Vec<Line>,
    pub(crate) actions: Vec<Action>,
    pub(crate) breaches: Vec<String>,
    /// The checkers of the soak, while they watch.
    pub(crate) audit: Option<Box<Audit>>,
    flaw: Option<Flaw>,
}

impl Server {
    /// Starts a server with one world, `world`, from y -64 to 319.
    pub fn new(folder: PluginFolder, options: Options) -> Self {
        let mut server = Self {
            rng: Pcg64::seed_from_u64(options.seed),
            options,
            spawns_refused: false,
            deaths_cancelled: false,
            forms_fail: false,
            claims_fail: false,
            dwelt: BTreeMap::new(),
            settles: true,
            shim: Shim::default(),
            folder,
            ticks: 0,
            paced_ticks: 0,
            elapsed: Duration::ZERO,
            clock_lag: Duration::ZERO,
            worlds: Vec::new(),
            loading: BTreeMap::new(),
            pinned: Vec::new(),
            tickets_changed: false,
            players: Vec::new(),
            rejoining: Vec::new(),
            mobs: Vec::new(),
            arriving: BTreeMap::new(),
            splitting: Vec::new(),
            unsteady: Vec::new(),
            ground: Vec::new(),
            plugins: Plugins::default(),
            traces: Traces::default(),
            cost: Cost::default(),
            spilled: Vec::new(),
            journal: Vec::new(),
            actions: Vec::new(),
            breaches: Vec::new(),
            audit: None,
            flaw: None,
        };
        server.generate_world("world", server.options.landscape);
        server.start();
        server
    }

    /// Everything that anyone was shown, in order, across restarts.
    pub fn journal(&self) -> &[Line] {
        &self.journal
    }

    /// Empty without [`Options::record_actions`].
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// What has fallen out of broken containers.
    pub fn spilled(&self) -> &[Item] {
        &self.spilled
    }

    /// The ways in which the core has broken its contract since the last call. A server that is
    /// dropped with any left panics, so no test can overlook one.
    pub fn take_breaches(&mut self) -> Vec<String> {
        std::mem::take(&mut self.breaches)
    }

    pub(crate) fn breach(&mut self, what: String) {
        self.breaches.push(format!("at tick {}, {what}", self.ticks));
    }

    pub(crate) fn show(&mut self, to: &str, channel: Channel, text: &str) {
        let text = without_colours(text);
        self.journal.push(Line { time: self.elapsed, to: to.into(), channel, text });
    }

    pub(crate) fn new_uuid(&mut self) -> Uuid {
        Uuid { high: self.rng.next_u64(), low: self.rng.next_u64() }
    }
}

impl Drop for Server {
    #[expect(clippy::print_stderr, reason = "a failed test shows what led up to the failure")]
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The last lines shown on the simulated server, at tick {}:", self.ticks);
            for line in &self.journal[self.journal.len().saturating_sub(25)..] {
                eprintln!("{line}");
            }
            self.breaches.iter().for_each(|breach| eprintln!("Contract broken {breach}"));
        } else {
            assert!(self.breaches.is_empty(), "the core broke its contract: {:#?}", self.breaches);
        }
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut server = f.debug_struct("Server");
        server.field("options", &self.options).field("ticks", &self.ticks).finish_non_exhaustive()
    }
}
