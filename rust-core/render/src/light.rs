//! Sun, shadow, the dark of corners, and the glow of lamps.

use std::collections::VecDeque;

use quarry_protocol::BlockPos;

use crate::ray::{Ray, Vector, step};
use crate::rgb::Rgb;
use crate::scene::Scene;

/// High in the south-west, so that shadows fall where they can be seen.
const TO_SUN: Vector = [-0.37, 1.0, 0.53];
const LONGEST_SHADOW_CELLS: usize = 64;
/// For faces that look east, up and south.
const SKY: [Rgb; 3] = [Rgb([0.60, 0.62, 0.70]), Rgb([0.80, 0.82, 0.90]), Rgb([0.68, 0.70, 0.76])];
const SUN: [Rgb; 3] = [Rgb([0.0; 3]), Rgb([0.40, 0.36, 0.22]), Rgb([0.26, 0.23, 0.14])];
const LAMP: Rgb = Rgb([0.62, 0.40, 0.10]);
const CORNER_SHADE: f32 = 0.62;

pub struct Lighting<'a> {
    scene: &'a Scene,
    /// From 0 to 15 for each cell. Lamps that were cut away still shine.
    lamps: Vec<u8>,
}

impl<'a> Lighting<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let bounds = scene.bounds;
        let mut lamps: Vec<u8> = bounds.positions().map(|pos| scene.uncut_look(pos).glow).collect();
        let mut queue: VecDeque<_> = (0..lamps.len()).filter(|&index| lamps[index] > 0).collect();
        while let Some(index) = queue.pop_front() {
            let (pos, level) = (bounds.pos_at(index), lamps[index] - 1);
            for next in (0..3).flat_map(|axis| [step(pos, axis, -1), step(pos, axis, 1)]) {
                if let Some(index) = bounds.index_of(next)
                    && lamps[index] < level
                    && !scene.uncut_look(next).is_solid
                {
                    lamps[index] = level;
                    queue.push_back(index);
                }
            }
        }
        Self { scene, lamps }
    }

    /// The light on `point` within `cell`, on the face across `axis`.
    pub fn at(&self, cell: BlockPos, mut point: Vector, axis: usize) -> Rgb {
        let mut front = cell;
        point[axis] += 0.01;
        if point[axis] > 1.0 {
            (front, point[axis]) = (step(cell, axis, 1), point[axis] - 1.0);
        }
        let (shut, lamp) = self.surroundings(front, point, axis);
        let to_sun = Ray { origin: point, direction: TO_SUN };
        let is_sunlit = axis != 0 && !to_sun.is_blocked(self.scene, front, LONGEST_SHADOW_CELLS);
        let light = if is_sunlit { SKY[axis] + SUN[axis] } else { SKY[axis] };
        let lamp = lamp.powi(3) * if is_sunlit { 0.5 } else { 1.0 };
        (light + LAMP * lamp) * (1.0 - CORNER_SHADE * shut)
    }

    /// How solid and how lit the four cells nearest to `point` in the face's plane are, from 0 to 1.
    fn surroundings(&self, front: BlockPos, point: Vector, axis: usize) -> (f32, f32) {
        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
        let shares = |axis: usize| {
            let off_centre = point[axis] - 0.5;
            [(0, 1.0 - off_centre.abs()), (off_centre.signum() as i32, off_centre.abs())]
        };
        let (mut shut, mut lamp) = (0.0, 0.0);
        for (along_u, share_u) in shares(u) {
            for (along_v, share_v) in shares(v) {
                let cell = step(step(front, u, along_u), v, along_v);
                if self.scene.look(cell).is_solid {
                    shut += share_u * share_v;
                } else if let Some(index) = self.scene.bounds.index_of(cell) {
                    lamp += share_u * share_v * f32::from(self.lamps[index]) / 15.0;
                }
            }
        }
        (shut, lamp / (1.0 - shut).max(0.01))
    }
}
