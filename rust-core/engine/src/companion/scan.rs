//! Reads a box of blocks that may lie in several chunks, and loads none of them.

use std::collections::BTreeMap;

use quarry_protocol::{BlockPos, Blocks, Bounds, Place, PlayerId, TaskId};

use crate::context::Context;
use crate::text::block_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Block(u64),
    /// A look for spawner blocks around something that this player placed.
    Lead(PlayerId),
}

#[derive(Debug, Default)]
pub(super) struct Scans {
    open: BTreeMap<Subject, Scan>,
    tasks: BTreeMap<TaskId, Subject>,
}

#[derive(Debug)]
pub(super) struct Scan {
    pub centre: Place,
    /// Within the world's heights.
    bounds: Bounds,
    pieces: Vec<Blocks>,
    awaited: usize,
}

impl Scans {
    /// In place of one that is under way, which may already be out of date.
    pub fn begin(&mut self, cx: &mut Context, subject: Subject, centre: Place, radius: u32) {
        self.cancel(subject);
        let Some(world) = cx.server.world(centre.world) else { return };
        let mut bounds = Bounds::of_block(centre.pos).grown(radius as i32);
        (bounds.min.y, bounds.max.y) =
            (bounds.min.y.max(world.min_y), bounds.max.y.min(world.max_y));
        let loaded = bounds.chunks(centre.world).filter(|chunk| cx.server.is_loaded(*chunk));
        let pieces: Vec<_> =
            loaded.filter_map(|chunk| bounds.intersection(chunk.column())).collect();
        for piece in &pieces {
            self.tasks.insert(cx.read_blocks(centre.world, *piece), subject);
        }
        if !pieces.is_empty() {
            self.open.insert(
                subject,
                Scan { centre, bounds, pieces: Vec::new(), awaited: pieces.len() },
            );
        }
    }

    pub fn is_open(&self, subject: Subject) -> bool {
        self.open.contains_key(&subject)
    }

    pub fn cancel(&mut self, subject: Subject) {
        if self.open.remove(&subject).is_some() {
            self.tasks.retain(|_, it| *it != subject);
        }
    }

    /// The scan that this finishes. `blocks` is `None` for a read that failed.
    pub fn answered(&mut self, task: TaskId, blocks: Option<&Blocks>) -> Option<(Subject, Scan)> {
        let subject = self.tasks.remove(&task)?;
        let scan = self.open.get_mut(&subject)?;
        scan.pieces.extend(blocks.cloned());
        scan.awaited -= 1;
        (scan.awaited == 0).then(|| self.open.remove_entry(&subject))?
    }
}

impl Scan {
    pub fn block(&self, pos: BlockPos) -> Option<&str> {
        self.pieces.iter().find_map(|it| it.state(it.bounds.index_of(pos)?)).map(block_name)
    }

    /// Each that was read, and its name.
    pub fn all(&self) -> impl Iterator<Item = (BlockPos, &str)> {
        self.bounds.positions().filter_map(|pos| Some((pos, self.block(pos)?)))
    }

    pub fn saw_all(&self, radius: u32) -> bool {
        let cube = Bounds::of_block(self.centre.pos).grown(radius as i32);
        let Some(cube) = cube.intersection(self.bounds) else { return false };
        let seen = self.pieces.iter().filter_map(|piece| piece.bounds.intersection(cube));
        seen.map(Bounds::volume).sum::<usize>() == cube.volume()
    }
}
