//! The structure as it is drawn: turned, cut, and with a look for each cell.

use quarry_protocol::{BlockPos, Bounds, Rotation};
use quarry_structure::Structure;

use crate::cut::{Cut, Cutaway};
use crate::look::Look;
use crate::ray::step;

pub struct Scene {
    pub bounds: Bounds,
    /// The first is empty.
    looks: Vec<Look>,
    cells: Vec<u32>,
    cut: Cut,
}

impl Scene {
    pub fn new(structure: &Structure, rotation: Rotation, cutaway: Option<Cutaway>) -> Self {
        let bounds = Bounds::with_size(BlockPos::default(), rotation.turn_size(structure.size()));
        let palette = structure.palette().iter().map(|state| Look::of(&state.rotated(rotation)));
        let cell = |pos| structure.cell(rotation.inverse().turn(pos, bounds.size()));
        let mut scene = Self {
            bounds,
            looks: [Look::default()].into_iter().chain(palette).collect(),
            cells: bounds.positions().map(|pos| cell(pos).map_or(0, |it| it as u32 + 1)).collect(),
            cut: Cut::Nothing,
        };
        scene.cut = cutaway.map_or(Cut::Nothing, |cutaway| cutaway.through(&scene));
        scene
    }

    pub fn look(&self, pos: BlockPos) -> &Look {
        if self.cut.removes(pos) { &self.looks[0] } else { self.uncut_look(pos) }
    }

    pub fn uncut_look(&self, pos: BlockPos) -> &Look {
        &self.looks[self.bounds.index_of(pos).map_or(0, |index| self.cells[index] as usize)]
    }

    /// Whether a solid block was cut away here.
    pub fn is_section(&self, pos: BlockPos) -> bool {
        self.cut.removes(pos) && self.uncut_look(pos).is_solid
    }

    /// The cells that may show, each before any that it can hide.
    pub fn front_to_back(&self) -> impl Iterator<Item = BlockPos> {
        (0..self.cells.len()).rev().map(|index| self.bounds.pos_at(index)).filter(|&pos| {
            !self.look(pos).is_empty() && (0..3).any(|axis| !self.look(step(pos, axis, 1)).is_solid)
        })
    }
}
