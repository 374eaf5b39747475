//! What the core promises its host. On a real server a breach would lag, throw or corrupt.

use quarry_protocol::{
    Action, Blocks, Bounds, ChunkPos, Marker, Query, Setup, Stamp, TaskId, Verdict, WorldId,
};

use super::block_work::{Task, Work};
use super::holds::Hold;
use super::values;
use crate::player::permissions;
use crate::world::World;
use crate::{Platform, Server};

/// A probe is outside the budget, so it has to be small.
const MAX_PROBE_CELLS: usize = 32 * 32 * 32;
/// So are a preview and markers.
const MAX_PREVIEW_CELLS: usize = 4096;
const MAX_MARKERS: usize = 1024;

/// The error says what the core did.
pub(super) type Kept = Result<(), String>;

macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let kept: bool = $condition;
        if !kept {
            return Err(format!($($message)+));
        }
    };
}

pub(super) use require;

impl Server {
    pub(super) fn keeps(&mut self, kept: Kept) -> bool {
        kept.map_err(|what| self.breach(what)).is_ok()
    }

    pub(super) fn check(&self, action: &Action) -> Kept {
        match action {
            Action::HoldChunk { chunk, blocking } => self.check_hold(*chunk, *blocking)?,
            Action::ReleaseChunk { chunk } => self.check_release(*chunk)?,
            Action::ReadBlocks { task, world, bounds, .. } => {
                self.check_work(*task, *world, *bounds)?;
            }
            Action::WriteBlocks { task, world, blocks, stamp } => {
                self.check_work(*task, *world, blocks.bounds)?;
                check_cells(blocks)?;
                let chunk @ ChunkPos { x, z, .. } = blocks.bounds.min.chunk(*world);
                let held = self.shim.holds.get(&chunk) == Some(&Hold::Granted);
                let known = self.steady_world(*world).is_some();
                require!(held || !known, "it wrote in chunk {x} {z}, which it does not hold");
                check_stamp(stamp)?;
            }
            Action::Preview { world, blocks, .. } => {
                let Bounds { min, max } = blocks.bounds;
                let small = is_box(blocks.bounds)
                    && min.chunk(*world) == max.chunk(*world)
                    && blocks.bounds.volume() <= MAX_PREVIEW_CELLS;
                require!(small, "it previewed {min} to {max}, which is no small box in one chunk");
                check_cells(blocks)?;
            }
            Action::ShowMarkers { markers, .. } => {
                require!(markers.len() <= MAX_MARKERS, "it showed {} markers", markers.len());
                let is_whole = |it: &Marker| is_box(it.bounds) && it.color <= 0xff_ff_ff;
                require!(markers.iter().all(is_whole), "it showed a marker with no box or colour");
            }
            Action::Stock { items, stamp, .. } => {
                check_stamp(stamp)?;
                items.iter().try_for_each(|icon| values::item(&icon.item))?;
            }
            Action::Vet { bounds, .. } => {
                require!(is_box(*bounds), "it vetted {bounds:?}, which is not a box");
                require!(self.shim.budget_micros.is_some(), "it vetted before any budget");
            }
            Action::Broadcast { permission, .. } => {
                let declared = permissions::is_declared(permission);
                require!(declared, "it broadcast to {permission}, which plugin.yml lacks");
            }
            Action::Probe { bounds, .. } => {
                let small = is_box(*bounds) && bounds.volume() <= MAX_PROBE_CELLS;
                require!(small, "it probed {bounds:?}, which is not a small box");
            }
            Action::Despawn { entity } => {
                let is_player = self.players.iter().any(|player| player.id.0 == entity.0);
                require!(!is_player, "it tried to despawn a player");
            }
            other => values::check(other)?,
        }
        Ok(())
    }

    fn check_hold(&self, chunk: ChunkPos, blocking: bool) -> Kept {
        let ChunkPos { x, z, .. } = chunk;
        require!(!self.shim.holds.contains_key(&chunk), "it held chunk {x} {z} twice");
        if blocking {
            require!(
                self.options.platform != Platform::Paper,
                "it blocked Paper for chunk {x} {z}"
            );
            require!(self.shim.budget_micros.is_some(), "it queued block work before any budget");
        }
        Ok(())
    }

