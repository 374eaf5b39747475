//! The least of a server that a fight can run on. Only the time inside the runtime is counted.

use std::collections::HashMap;
use std::mem;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use quarry_content::bundled;
use quarry_protocol::*;
use quarry_runtime::Runtime;

use super::land::{GROUND_Y, Ruins, WORLD};

const VIEW_BLOCKS: i32 = 8 * 16;

pub struct Host<'a> {
    pub ruins: &'a Ruins,
    /// For the next tick.
    pub events: Vec<Event>,
    /// Where each mob was spawned.
    pub mobs: Vec<Place>,
    runtime: Runtime,
    now: Timestamp,
    viewers: HashMap<ChunkPos, u32>,
}

impl<'a> Host<'a> {
    /// With the time that the start took.
    pub fn start(ruins: &'a Ruins) -> Result<(Self, Duration)> {
        let startup = startup(ruins);
        let (now, started) = (startup.now, Instant::now());
        let (runtime, _) = Runtime::start(startup)?;
        let took = started.elapsed();
        let events = vec![Event::WorldLoaded {
            world: WORLD,
            name: "world".to_owned(),
            environment: Environment::Normal,
            min_y: -64,
            max_y: 319,
        }];
        Ok((Self { ruins, events, mobs: Vec::new(), runtime, now, viewers: HashMap::new() }, took))
    }

    /// What a runtime that has just started holds on Rust's heap.
    pub fn heap_bytes(ruins: &Ruins) -> Result<i64> {
        let mut started = None;
        let heap = allocation_counter::measure(|| started = Some(Runtime::start(startup(ruins))));
        started.transpose()?;
        Ok(heap.bytes_current)
    }

    /// The workers then catch up, as they do in the rest of a real tick.
    pub fn tick(&mut self, length: Duration) -> Result<Duration> {
        self.now.0 += length.as_millis() as u64;
        let request = Request::Tick { now: self.now, events: mem::take(&mut self.events) };
        let started = Instant::now();
        let (reply, took) = (self.runtime.call(request), started.elapsed());
        let Reply::Actions { actions } = reply else { bail!("a tick was answered by {reply:?}") };
        actions.into_iter().try_for_each(|action| self.apply(action))?;
        self.runtime.settle();
        Ok(took)
    }

    pub fn ask(&mut self, query: Query) -> Result<Verdict> {
        match self.runtime.call(Request::Ask { now: self.now, events: Vec::new(), query }) {
            Reply::Verdict { verdict } => Ok(verdict),
            reply => bail!("a query was answered by {reply:?}"),
        }
    }

    pub fn load_around(&mut self, pos: BlockPos) {
        for chunk in view(pos) {
            let viewers = self.viewers.entry(chunk).or_default();
            *viewers += 1;
            if *viewers == 1 {
                self.events.push(Event::ChunkLoaded {
                    chunk,
                    stamps: self.ruins.stamps(chunk),
                    inhabited_ticks: 1,
                    from_disk: true,
                });
                self.events.push(Event::EntitiesLoaded { chunk });
            }
        }
    }

    pub fn unload_around(&mut self, pos: BlockPos) {
        for chunk in view(pos) {
            if self.viewers.entry(chunk).and_modify(|viewers| *viewers -= 1).or_default() == &0 {
                self.viewers.remove(&chunk);
                self.events.push(Event::ChunkUnloaded { chunk });
            }
        }
    }

    fn apply(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Probe { task, bounds, .. } => {
                let fill = |pos: BlockPos| if pos.y <= GROUND_Y { Fill::Solid } else { Fill::Open };
                self.events
                    .push(Event::Probed { task, fills: bounds.positions().map(fill).collect() });
            }
            Action::Spawn { lease, place, .. } => {
                let entity = EntityId(Uuid { high: 1, low: self.mobs.len() as u64 });
                self.mobs.push(place);
                self.events.push(Event::Spawned { lease, entity });
            }
            Action::Inspect { entities } => {
                let seen = |entity: EntityId| Event::CreatureSeen {
                    entity,
                    place: self.mobs[entity.0.low as usize],
                    health: 1.0,
                    busy: false,
                };
                self.events.extend(entities.into_iter().map(seen));
            }
            Action::Log { level, text } => ensure!(level == LogLevel::Info, "{text}"),
            _ => {}
        }
        Ok(())
    }
}

fn startup(ruins: &Ruins) -> Startup {
    Startup {
        folder: ruins.folder.path().display().to_string(),
        server: "a benchmark".to_owned(),
        now: Timestamp(1),
        entropy: Uuid::default(),
        loads_chunks_async: true,
        catalog: bundled::catalog(),
    }
}

fn view(pos: BlockPos) -> impl Iterator<Item = ChunkPos> {
    Bounds::of_block(pos).grown(VIEW_BLOCKS).chunks(WORLD)
}
