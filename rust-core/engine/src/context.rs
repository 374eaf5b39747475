//! What every feature may read, and where it puts what it decides.

use std::collections::{BTreeSet, VecDeque};
use std::fmt::Display;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use quarry_content::Content;
use quarry_protocol::{
    Action, Actor, Bounds, ChunkPos, Event, LogLevel, Place, PlayerId, TaskId, Timestamp, WorldId,
};

use crate::fact::{Fact, Told};
use crate::layout::Layouts;
use crate::server::Server;
use crate::text::{self, Key};
use crate::{Change, CommitId, Identity, Output, Work};

/// Between chunk loads that block the server, where it has no other kind.
const BLOCKING_LOAD_GAP_TICKS: u64 = 4;

#[derive(Debug)]
pub(crate) struct Context {
    pub now: Timestamp,
    pub tick: u64,
    pub identity: Identity,
    pub content: Arc<Content>,
    pub server: Server,
    pub layouts: Layouts,
    /// The chunks that some feature holds or has asked for.
    pub holds: BTreeSet<ChunkPos>,
    /// Those whose hold the host has not answered yet, released or not. Another holder would take
    /// that answer for its own.
    unanswered_holds: BTreeSet<ChunkPos>,
    next_blocking_load_tick: u64,
    pub facts: VecDeque<Fact>,
    /// The chunks whose boxes the host is told of at the end of this call.
    unwatched: Vec<ChunkPos>,
    /// This commit and all before it are on disk.
    pub committed: CommitId,
    actions: Vec<Action>,
    changes: Vec<Change>,
    requests: Vec<Work>,
    last_commit: CommitId,
    last_task: TaskId,
}

/// Who hears how something that they asked for went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Console,
    Player(PlayerId),
}

impl From<&Actor> for Audience {
    fn from(actor: &Actor) -> Self {
        actor.player.map_or(Self::Console, Self::Player)
    }
}

/// A wait on the wall clock. Setting the clock back ends it, rather than stretching it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Delay {
    pub from: Timestamp,
    pub length: Duration,
}

impl Delay {
    pub fn is_over(self, now: Timestamp) -> bool {
        now < self.from || now.since(self.from) >= self.length
    }
}

impl Context {
    pub fn new(now: Timestamp, identity: Identity, content: Arc<Content>, server: Server) -> Self {
        Self {
            now,
            tick: 0,
            identity,
            content,
            server,
            layouts: Layouts::default(),
            holds: BTreeSet::new(),
            unanswered_holds: BTreeSet::new(),
            next_blocking_load_tick: 0,
            facts: VecDeque::new(),
            unwatched: Vec::new(),
            committed: CommitId::default(),
            actions: Vec::new(),
            changes: Vec::new(),
            requests: Vec::new(),
            last_commit: CommitId::default(),
            last_task: TaskId::default(),
        }
    }

