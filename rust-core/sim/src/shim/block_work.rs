//! Reads, writes and blocking loads, done in order and a budget's worth each tick.

use std::ops::Range;

use quarry_protocol::{
    BlockEntity, Blocks, Bounds, ChunkPos, Event, Occupant, Place, Stamp, TaskId, WorldId,
};

use super::holds::Hold;
use crate::names::NAMES;
use crate::world::BlockEntityData;
use crate::{Block, Server};

/// Done each tick whatever the budget, so that the queue cannot stall.
const FEWEST_CELLS: usize = 8;
/// What asking the claim plugins about one chunk costs.
const CELLS_PER_VETTED_CHUNK: usize = 100;

pub(super) enum Work {
    /// Spends the rest of the tick's budget.
    Load(ChunkPos),
    Cells(Box<Task>),
    Vet {
        task: TaskId,
        world: WorldId,
        bounds: Bounds,
        claims_only: bool,
    },
}

pub(super) struct Task {
    pub id: TaskId,
    pub chunk: ChunkPos,
    blocks: Blocks,
    next_cell: usize,
    job: Job,
}

impl Task {
    pub fn is_write(&self) -> bool {
        matches!(self.job, Job::Write { .. })
    }
}

enum Job {
    Read { capture: bool, seen: Vec<Block> },
    Write { stamp: Stamp, palette: Vec<Option<Block>>, problems: Vec<String> },
}

impl Server {
    pub(super) fn queue_read(&mut self, id: TaskId, world: WorldId, bounds: Bounds, capture: bool) {
        let blocks = Blocks { bounds, palette: vec![], cells: vec![], block_entities: vec![] };
        self.queue(id, world, blocks, Job::Read { capture, seen: Vec::new() });
    }

    pub(super) fn queue_write(&mut self, id: TaskId, world: WorldId, blocks: Blocks, stamp: Stamp) {
        let known =
            |text: &String| Block::parse(text).filter(|it| NAMES.blocks.contains(it.name()));
        let palette: Vec<_> = blocks.palette.iter().map(known).collect();
        let unknown = blocks.palette.iter().zip(&palette).filter(|(_, block)| block.is_none());
        let problems = unknown.map(|(text, _)| format!("{text}: no such block state")).collect();
        self.queue(id, world, blocks, Job::Write { stamp, palette, problems });
    }

    pub(super) fn do_block_work(&mut self) {
        let micros = self.shim.budget_micros.unwrap_or(0) as usize;
        let mut cells = (micros * self.options.cells_per_milli as usize / 1000).max(FEWEST_CELLS);
        while cells > 0 {
            match self.shim.queue.pop_front() {
                None => return,
                Some(Work::Load(chunk)) => {
                    if !self.is_loaded(chunk) {
                        cells = 0;
                        self.cost.blocking_loads += 1;
                    }
                    self.load_chunk(chunk);
                    self.grant_hold(chunk);
                }
                Some(Work::Vet { task, world, bounds, claims_only }) => {
                    self.vet(task, world, bounds, claims_only);
                    cells -= cells.min(bounds.chunks(world).count() * CELLS_PER_VETTED_CHUNK);
                }
                Some(Work::Cells(task)) if !self.can_go_on(&task) => {
                    let reason = "the chunk is not loaded, or not held for a write".into();
                    self.shim.send(Event::BlockWorkFailed { task: task.id, reason });
                }
                Some(Work::Cells(task)) => cells -= self.advance(task, cells),
            }
        }
    }

    fn can_go_on(&self, task: &Task) -> bool {
        match task.job {
            Job::Read { .. } => self.is_loaded(task.chunk),
            Job::Write { .. } => self.shim.holds.get(&task.chunk) == Some(&Hold::Granted),
        }
    }

    fn queue(&mut self, id: TaskId, world: WorldId, blocks: Blocks, job: Job) {
        let chunk = blocks.bounds.min.chunk(world);
        let task = Task { id, chunk, blocks, next_cell: 0, job };
        self.shim.queue.push_back(Work::Cells(Box::new(task)));
    }

