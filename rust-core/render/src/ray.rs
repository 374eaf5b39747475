//! Straight lines through the grid.

use quarry_protocol::BlockPos;

use crate::look::Part;
use crate::scene::Scene;

pub type Vector = [f32; 3];

pub fn corner(cell: BlockPos) -> Vector {
    [cell.x as f32, cell.y as f32, cell.z as f32]
}

/// The next cell along `axis`, or the one before.
pub fn step(cell: BlockPos, axis: usize, by: i32) -> BlockPos {
    let along = |wanted| if axis == wanted { by } else { 0 };
    cell.offset(along(0), along(1), along(2))
}

/// Its origin counts from a cell's lowest corner. No part of its direction is zero.
#[derive(Clone, Copy)]
pub struct Ray {
    pub origin: Vector,
    pub direction: Vector,
}

/// Where a ray comes out of a box.
#[derive(Clone, Copy)]
pub struct Exit {
    pub distance: f32,
    pub axis: usize,
}

impl Ray {
    pub fn at(self, distance: f32) -> Vector {
        [0, 1, 2].map(|axis| self.origin[axis] + self.direction[axis] * distance)
    }

    pub fn exit(self, part: &Part) -> Option<Exit> {
        let (mut entry, mut exit) = (f32::MIN, Exit { distance: f32::MAX, axis: 0 });
        for axis in 0..3 {
            let reach = |plane: f32| (plane - self.origin[axis]) / self.direction[axis];
            let (low, high) = (reach(part.min[axis]), reach(part.max[axis]));
            entry = entry.max(low.min(high));
            if low.max(high) < exit.distance {
                exit = Exit { distance: low.max(high), axis };
            }
        }
        // The margin closes the seams that rounding would open between neighbours.
        (entry <= exit.distance + 1e-3).then_some(exit)
    }

    /// Whether it meets something opaque within `cells` of `cell`.
    pub fn is_blocked(mut self, scene: &Scene, mut cell: BlockPos, cells: usize) -> bool {
        for _ in 0..cells {
            let look = scene.look(cell);
            let is_ahead = |part| self.exit(part).is_some_and(|exit| exit.distance > 0.0);
            if look.opacity == 1.0 && look.parts.iter().any(is_ahead) {
                return true;
            }
            let Some(Exit { axis, .. }) = self.exit(&Part::CUBE) else { break };
            let sign = self.direction[axis].signum();
            self.origin[axis] -= sign;
            cell = step(cell, axis, sign as i32);
            if !scene.bounds.contains(cell) {
                break;
            }
        }
        false
    }
}
