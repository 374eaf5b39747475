//! The ground that a ruin stands on, with ragged edges so that it melts into the terrain.

use quarry_protocol::BlockPos;

use super::shape::span;
use super::{Block, Site};

impl Site {
    /// Level soil under open sky, for at least `margin - 2` blocks around the rectangle.
    pub fn clearing(&mut self, a: BlockPos, b: BlockPos, margin: i32) {
        for (pos, away) in around(a, b, margin) {
            if away <= f64::from(margin) + 0.5 - 2.5 * self.noise.other(1).patches(pos, 4) {
                self.cells.entry(pos).or_insert(Block::Soil);
                self.cleared.insert(pos);
            }
        }
    }

    /// Covers the soil of the rectangle, and less and less of it for `margin` blocks around.
    pub fn pave(&mut self, a: BlockPos, b: BlockPos, margin: i32, block: Block) {
        for (pos, away) in around(a, b, margin) {
            let noise = self.noise.other(2);
            let wear = (noise.speckle(pos) + noise.patches(pos, 3)) / 2.0;
            let is_covered = wear < 0.85 - 0.55 * away / f64::from(margin.max(1));
            if is_covered && self.get(pos) == Some(Block::Soil) {
                self.set(pos, block);
            }
        }
    }
}

/// The cells of a layer that are within `margin` of the rectangle, each with its distance.
fn around(a: BlockPos, b: BlockPos, margin: i32) -> impl Iterator<Item = (BlockPos, f64)> {
    let core = span(a, b);
    let wide = span(core.min.offset(-margin, 0, -margin), core.max.offset(margin, 0, margin));
    let measured = wide.positions().map(move |pos| {
        let (x, z) = (pos.x.clamp(core.min.x, core.max.x), pos.z.clamp(core.min.z, core.max.z));
        (pos, pos.distance(BlockPos { x, z, ..pos }))
    });
    measured.filter(move |(_, away)| *away <= f64::from(margin) + 0.5)
}