    /// Does at most `cells` of the task, and returns how many it did.
    fn advance(&mut self, mut task: Box<Task>, cells: usize) -> usize {
        let volume = task.blocks.bounds.volume();
        let range = task.next_cell..volume.min(task.next_cell + cells);
        let Task { chunk, blocks, job, .. } = &mut *task;
        match job {
            Job::Read { capture, seen } => {
                let with_entities = self.read_cells(*chunk, range.clone(), seen, blocks);
                if *capture {
                    with_entities.into_iter().for_each(|it| self.capture(chunk.world, it, blocks));
                }
            }
            Job::Write { palette, problems, .. } => {
                for cell in range.clone() {
                    let place = Place { world: chunk.world, pos: blocks.bounds.pos_at(cell) };
                    let index = blocks.cells[cell].checked_sub(1);
                    if let Some(block) = index.and_then(|index| palette[index as usize].clone()) {
                        problems.extend(self.write_cell(place, block, blocks.block_entity(cell)));
                    }
                }
            }
        }
        let done =
            if task.is_write() { &mut self.cost.cells_written } else { &mut self.cost.cells_read };
        *done += range.len() as u64;
        task.next_cell = range.end;
        if task.next_cell < volume {
            self.shim.queue.push_front(Work::Cells(task));
        } else {
            self.finish(*task);
        }
        range.len()
    }

    /// Returns the cells that have a block entity.
    fn read_cells(
        &self,
        chunk: ChunkPos,
        cells: Range<usize>,
        seen: &mut Vec<Block>,
        blocks: &mut Blocks,
    ) -> Vec<usize> {
        let (bounds, mut with_entities) = (blocks.bounds, Vec::new());
        self.world(chunk.world).scan(chunk, cells.map(|cell| bounds.pos_at(cell)), |_, block| {
            let known = seen.iter().position(|it| it.is_shared_with(block));
            let known = known.or_else(|| seen.iter().position(|it| it.state() == block.state()));
            if known.is_none() {
                seen.push(block.clone());
                blocks.palette.push(block.state().into());
            }
            with_entities.extend(block.has_block_entity().then_some(blocks.cells.len()));
            blocks.cells.push(known.map_or(seen.len(), |index| index + 1) as u32);
        });
        with_entities
    }

    fn capture(&mut self, world: WorldId, cell: usize, blocks: &mut Blocks) {
        let place = Place { world, pos: blocks.bounds.pos_at(cell) };
        self.close_windows(place);
        let entity = self.world(world).block_entity(place.pos);
        let file = entity.map(|entity| entity.capture(&self.block(place)));
        blocks.block_entities.extend(file.map(|file| BlockEntity { cell: cell as u32, file }));
    }

    /// Returns a problem with the block entity, which is then left empty.
    fn write_cell(&mut self, place: Place, block: Block, file: Option<&[u8]>) -> Option<String> {
        self.close_windows(place);
        let chunk = self.world_mut(place.world).loaded_chunk(place.chunk());
        chunk.replace(place.pos, block.clone());
        match BlockEntityData::load(file?) {
            Ok(entity) => {
                chunk.block_entities.insert(place.pos, entity);
                None
            }
            Err(reason) => Some(format!("the block entity of {block} at {}: {reason}", place.pos)),
        }
    }

    fn finish(&mut self, Task { id: task, chunk, blocks, job, .. }: Task) {
        let event = match job {
            Job::Read { .. } => Event::BlocksRead { task, blocks },
            Job::Write { stamp, problems, .. } => {
                self.set_stamp(chunk, stamp);
                let occupants = self.occupants(chunk.world, blocks.bounds);
                Event::BlocksWritten { task, occupants, problems }
            }
        };
        self.shim.send(event);
    }

    pub(super) fn set_stamp(&mut self, chunk: ChunkPos, stamp: Stamp) {
        self.world_mut(chunk.world).loaded_chunk(chunk).stamps.insert(stamp.owner, stamp.revision);
    }

    fn occupants(&self, world: WorldId, bounds: Bounds) -> Vec<Occupant> {
        let online = self.players.iter().filter(|player| player.online);
        let players = online.map(|player| (player.id.into(), player.state.place, player.body()));
        let mobs = self.mobs.iter().map(|mob| (mob.id, mob.place, mob.body()));
        players
            .chain(mobs)
            .filter(|(_, place, body)| place.world == world && body.intersection(bounds).is_some())
            .map(|(entity, place, _)| Occupant { entity, feet: place.pos })
            .collect()
    }
}
