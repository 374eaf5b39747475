//! The boxes that a shape is made of.

use crate::ray::Vector;
use crate::rgb::Rgb;

/// Within a cell, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub min: Vector,
    pub max: Vector,
    /// In place of the block's own colour and pattern. Such a part does not glow.
    pub colour: Option<Rgb>,
}

/// In sixteenths of a block.
pub(super) fn part(min: [u8; 3], max: [u8; 3]) -> Part {
    let scaled = |corner: [u8; 3]| corner.map(|along| f32::from(along) / 16.0);
    Part { min: scaled(min), max: scaled(max), colour: None }
}

/// Upright, in the middle of the cell.
pub(super) fn post(width: u8, bottom: u8, top: u8) -> Part {
    let (near, far) = (8 - width / 2, 8 + width / 2);
    part([near, bottom, near], [far, top, far])
}

impl Part {
    pub const CUBE: Self = Self { min: [0.0; 3], max: [1.0; 3], colour: None };

    pub(super) fn painted(self, hex: u32) -> Self {
        Self { colour: Some(Rgb::hex(hex)), ..self }
    }

    /// By clockwise quarter turns.
    pub(super) fn turned(self, turns: usize) -> Self {
        (0..turns % 4).fold(self, |Self { min, max, colour }, _| Self {
            min: [1.0 - max[2], min[1], min[0]],
            max: [1.0 - min[2], max[1], max[0]],
            colour,
        })
    }

    pub(super) fn upside_down_if(mut self, is_flipped: bool) -> Self {
        if is_flipped {
            (self.min[1], self.max[1]) = (1.0 - self.max[1], 1.0 - self.min[1]);
        }
        self
    }

    /// An upright part, laid along `axis`.
    pub(super) fn along(mut self, axis: usize) -> Self {
        self.min.swap(1, axis);
        self.max.swap(1, axis);
        self
    }
}
