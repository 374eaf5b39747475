//! The least of a server that a fight can run on. Only the time inside the runtime is counted.

use std::collections::HashMap;
use std::mem;
use std::time::{Duration, Instant};

use quarry_content::bundled;
use quarry_protocol::*;
use quarry_runtime::Runtime;
use rand::RngExt;
use rand_pcg::Pcg64;
use tempfile::TempDir;

use crate::land::{GROUND_Y, Ruins, WORLD};

const VIEW_BLOCKS: i32 = 8 * 16;
const TICK_MILLIS: u64 = 50;
/// 5 blocks a second.
const TICKS_PER_BLOCK: usize = 4;
/// Longer than a ruin stays awake with nobody near.
const ABSENCE_MILLIS: u64 = 3_600_000;

pub struct Host {
    runtime: Runtime,
    _folder: TempDir,
    ruins: Ruins,
    rng: Pcg64,
    now: Timestamp,
    ticks: usize,
    events: Vec<Event>,
    /// The ruin that each player set out from, and where they are.
    players: Vec<(usize, BlockPos)>,
    viewers: HashMap<ChunkPos, u32>,
    mobs: Vec<Place>,
}

impl Host {
    pub fn start(anchors: usize, players: usize) -> Self {
        let folder = tempfile::tempdir().expect("there is a folder for temporary files");
        let mut rng = Pcg64::new(1, 2);
        let ruins = Ruins::write(folder.path(), anchors, &mut rng);
        let now = Timestamp(1);
        let startup = Startup {
            folder: folder.path().display().to_string(),
            server: "a benchmark".to_owned(),
            now,
            entropy: Uuid::default(),
            loads_chunks_async: true,
            catalog: bundled::catalog(),
        };
        let (runtime, _) = Runtime::start(startup).expect("the database was just written");
        let events = vec![Event::WorldLoaded {
            world: WORLD,
            name: "world".to_owned(),
            environment: Environment::Normal,
            min_y: -64,
            max_y: 319,
        }];
        let (viewers, mobs) = (HashMap::new(), Vec::new());
        let mut host = Self {
            runtime,
            _folder: folder,
            ruins,
            rng,
            now,
            ticks: 0,
            events,
            players: Vec::new(),
            viewers,
            mobs,
        };
        for index in 0..players {
            let ruin = host.rng.random_range(0..anchors);
            let pos = host.ruins.boxes[ruin].centre();
            host.players.push((ruin, pos));
            host.load_around(pos);
            let (player, name, state) = (player(index), format!("player{index}"), state(pos));
            host.events.push(Event::PlayerJoined {
                player,
                name,
                state,
                grant_number: 0,
                from_disk: true,
                bedrock: false,
            });
        }
        host.tick(TICK_MILLIS);
        host
    }

    /// Half of the players pace up and down at a ruin; the others walk east and load chunks.
    pub fn walk(&mut self) -> Duration {
        for index in (self.ticks % TICKS_PER_BLOCK..self.players.len()).step_by(TICKS_PER_BLOCK) {
            let turned =
                index < self.players.len() / 2 && self.ticks / TICKS_PER_BLOCK / 20 % 2 == 1;
            let from = self.players[index].1;
            let to = from.offset(if turned { -1 } else { 1 }, 0, 0);
            if to.chunk(WORLD) != from.chunk(WORLD) {
                self.load_around(to);
                self.unload_around(from);
            }
            self.move_player(index, to);
        }
        let took = self.tick(TICK_MILLIS);
        assert!(self.ticks < 20 || self.mobs.len() >= self.players.len(), "the ruins are fighting");
        took
    }

    /// Some player tries some block of their ruin.
    pub fn try_to_break(&mut self) -> Duration {
        let index = self.rng.random_range(0..self.players.len());
        let mut bounds = self.ruins.boxes[self.players[index].0];
        // The kiln has a pot on its floor that is meant to be broken.
        bounds.min.y += 2;
        let blocks = vec![bounds.pos_at(self.rng.random_range(0..bounds.volume()))];
        let actor = Some(Actor { player: Some(player(index)), permissions: Vec::new() });
        let (verdict, took) =
            self.ask(Query::Change { world: WORLD, blocks, route: Route::Break, actor });
        assert_eq!(verdict, Verdict::DenyBlocks { indices: vec![0] });
        if index == 0 {
            self.tick(TICK_MILLIS);
        }
        took
    }

    /// A tick in which a ruin anywhere on the map wakes, and one that was left falls asleep.
    pub fn change_state(&mut self) -> Duration {
        self.runtime.settle();
        let ruin = self.rng.random_range(0..self.ruins.boxes.len());
        self.move_player(0, self.ruins.boxes[ruin].centre());
        let took = self.tick(ABSENCE_MILLIS);
        let (verdict, _) = self.ask(Query::Anchor { id: AnchorId(ruin as u64 + 1) });
        assert!(
            matches!(verdict, Verdict::Anchor { anchor: Some(it) } if it.state == AnchorState::Active)
        );
        took
    }

    /// The same, with the time that the store's thread then takes.
    pub fn store_state(&mut self) -> Duration {
        let started = Instant::now();
        self.change_state();
        self.runtime.settle();
        started.elapsed()
    }

    fn move_player(&mut self, index: usize, to: BlockPos) {
        self.players[index].1 = to;
        self.events.push(Event::PlayerMoved { player: player(index), state: state(to) });
    }

    fn load_around(&mut self, pos: BlockPos) {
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
            }
        }
    }

    fn unload_around(&mut self, pos: BlockPos) {
        for chunk in view(pos) {
            if self.viewers.entry(chunk).and_modify(|viewers| *viewers -= 1).or_default() == &0 {
                self.viewers.remove(&chunk);
                self.events.push(Event::ChunkUnloaded { chunk });
            }
        }
    }

    fn ask(&mut self, query: Query) -> (Verdict, Duration) {
        match self.call(Request::Ask { now: self.now, events: Vec::new(), query }) {
            (Reply::Verdict { verdict }, took) => (verdict, took),
            (reply, _) => panic!("{reply:?}"),
        }
    }

    fn tick(&mut self, millis: u64) -> Duration {
        (self.now.0, self.ticks) = (self.now.0 + millis, self.ticks + 1);
        let events = mem::take(&mut self.events);
        let (reply, took) = self.call(Request::Tick { now: self.now, events });
        let Reply::Actions { actions } = reply else { panic!("{reply:?}") };
        actions.into_iter().for_each(|action| self.apply(action));
        took
    }

    fn call(&mut self, request: Request) -> (Reply, Duration) {
        let started = Instant::now();
        (self.runtime.call(request), started.elapsed())
    }

    fn apply(&mut self, action: Action) {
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
            Action::Log { level, text } => assert_eq!(level, LogLevel::Info, "{text}"),
            _ => {}
        }
    }
}

fn view(pos: BlockPos) -> impl Iterator<Item = ChunkPos> {
    Bounds::of_block(pos).grown(VIEW_BLOCKS).chunks(WORLD)
}

const fn player(index: usize) -> PlayerId {
    PlayerId(Uuid { high: 0, low: index as u64 })
}

const fn state(pos: BlockPos) -> PlayerState {
    PlayerState { place: Place { world: WORLD, pos }, spectator: false, level: 0 }
}
