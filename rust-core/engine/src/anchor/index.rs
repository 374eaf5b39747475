//! Anchors by position: a hash grid over the boxes as seen from above.
//!
//! Ruins are small and evenly spread, so a search is one or two reads from memory. An R-tree takes
//! twice the room, and is several times slower to search and to build at the start.

use quarry_protocol::{AnchorId, BlockPos, Bounds, ChunkPos, Place, WorldId};
use rustc_hash::FxHashMap;

use super::Anchor;

/// A cell is 512 blocks wide, which by default holds three ruins at most.
const CELL_BITS: u32 = 9;

type Cell = (i32, i32);

#[derive(Debug, Default)]
pub(super) struct Index {
    grids: Vec<(WorldId, Grid)>,
}

/// A box is in each cell that it touches. A cell's entries are in the order of their ids.
type Grid = FxHashMap<Cell, Box<[Entry]>>;

/// Carries the box, so that a search reads no anchor that it then rejects.
#[derive(Clone, Copy, Debug)]
struct Entry {
    id: AnchorId,
    bounds: Bounds,
}

impl Index {
    pub fn of<'a>(anchors: impl Iterator<Item = &'a Anchor>) -> Self {
        let mut index = Self::default();
        anchors.for_each(|anchor| index.insert(anchor));
        index
    }

    pub fn insert(&mut self, &Anchor { id, world, bounds, .. }: &Anchor) {
        self.edit_cells(world, bounds, |entries| {
            entries.reserve_exact(1);
            entries.insert(entries.partition_point(|it| it.id < id), Entry { id, bounds });
        });
    }

    pub fn remove(&mut self, anchor: &Anchor) {
        self.edit_cells(anchor.world, anchor.bounds, |all| all.retain(|it| it.id != anchor.id));
    }

    /// Of those whose boxes hold the block, the one with the highest id.
    pub fn newest_at(&self, Place { world, pos }: Place) -> Option<AnchorId> {
        let entries = self.grid(world)?.get(&cell(pos))?;
        entries.iter().rev().find(|it| it.bounds.contains(pos)).map(|it| it.id)
    }

    /// As [`Self::search`], but quicker, since a chunk lies in one cell.
    pub fn in_chunk(&self, chunk: ChunkPos) -> Vec<AnchorId> {
        let column = chunk.column();
        let entries = self.grid(chunk.world).and_then(|grid| grid.get(&cell(column.min)));
        let entries = entries.map_or(&[][..], |entries| entries).iter();
        entries.filter(|it| it.bounds.intersection(column).is_some()).map(|it| it.id).collect()
    }

    /// Those whose boxes touch `area`, in the order of their ids.
    pub fn search(&self, world: WorldId, area: Bounds) -> Vec<AnchorId> {
        let mut ids = Vec::new();
        let Some(grid) = self.grid(world) else { return ids };
        let mut take = |entries: &[Entry]| {
            let touching = entries.iter().filter(|it| it.bounds.intersection(area).is_some());
            ids.extend(touching.map(|it| it.id));
        };
        let (low, high) = (cell(area.min), cell(area.max));
        if i64::from(high.0 - low.0 + 1) * i64::from(high.1 - low.1 + 1) > grid.len() as i64 {
            grid.values().for_each(|entries| take(entries));
        } else {
            cells(area).filter_map(|cell| grid.get(&cell)).for_each(|entries| take(entries));
        }
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    fn grid(&self, world: WorldId) -> Option<&Grid> {
        self.grids.iter().find(|(id, _)| *id == world).map(|(_, grid)| grid)
    }

    fn edit_cells(&mut self, world: WorldId, bounds: Bounds, edit: impl Fn(&mut Vec<Entry>)) {
        let known = self.grids.iter().position(|(id, _)| *id == world);
        let nth = known.unwrap_or_else(|| {
            self.grids.push((world, Grid::default()));
            self.grids.len() - 1
        });
        let grid = &mut self.grids[nth].1;
        for cell in cells(bounds) {
            let mut entries = grid.remove(&cell).unwrap_or_default().into_vec();
            edit(&mut entries);
            if !entries.is_empty() {
                grid.insert(cell, entries.into());
            }
        }
    }
}

const fn cell(pos: BlockPos) -> Cell {
    (pos.x >> CELL_BITS, pos.z >> CELL_BITS)
}

fn cells(area: Bounds) -> impl Iterator<Item = Cell> {
    let (low, high) = (cell(area.min), cell(area.max));
    (low.0..=high.0).flat_map(move |x| (low.1..=high.1).map(move |z| (x, z)))
}

#[cfg(test)]
mod tests {
    use quarry_protocol::{AnchorState, Rotation, Timestamp, Uuid};
    use rand::RngExt;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::Land;

    fn some_box(rng: &mut Pcg64, widest: i32) -> (WorldId, Bounds) {
        let mut pos = |range: std::ops::Range<i32>| {
            let [x, z] = [(); 2].map(|()| rng.random_range(range.clone()));
            BlockPos::new(x, rng.random_range(1..30), z)
        };
        let bounds = Bounds::with_size(pos(-1500..1500), pos(1..widest));
        (WorldId(Uuid::from_u128(rng.random_range(0..2))), bounds)
    }

    fn anchor(id: u64, (world, bounds): (WorldId, Bounds)) -> Anchor {
        Anchor {
            id: AnchorId(id),
            template: "any".into(),
            world,
            bounds,
            frame: bounds,
            rotation: Rotation::None,
            state: AnchorState::Dormant,
            stage: 1,
            has_goal: false,
            realm: false,
            has_layout: false,
            grew: false,
            adopted: false,
            claimed: false,
            round: 1,
            placed_at: Timestamp(0),
            cleared_at: None,
            land: Land::Built,
            confirmed: Box::default(),
        }
    }

    #[test]
    fn it_finds_what_a_scan_of_all_finds() {
        let rng = &mut Pcg64::new(1, 1);
        let mut all: Vec<_> = (1..=400).map(|id| anchor(id, some_box(rng, 700))).collect();
        let mut index = Index::of(all.iter().rev());
        all.extract_if(.., |it| it.id.0 % 3 == 0).for_each(|it| index.remove(&it));
        for widest in [2, 600, 20_000].repeat(100) {
            let (world, area) = some_box(rng, widest);
            let touching = |area: Bounds| {
                let here = all.iter().filter(move |it| it.world == world);
                here.filter(move |it| it.bounds.intersection(area).is_some()).map(|it| it.id)
            };
            assert_eq!(index.search(world, area), Vec::from_iter(touching(area)));
            let chunk = area.min.chunk(world);
            assert_eq!(index.in_chunk(chunk), Vec::from_iter(touching(chunk.column())));
            let newest = touching(Bounds::of_block(area.min)).max();
            assert_eq!(index.newest_at(Place { world, pos: area.min }), newest);
        }
    }
}
