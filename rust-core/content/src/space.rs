//! Where a body fits in a structure, and where it can get to.

use std::iter;

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::{BlockState, Structure};

/// A cell that keeps the terrain may be anything, so it gets the benefit of the doubt.
pub(crate) struct Space<'a> {
    pub structure: &'a Structure,
    /// For each state of the palette.
    is_in_the_way: Vec<bool>,
    is_wall: Vec<bool>,
    /// The boxes whose blocks can change in play.
    pub changing: Vec<Bounds>,
}

impl<'a> Space<'a> {
    pub fn new(structure: &'a Structure) -> Self {
        let each = |test: fn(&BlockState) -> bool| structure.palette().iter().map(test).collect();
        let (is_in_the_way, is_wall) = (each(BlockState::is_in_the_way), each(BlockState::is_wall));
        Self { structure, is_in_the_way, is_wall, changing: Vec::new() }
    }

    fn is(&self, kinds: &[bool], pos: BlockPos) -> bool {
        self.structure.cell(pos).is_some_and(|state| kinds[state])
            && !self.changing.iter().any(|area| area.contains(pos))
    }

    /// The first block that a body of this reach and height would be in.
    pub fn obstacle(&self, feet: BlockPos, (reach, height): (i32, i32)) -> Option<&BlockState> {
        let (min, max) = (feet.offset(-reach, 0, -reach), feet.offset(reach, height - 1, reach));
        let pos = Bounds { min, max }.positions().find(|&pos| self.is(&self.is_in_the_way, pos))?;
        self.structure.state(pos)
    }

    /// Of the blocks within `radius` of `near` that a body of this height can stand on, the nearest.
    pub fn floor_near(&self, near: BlockPos, radius: i32, height: i32) -> Option<BlockPos> {
        let area = Bounds::of_block(near).grown(radius).intersection(self.structure.bounds())?;
        let is_floor = |pos: &BlockPos| {
            self.is(&self.is_wall, *pos)
                && self.obstacle(pos.offset(0, 1, 0), (0, height)).is_none()
        };
        let steps = |pos: &BlockPos| {
            let away = *pos - near;
            away.x.abs() + away.z.abs() + 2 * away.y.abs()
        };
        area.positions().filter(is_floor).min_by_key(steps)
    }

    /// For each of `starts`, whether walls close it off from the outside and from all `entrances`.
    pub fn walled_in(&self, starts: &[BlockPos], entrances: &[BlockPos]) -> Vec<bool> {
        let bounds = self.structure.bounds();
        // For each cell, 0 or one more than the index of the start that came to it first.
        let mut seen_from = vec![0_u32; bounds.volume()];
        let mut closed = Vec::<bool>::new();
        for (&start, number) in iter::zip(starts, 1..) {
            let mut stack = vec![start];
            let is_closed = loop {
                let Some(pos) = stack.pop() else { break !self.is(&self.is_wall, start) };
                let known = bounds.index_of(pos).filter(|_| self.structure.cell(pos).is_some());
                let Some(cell) = known.filter(|_| !entrances.contains(&pos)) else { break false };
                match seen_from[cell] {
                    0 if !self.is(&self.is_wall, pos) => {
                        seen_from[cell] = number;
                        // The last is tried first, and the way out of most ruins is up.
                        stack.extend(pos.neighbours());
                    }
                    other if other != 0 && other != number => break closed[other as usize - 1],
                    _ => {}
                }
            };
            closed.push(is_closed);
        }
        closed
    }
}