    fn check_release(&self, chunk: ChunkPos) -> Kept {
        if self.steady_world(chunk.world).is_some() {
            let ChunkPos { x, z, .. } = chunk;
            require!(
                self.shim.holds.contains_key(&chunk),
                "it released chunk {x} {z} with no hold"
            );
            let in_use = self.queued_tasks().any(|task| task.chunk == chunk && task.is_write());
            require!(!in_use, "it released chunk {x} {z} with work queued there");
        }
        Ok(())
    }

    fn check_work(&self, task: TaskId, world: WorldId, bounds: Bounds) -> Kept {
        let chunk = bounds.min.chunk(world);
        require!(self.shim.budget_micros.is_some(), "it queued block work before any budget");
        require!(
            is_box(bounds) && bounds.max.chunk(world) == chunk,
            "{bounds:?} is not in one chunk"
        );
        require!(
            self.queued_tasks().all(|queued| queued.id != task),
            "it used task {task} twice at once"
        );
        if let Some(world) = self.steady_world(world) {
            let inside = [bounds.min.y, bounds.max.y].iter().all(|y| world.heights.contains(y));
            require!(inside, "{bounds:?} is outside the heights of {}", world.name);
        }
        Ok(())
    }

    /// `None` for a world whose holds the core may not know to be gone.
    fn steady_world(&self, world: WorldId) -> Option<&World> {
        self.loaded_world(world).filter(|_| !self.shim.lost_worlds.contains(&world))
    }

    fn queued_tasks(&self) -> impl Iterator<Item = &Task> {
        self.shim.queue.iter().filter_map(|work| match work {
            Work::Load(_) | Work::Vet { .. } => None,
            Work::Cells(task) => Some(&**task),
        })
    }
}

pub(super) fn setup(setup: &Setup) -> Kept {
    require!(is_key(&setup.grant_key), "its grant key {:?} is not a key", setup.grant_key);
    for node in &setup.permissions {
        require!(permissions::is_declared(node), "it asks about {node}, which plugin.yml lacks");
    }
    Ok(())
}

pub(super) fn verdict(query: &Query, verdict: &Verdict) -> Kept {
    let fits = match (query, verdict) {
        (Query::Change { blocks, .. }, Verdict::DenyBlocks { indices }) => {
            indices.is_sorted_by(|a, b| a < b)
                && indices.last().is_some_and(|last| (*last as usize) < blocks.len())
        }
        (Query::Drops { .. }, Verdict::Items { items }) => {
            return items.iter().try_for_each(values::item);
        }
        (
            Query::Use { .. }
            | Query::UseItem { .. }
            | Query::UseCreature { .. }
            | Query::Gesture { .. },
            Verdict::Allow | Verdict::Deny,
        )
        | (Query::Change { .. } | Query::Brush { .. }, Verdict::Allow)
        | (Query::Brush { .. }, Verdict::Find { .. })
        | (Query::Command { .. } | Query::Complete { .. }, Verdict::Lines { .. })
        | (Query::Anchor { .. } | Query::AnchorAt { .. }, Verdict::Anchor { .. })
        | (Query::Sites, Verdict::Sites { .. })
        // Each call has its own answer, which its caller looks at.
        | (Query::Api { .. }, _) => true,
        _ => false,
    };
    require!(fits, "it answered {query:?} with {verdict:?}");
    Ok(())
}

fn check_stamp(stamp: &Stamp) -> Kept {
    require!(is_key(&stamp.owner), "it stamped under the bad key {:?}", stamp.owner);
    require!(i32::try_from(stamp.revision).is_ok(), "{stamp:?} is beyond an integer");
    Ok(())
}

fn check_cells(blocks: &Blocks) -> Kept {
    let (cells, volume) = (blocks.cells.len(), blocks.bounds.volume());
    require!(cells == volume, "it wrote {cells} cells into a box of {volume}");
    let in_palette = blocks.cells.iter().all(|cell| *cell as usize <= blocks.palette.len());
    require!(in_palette, "it wrote a cell that is not in the palette");
    let entities = &blocks.block_entities;
    require!(entities.is_sorted_by(|a, b| a.cell < b.cell), "its block entities are out of order");
    let placed = entities.iter().all(|entity| blocks.state(entity.cell as usize).is_some());
    require!(placed, "it wrote a block entity with no block");
    Ok(())
}

fn is_box(bounds: Bounds) -> bool {
    bounds.contains(bounds.min)
}

/// What Bukkit takes for the path of a `NamespacedKey`.
pub(super) fn is_key(text: &str) -> bool {
    !text.is_empty()
        && text.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '/' | '.' | '_' | '-'))
}