    pub fn act(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub fn observe(&mut self, event: &Event) {
        self.server.observe(event);
        match *event {
            Event::WorldUnloaded { world } => {
                self.holds.retain(|chunk| chunk.world != world);
                self.unanswered_holds.retain(|chunk| chunk.world != world);
            }
            Event::ChunkHeld { chunk, .. } | Event::ChunkNotHeld { chunk } => {
                self.unanswered_holds.remove(&chunk);
            }
            Event::ChunkLoaded { chunk, .. } => self.unwatched.push(chunk),
            _ => {}
        }
    }

    pub fn publish(&mut self, fact: impl Told) {
        self.facts.push_back(Fact::new(fact));
    }

    /// The boxes of the chunk have changed.
    pub fn rewatch(&mut self, chunk: ChunkPos) {
        if self.server.is_loaded(chunk) {
            self.unwatched.push(chunk);
        }
    }

    /// Those that are still loaded, each once.
    pub fn take_unwatched(&mut self) -> Vec<ChunkPos> {
        let mut chunks = mem::take(&mut self.unwatched);
        chunks.sort();
        chunks.dedup();
        chunks.retain(|chunk| self.server.is_loaded(*chunk));
        self.actions.reserve(chunks.len());
        chunks
    }

    /// Everything saved during one call goes into one commit.
    pub fn save(&mut self, change: Change) {
        self.changes.push(change);
    }

    /// The commit that will hold what is saved now.
    pub fn open_commit(&self) -> CommitId {
        CommitId(self.last_commit.0 + 1)
    }

    pub fn unwritten_commits(&self) -> usize {
        (self.last_commit.0 - self.committed.0) as usize
    }

    /// Carried out after the open commit.
    pub fn request(&mut self, work: Work) {
        self.requests.push(work);
    }

    pub fn new_task(&mut self) -> TaskId {
        self.last_task.0 += 1;
        self.last_task
    }

    /// Asks the host to hold a chunk, loading it if need be. False when that has to wait.
    pub fn try_hold(&mut self, chunk: ChunkPos) -> bool {
        let blocking = self.server.would_block_to_load(chunk);
        let is_early = blocking && self.tick < self.next_blocking_load_tick;
        if is_early || self.unanswered_holds.contains(&chunk) || !self.holds.insert(chunk) {
            return false;
        }
        self.unanswered_holds.insert(chunk);
        if blocking {
            self.next_blocking_load_tick = self.tick + BLOCKING_LOAD_GAP_TICKS;
        }
        self.act(Action::HoldChunk { chunk, blocking });
        true
    }

    /// Does nothing for a chunk whose world has unloaded, which took the hold with it.
    pub fn release(&mut self, chunk: ChunkPos) {
        if self.holds.remove(&chunk) {
            self.act(Action::ReleaseChunk { chunk });
        }
    }

    pub fn vet(&mut self, world: WorldId, bounds: Bounds, claims_only: bool) -> TaskId {
        let task = self.new_task();
        self.act(Action::Vet { task, world, bounds, claims_only });
        task
    }

    /// Without the block entities, which only a snapshot needs.
    pub fn read_blocks(&mut self, world: WorldId, bounds: Bounds) -> TaskId {
        let task = self.new_task();
        self.act(Action::ReadBlocks { task, world, bounds, capture: false });
        task
    }

    pub fn read_biomes(&mut self, Place { world, pos }: Place) -> TaskId {
        let task = self.new_task();
        self.act(Action::ReadBiomes { task, world, x: pos.x, z: pos.z });
        task
    }

    pub fn delay(&self, length: Duration) -> Delay {
        Delay { from: self.now, length }
    }

    pub fn text(&self, key: Key, values: &[(&str, &dyn Display)]) -> String {
        text::message(&self.content, key, values)
    }

    /// A message with the plugin's prefix.
    pub fn line(&self, key: Key, values: &[(&str, &dyn Display)]) -> String {
        self.prefixed(self.text(key, values))
    }

    /// A finished text as a line of chat.
    pub fn prefixed(&self, text: String) -> String {
        if text.is_empty() { text } else { self.text(Key::Prefix, &[]) + &text }
    }

    /// An owner silences a message by emptying it.
    pub fn tell(&mut self, audience: Audience, key: Key, values: &[(&str, &dyn Display)]) {
        let text = if audience == Audience::Console {
            self.text(key, values)
        } else {
            self.line(key, values)
        };
        self.say(audience, text);
    }

    pub fn say(&mut self, audience: Audience, text: String) {
        match audience {
            _ if text.is_empty() => {}
            Audience::Console => self.log(LogLevel::Info, text::plain(&text)),
            Audience::Player(player) => self.act(Action::Chat { player, text }),
        }
    }

    /// For a refusal that a held mouse button repeats, which would flood the chat.
    pub fn notify(&mut self, player: PlayerId, text: String) {
        if !text.is_empty() {
            self.act(Action::ActionBar { player, text });
        }
    }

    pub fn sound(&mut self, player: PlayerId, sound: &str) {
        self.act(Action::Sound { player, sound: sound.to_owned(), pitch: 1.0 });
    }

    pub fn log(&mut self, level: LogLevel, text: String) {
        self.act(Action::Log { level, text });
    }

    pub fn warn(&mut self, text: String) {
        self.log(LogLevel::Warning, text);
    }

    pub fn take_output(&mut self) -> Output {
        let mut work = Vec::new();
        if !self.changes.is_empty() {
            self.last_commit = self.open_commit();
            work.push(Work::Commit { id: self.last_commit, changes: mem::take(&mut self.changes) });
        }
        work.append(&mut self.requests);
        Output { actions: mem::take(&mut self.actions), work }
    }
}
