//! The calls to the core, and what follows when it starts, stops or fails.

use std::mem;
use std::time::Instant;

use quarry_protocol::{Catalog, Event, Query, Reply, Request, Startup, Verdict};
use quarry_runtime::Runtime;

use super::{PluginState, Shim, contract};
use crate::names::NAMES;
use crate::player::Shown;
use crate::{CONSOLE, Channel, Mob, Platform, Server};

impl Server {
    pub fn plugin_state(&self) -> PluginState {
        self.shim.state
    }

    /// Makes the core panic. It is the only fault that does not count as a breach.
    pub fn drill(&mut self) {
        let known = self.breaches.len();
        let reply = self.call(Request::Drill);
        self.breaches.truncate(known);
        if let Some(reply) = reply {
            self.breach(format!("it answered a drill with {reply:?}"));
        }
    }

    pub(crate) fn enable_plugin(&mut self) {
        let startup = Startup {
            folder: self.folder.path().to_string_lossy().into(),
            server: format!("{:?} (simulated)", self.options.platform),
            now: self.now(),
            entropy: self.new_uuid(),
            loads_chunks_async: self.options.platform == Platform::Paper,
            catalog: Catalog { plugins: self.options.plugins.clone(), ..NAMES.catalog.clone() },
        };
        match Runtime::start(startup) {
            Ok((runtime, setup)) => {
                self.keeps(contract::setup(&setup));
                self.shim.core = Some((runtime, setup));
                self.begin();
            }
            Err(error) => self.show(CONSOLE, Channel::Error, &error.to_string()),
        }
    }

    pub(crate) fn disable_plugin(&mut self) {
        // So that the core stores where each is saved.
        for mob in self.mobs.iter().filter(|mob| mob.is_resident()) {
            self.shim.send(mob.sighting());
        }
        // What a rebuilt core has not been told is of no use to it now.
        let events = mem::take(&mut self.shim.pending);
        if matches!(self.shim.state, PluginState::Running | PluginState::Rebuilt) {
            self.call_for_actions(Request::Stop { now: self.now(), events });
        }
        self.clean_up();
        self.shim = Shim::default();
    }

    pub(crate) fn tick_plugin(&mut self) {
        if self.shim.state == PluginState::Rebuilt {
            self.begin();
        }
        if self.shim.state != PluginState::Running {
            return;
        }
        self.poll();
        let events = mem::take(&mut self.shim.pending);
        if self.call_for_actions(Request::Tick { now: self.now(), events }) {
            self.do_block_work();
        }
        self.shim.lost_worlds.clear();
    }

    /// Puts a query to the core as the shim does. `None` when there is no core to answer.
    pub fn ask(&mut self, query: Query) -> Option<Verdict> {
        if self.shim.state != PluginState::Running {
            return None;
        }
        self.report_asker(&query);
        let events = mem::take(&mut self.shim.pending);
        match self.call(Request::Ask { now: self.now(), events, query: query.clone() })? {
            Reply::Verdict { verdict } => {
                self.keeps(contract::verdict(&query, &verdict)).then_some(verdict)
            }
            reply => {
                self.breach(format!("it answered {query:?} with {reply:?}"));
                None
            }
        }
    }

    /// Whether the core answered with actions, which are then applied.
    fn call_for_actions(&mut self, request: Request) -> bool {
        match self.call(request) {
            Some(Reply::Actions { actions }) => {
                actions.into_iter().for_each(|action| self.apply(action));
                return true;
            }
            Some(reply) => self.breach(format!("it answered a tick with {reply:?}")),
            None => {}
        }
        false
    }

    /// `None` when the core failed.
    fn call(&mut self, request: Request) -> Option<Reply> {
        let (runtime, _) =
            self.shim.core.as_mut().filter(|_| self.shim.state != PluginState::Down)?;
        let start = Instant::now();
        let reply = runtime.call(request);
        self.cost.core_time += start.elapsed();
        if self.settles {
            runtime.settle();
        }
        let (state, message) = match reply {
            Reply::Rebuilt { message } => (PluginState::Rebuilt, message),
            Reply::Down { message } => (PluginState::Down, message),
            reply => return Some(reply),
        };
        self.shim.state = state;
        self.shim.pending.clear();
        self.show(CONSOLE, Channel::Error, &message);
        self.breach(format!("it failed: {message}"));
        if state == PluginState::Down {
            self.clean_up();
        }
        None
    }

    /// Tells a new core of what exists already.
    fn begin(&mut self) {
        self.clean_up();
        self.shim.boxes.clear();
        self.shim.unintroduced.clear();
        self.shim.state = PluginState::Running;
        self.shim.polled_at = self.paced_ticks;
        let worlds = self.worlds.iter().filter(|world| world.loaded).map(|world| world.id);
        worlds.collect::<Vec<_>>().into_iter().for_each(|world| self.report_world(world));
        for chunk in self.loaded_chunks() {
            self.report_load(chunk, false);
            let here = self.mobs.iter().filter(|mob| mob.place.chunk() == chunk);
            if self.arriving.contains_key(&chunk) {
                self.shim.unintroduced.extend(here.map(|mob| mob.id));
            } else {
                here.filter_map(Mob::appearance).for_each(|event| self.shim.send(event));
                self.shim.send(Event::EntitiesLoaded { chunk });
            }
        }
        for player in self.players.iter().filter(|player| player.online) {
            self.shim.introduce(player, false);
        }
    }

    fn clean_up(&mut self) {
        self.shim.pending.clear();
        self.shim.queue.clear();
        self.shim.holds.clear();
        self.tickets_changed = true;
        self.shim.placeholders.clear();
        self.players.iter_mut().for_each(|player| player.shown = Shown::default());
        self.mobs.retain(|mob| mob.lease.is_none() || mob.is_resident());
    }
}
