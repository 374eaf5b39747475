//! A site while it is drawn.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{BlockPos, Bounds, Rotation};

use super::CellSet;
use super::style::Style;
use crate::builder::kit::chance::{Dice, Noise};
use crate::{BlockState, Edit, Side, Structure};

/// A block state with no namespace, or several to choose from with `|` between them.
pub(super) type Paint = &'static str;

/// Along x, y and z in a [`Frame`].
pub(super) type Cell = [i32; 3];

/// How the names end of blocks that are no part of the structure.
const LOOSE: [&str; 11] = [
    "air",
    "water",
    "suspicious_sand",
    "suspicious_gravel",
    "_plate",
    "_pot",
    "cobweb",
    "seagrass",
    "_carpet",
    "candle",
    "azalea",
];

/// A place to draw around, and the side that the drawing's north is on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub origin: BlockPos,
    north: Side,
}

impl Frame {
    pub const fn new(origin: BlockPos) -> Self {
        Self { origin, north: Side::North }
    }

    pub const fn towards(self, north: Side) -> Self {
        Self { north, ..self }
    }

    /// This frame, then each quarter turn of it.
    pub fn all_round(self) -> [Self; 4] {
        [0, 1, 2, 3].map(|quarters| self.towards(self.north.clockwise(quarters)))
    }

    /// Around one of its cells.
    pub fn moved(self, cell: Cell) -> Self {
        Self { origin: self.at(cell), ..self }
    }

    pub fn at(self, [x, y, z]: Cell) -> BlockPos {
        let (x, z) = [(x, z), (-z, x), (-x, -z), (z, -x)][self.north as usize];
        self.origin.offset(x, y, z)
    }

    pub fn state(self, text: &str) -> BlockState {
        let state: BlockState = text.parse().expect("the designs write whole states");
        state.rotated(Rotation::ALL[self.north as usize])
    }
}

pub(super) struct Canvas {
    pub style: &'static Style,
    pub dice: Dice,
    pub noise: Noise,
    bounds: Bounds,
    structure: Structure,
    /// Each state that has been painted, by its index in the structure's palette.
    known: BTreeMap<(Paint, Side), usize>,
    /// Blocks that are there to be dug out.
    pub rubble: BTreeSet<BlockPos>,
}

impl Canvas {
    pub fn new(bounds: Bounds, seed: u64, style: &'static Style) -> Option<Self> {
        Some(Self {
            style,
            dice: Dice::new(seed),
            noise: Noise(seed),
            bounds,
            structure: Structure::new(bounds.size()).ok()?,
            known: BTreeMap::new(),
            rubble: BTreeSet::new(),
        })
    }

    pub fn set(&mut self, frame: Frame, cell: Cell, paint: Paint) {
        let pos = frame.at(cell);
        let choice = (self.noise.speckle(pos) * paint.split('|').count() as f64) as usize;
        let text = paint.split('|').nth(choice).unwrap_or(paint);
        let known = self.known.entry((text, frame.north));
        let index = *known.or_insert_with(|| self.structure.push_state(frame.state(text)));
        self.structure.set_cell(pos - self.bounds.min, index);
    }

    /// Nothing, if `high` is anywhere below `low`.
    pub fn fill(&mut self, frame: Frame, [x, y, z]: Cell, high: Cell, paint: Paint) {
        let (min, max) = (BlockPos::new(x, y, z), BlockPos::new(high[0], high[1], high[2]));
        for BlockPos { x, y, z } in (Bounds { min, max }).positions() {
            self.set(frame, [x, y, z], paint);
        }
    }

    pub fn put(&mut self, pos: BlockPos, paint: Paint) {
        self.set(Frame::new(pos), [0; 3], paint);
    }

    pub fn put_state(&mut self, pos: BlockPos, state: &BlockState, data: Option<Vec<u8>>) {
        self.structure.set(pos - self.bounds.min, state);
        if let Some(file) = data {
            self.structure.set_block_entity(pos - self.bounds.min, file);
        }
    }

    /// `None` where the terrain stays.
    pub fn get(&self, pos: BlockPos) -> Option<&BlockState> {
        self.structure.state(pos - self.bounds.min)
    }

    pub fn is_air(&self, pos: BlockPos) -> bool {
        self.get(pos).is_some_and(BlockState::is_air)
    }

    /// With its box and its masonry, of which `fabric` is part wherever nothing was drawn.
    pub fn finish(
        mut self,
        fabric: impl Iterator<Item = BlockPos>,
    ) -> (Structure, Bounds, CellSet) {
        self.structure.edit_palette(|_| Edit::Keep);
        let is_fixed = |state: &BlockState| !LOOSE.iter().any(|end| state.id().ends_with(end));
        let fixed: Vec<bool> = self.structure.palette().iter().map(is_fixed).collect();
        let is_masonry = |pos: &BlockPos| {
            self.structure.cell(*pos - self.bounds.min).is_some_and(|index| fixed[index])
                && !self.rubble.contains(pos)
        };
        let drawn = self.bounds.positions().filter(is_masonry);
        let masonry: Vec<_> = drawn.chain(fabric.filter(|pos| self.get(*pos).is_none())).collect();
        (self.structure, self.bounds, CellSet::of(&masonry))
    }
}
