//! Where a piece lies in a ruin, and how large a ruin may get.

use quarry_protocol::{BlockPos, Bounds, Rotation};
use quarry_structure::limits;

#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    /// The lowest corner, after the turn.
    pub min: BlockPos,
    pub rotation: Rotation,
    /// Before the turn.
    pub size: BlockPos,
}

impl Frame {
    pub fn unmoved(size: BlockPos) -> Self {
        Self { min: BlockPos::default(), rotation: Rotation::None, size }
    }

    pub fn bounds(self) -> Bounds {
        Bounds::with_size(self.min, self.rotation.turn_size(self.size))
    }

    /// Where the piece's own `pos` is in the ruin. It may be outside the piece.
    pub fn place(self, pos: BlockPos) -> BlockPos {
        self.min + self.rotation.turn(pos, self.size)
    }

    /// Of another piece whose lowest corner is at this one's `pos`, and which turns with it.
    pub fn inner(self, pos: BlockPos, size: BlockPos) -> Self {
        let far = Bounds::with_size(pos, size).max;
        let min = Bounds::of_block(self.place(pos)).union(Bounds::of_block(self.place(far))).min;
        Self { min, rotation: self.rotation, size }
    }
}

/// Whether one structure can be this large.
pub(super) fn is_allowed(bounds: Bounds) -> bool {
    let BlockPos { x, y, z } = bounds.size();
    x.max(y).max(z) <= limits::SIDE_BLOCKS && bounds.volume() <= limits::VOLUME_BLOCKS
}
