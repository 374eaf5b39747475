//! Pieces of architecture that several designs use.

use quarry_protocol::BlockPos;

use super::prelude::*;
use super::shape::span;
use super::{Block, Material};

impl Site {
    /// A hollow box with a paved floor. The corners are those of its shell.
    pub fn room(&mut self, a: BlockPos, b: BlockPos) {
        let shell = span(a, b);
        self.fill(a, b, Cube(Wall));
        self.fill(shell.min, BlockPos { y: shell.min.y, ..shell.max }, Cube(Paving));
        self.paint(shell.grown(-1).positions(), Air);
    }

    /// Opens a way three wide over the frame's origin, with rounded shoulders.
    pub fn archway(&mut self, frame: Frame, height: i32) {
        self.passage(frame.at(-1, 1, 0), frame.at(1, height, 0));
        for right in [-1, 1] {
            self.set(frame.at(right, height, 0), Stairs(Trim, frame.inward(right).opposite(), Top));
        }
        self.set(frame.at(0, height + 1, 0), Carved);
    }

    /// A free-standing arch, five wide.
    pub fn gateway(&mut self, frame: Frame, height: i32) {
        self.fill(frame.at(-2, 0, 0), frame.at(2, height + 1, 0), Cube(Wall));
        self.archway(frame, height);
        self.fill(frame.at(-1, height + 2, 0), frame.at(1, height + 2, 0), Slab(Trim, Bottom));
        for right in [-2, 2] {
            self.set(frame.at(right, height + 1, 0), Stairs(Trim, frame.inward(right), Bottom));
            self.set(frame.at(right, 1, 0), Cube(Trim));
        }
    }

    /// A pitched roof whose ridge runs `length` ahead from over the origin, and whose eaves are
    /// level with it. Its end walls stand one block in from the edge.
    pub fn gable(&mut self, frame: Frame, half_width: i32, length: i32) {
        for pos in between(at(-half_width, 0, 0), at(half_width, 0, length)) {
            let (right, ahead) = (pos.x, pos.z);
            let rise = half_width - right.abs();
            let material = if ahead == 0 || ahead == length { Trim } else { Roof };
            let slope = Stairs(material, frame.inward(right), Bottom);
            self.set(
                frame.at(right, rise, ahead),
                if right == 0 { Slab(Trim, Bottom) } else { slope },
            );
            if rise == 0 {
                continue;
            }
            let under = frame.at(right, rise - 1, ahead);
            if ahead == 1 || ahead == length - 1 {
                self.fill(frame.at(right, 0, ahead), under, Cube(Wall));
            } else if right == 0 {
                self.set(under, Cube(material));
            } else {
                self.add(under, Stairs(material, frame.inward(right).opposite(), Top));
            }
        }
    }

    /// A roof of half the pitch, over walls from `back` to `front` that end below the layer `y`.
    pub fn low_roof(&mut self, half_width: i32, (back, front): (i32, i32), y: i32) {
        let eaves = half_width + 1;
        for pos in between(at(-eaves, y, back - 1), at(eaves, y, front + 1)) {
            let halves = eaves - pos.x.abs();
            let material = if pos.z < back || pos.z > front || pos.x == 0 { Trim } else { Roof };
            let tile = pos.offset(0, halves / 2, 0);
            if (pos.z == back || pos.z == front) && halves > 0 {
                self.fill(pos, tile, Cube(Wall));
            } else if halves > 1 && halves % 2 == 0 {
                self.set(tile.offset(0, -1, 0), Slab(material, Top));
            }
            self.set(tile, if halves % 2 == 0 { Slab(material, Bottom) } else { Cube(material) });
        }
    }

    /// A ring of steps that rise towards the middle.
    pub fn skirt(&mut self, ring: impl Iterator<Item = BlockPos>, material: Material) {
        for pos in ring {
            self.set(pos, Stairs(material, Side::inward(pos), Bottom));
        }
    }

    /// A ring of brackets that lean on what is inside it.
    pub fn corbels(&mut self, ring: impl Iterator<Item = BlockPos>) {
        for pos in ring {
            self.set(pos, Stairs(Trim, Side::inward(pos), Top));
        }
    }

    pub fn column(&mut self, floor: BlockPos, height: i32, shaft: Block) {
        self.fill(floor.offset(0, 1, 0), floor.offset(0, height, 0), shaft);
        self.set(floor.offset(0, 1, 0), Cube(Trim));
        self.set(floor.offset(0, height, 0), Carved);
    }

    pub fn lamp_post(&mut self, floor: BlockPos) {
        self.stack(floor, &[Cube(Rough), Carved, Post(Wall), Lantern]);
    }

    /// A leaning trunk with a flat crown.
    pub fn tree(&mut self, floor: BlockPos) {
        let (height, lean) = (self.dice.roll(3..=4), self.dice.pick(&Side::ALL));
        let top = floor + lean.at(0, height + 2, 1);
        self.fill(floor.offset(0, 1, 0), floor.offset(0, height, 0), Log(Axis::Y));
        self.fill(top.offset(0, -2, 0), top, Log(Axis::Y));
        for (up, radius) in [(-1, 2), (0, 3), (1, 2), (2, 1)] {
            for pos in Plan::Round.disc(radius, up) {
                if Plan::Round.covers(radius - 1, pos) || self.dice.percent(60) {
                    self.add(top + pos, Leaves);
                }
            }
        }
    }
}
