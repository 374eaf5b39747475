//! From blocks to pixels, and back.

use quarry_protocol::BlockPos;

use crate::Mark;
use crate::ray::{Ray, Vector, corner};
use crate::scene::Scene;

/// A block's height on the screen over half its width, for a view from 30 degrees up.
const RISE: f32 = 1.2247;
pub const TO_VIEWER: Vector = [1.0, 1.0 / RISE, 1.0];
const MARGIN_PIXELS: f32 = 32.0;
const LARGEST_SCALE: f32 = 48.0;

pub struct Camera {
    pub width: usize,
    pub height: usize,
    /// Half a block's width, in pixels.
    pub scale: f32,
    /// Where the structure's lowest corner is drawn.
    origin: [f32; 2],
}

impl Camera {
    /// `None` if the scene is empty.
    pub fn framing(scene: &Scene, marks: &[Mark], size_pixels: u32) -> Option<Self> {
        let unit = Self { width: 0, height: 0, scale: 1.0, origin: [0.0; 2] };
        let mut cells = scene.front_to_back().peekable();
        cells.peek()?;
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        for cell in cells.chain(marks.iter().map(|mark| mark.pos)) {
            let (from, to) = unit.outline(cell);
            low = [0, 1].map(|axis| low[axis].min(from[axis]));
            high = [0, 1].map(|axis| high[axis].max(to[axis]));
        }
        let span = [0, 1].map(|axis| high[axis] - low[axis]);
        let room = size_pixels as f32 - 2.0 * MARGIN_PIXELS;
        let scale = (room / span[0].max(span[1])).min(LARGEST_SCALE);
        // With a whole number of pixels to a block, edges are even.
        let scale = if scale > 4.0 { scale.floor() } else { scale };
        let [width, height] = span.map(|span| (span * scale + 2.0 * MARGIN_PIXELS) as usize);
        Some(Self { width, height, scale, origin: low.map(|low| MARGIN_PIXELS - low * scale) })
    }

    pub fn project(&self, [x, y, z]: Vector) -> [f32; 2] {
        let down = (x + z) / 2.0 - y * RISE;
        [self.origin[0] + (x - z) * self.scale, self.origin[1] + down * self.scale]
    }

    /// The top left and the bottom right of a cell on the screen.
    pub fn outline(&self, cell: BlockPos) -> ([f32; 2], [f32; 2]) {
        let [x, y] = self.project(corner(cell));
        ([x - self.scale, y - RISE * self.scale], [x + self.scale, y + self.scale])
    }

    /// The line of sight through a point of the screen, for the cell whose corner is drawn at `base`.
    pub fn sight(&self, base: [f32; 2], point: [f32; 2]) -> Ray {
        let [across, down] = [0, 1].map(|axis| (point[axis] - base[axis]) / self.scale);
        Ray { origin: [down + across / 2.0, 0.0, down - across / 2.0], direction: TO_VIEWER }
    }
}
