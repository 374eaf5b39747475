//! Reads a box a few chunks at a time, as block work, and so within the tick's budget.

use std::collections::{BTreeMap, VecDeque};

use quarry_protocol::{Action, BlockPos, Blocks, Bounds, ChunkPos, Event, TaskId, WorldId};

use crate::context::Context;
use crate::text::{self, Key};

/// The chunks that are held at once.
const LANES: usize = 4;
/// How long another job may keep a chunk from it.
const PATIENCE_TICKS: u32 = 60 * 20;
const MOST_SIDE: i32 = 512;
/// A vanilla file spends some 36 bytes on each, in memory too.
const MOST_BLOCKS: usize = 128 * 128 * 128;

#[derive(Debug)]
pub(super) struct Reading {
    world: WorldId,
    pub bounds: Bounds,
    waiting: VecDeque<ChunkPos>,
    /// With the read, once the chunk is held.
    lanes: BTreeMap<ChunkPos, Option<TaskId>>,
    reads: Vec<Blocks>,
    idle_ticks: u32,
    /// The lanes still run out, since a chunk with work queued cannot be let go.
    failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug)]
enum Failure {
    Chunk(ChunkPos),
    /// The server could not copy its block entity.
    Block(BlockPos),
    World,
}

/// The refusal, if the box is more than can be read.
pub(super) fn oversize(cx: &Context, bounds: Bounds) -> Option<String> {
    let size = bounds.size();
    (size.x.max(size.z) > MOST_SIDE || bounds.volume() > MOST_BLOCKS).then(|| {
        let size = text::size(size);
        cx.line(
            Key::CaptureTooLarge,
            &[("size", &size), ("side", &MOST_SIDE), ("blocks", &MOST_BLOCKS)],
        )
    })
}

impl Reading {
    pub fn new(cx: &Context, world: WorldId, bounds: Bounds) -> Result<Self, String> {
        if !cx.server.world(world).is_some_and(|world| world.holds(bounds)) {
            return Err(cx.line(Key::CaptureNoWorld, &[]));
        }
        if let Some(refusal) = oversize(cx, bounds) {
            return Err(refusal);
        }
        let (waiting, lanes) = (bounds.chunks(world).collect(), BTreeMap::new());
        Ok(Self { world, bounds, waiting, lanes, reads: Vec::new(), idle_ticks: 0, failure: None })
    }

    pub fn tick(&mut self, cx: &mut Context) {
        while self.lanes.len() < LANES
            && let Some(chunk) = self.waiting.pop_front()
        {
            if !cx.try_hold(chunk) {
                self.waiting.push_back(chunk);
                self.idle_ticks += u32::from(self.lanes.is_empty());
                if self.idle_ticks > PATIENCE_TICKS {
                    self.fail(Failure::Chunk(chunk));
                }
                return;
            }
            self.lanes.insert(chunk, None);
            self.idle_ticks = 0;
        }
    }

    pub fn hear(&mut self, cx: &mut Context, event: &Event) {
        match *event {
            Event::ChunkHeld { chunk, .. } if self.lanes.get(&chunk) == Some(&None) => {
                let bounds = self.bounds.intersection(chunk.column());
                let bounds = bounds.expect("only the chunks of the box are held");
                let task = cx.new_task();
                cx.act(Action::ReadBlocks { task, world: self.world, bounds, capture: true });
                self.lanes.insert(chunk, Some(task));
            }
            Event::ChunkNotHeld { chunk } if self.lanes.get(&chunk) == Some(&None) => {
                self.lanes.remove(&chunk);
                cx.holds.remove(&chunk);
                self.fail(Failure::Chunk(chunk));
            }
            Event::BlocksRead { task, ref blocks } if self.close_lane(cx, task).is_some() => {
                match blocks.cells.iter().position(|&cell| cell == Blocks::UNTOUCHED) {
                    Some(cell) => self.fail(Failure::Block(blocks.bounds.pos_at(cell))),
                    None => self.reads.push(blocks.clone()),
                }
            }
            Event::BlockWorkFailed { task, .. } => {
                if let Some(chunk) = self.close_lane(cx, task) {
                    self.fail(Failure::Chunk(chunk));
                }
            }
            Event::WorldUnloaded { world } if world == self.world && !self.has_ended() => {
                self.lanes.clear();
                self.failure = None;
                self.fail(Failure::World);
            }
            _ => {}
        }
    }

    pub fn has_ended(&self) -> bool {
        self.waiting.is_empty() && self.lanes.is_empty()
    }

    /// Every block of the box, or the text that says why not.
    pub fn finish(self, cx: &Context) -> Result<Vec<Blocks>, String> {
        match self.failure {
            None => Ok(self.reads),
            Some(Failure::World) => Err(cx.text(Key::CaptureNoWorld, &[])),
            Some(Failure::Block(pos)) => Err(cx.text(Key::CaptureBadBlock, &[("position", &pos)])),
            Some(Failure::Chunk(ChunkPos { x, z, .. })) => {
                Err(cx.text(Key::CaptureBadChunk, &[("x", &(x * 16)), ("z", &(z * 16))]))
            }
        }
    }

    fn close_lane(&mut self, cx: &mut Context, task: TaskId) -> Option<ChunkPos> {
        let (chunk, _) = self.lanes.extract_if(.., |_, read| *read == Some(task)).next()?;
        cx.release(chunk);
        Some(chunk)
    }

    fn fail(&mut self, failure: Failure) {
        self.failure.get_or_insert(failure);
        self.waiting.clear();
    }
}
