//! The positions and boxes of a mechanism, which may lie outside the structure.

use quarry_protocol::{BlockPos, Bounds};

use crate::limits;
use crate::read::place::Extent;
use crate::yaml::Field;

const AXES: [&str; 3] = ["x", "y", "z"];

#[derive(Clone, Copy)]
pub(super) struct Spots {
    /// `None` where positions do not count from a known box.
    pub extent: Option<Extent>,
}

impl Spots {
    /// From `pos`, or from the entry's own `x`, `y` and `z`.
    pub fn optional(entry: Field<'_>) -> Option<BlockPos> {
        let is_flat = AXES.iter().any(|axis| entry.given(axis).is_some());
        match entry.given("pos") {
            Some(field) if is_flat => {
                field
                    .error("the position is given twice")
                    .help("Remove `pos`, or `x`, `y` and `z`");
                None
            }
            Some(field) => point(field.section()?),
            None => is_flat.then(|| point(entry))?,
        }
    }

    pub fn required(entry: Field<'_>) -> Option<BlockPos> {
        if !has_position(entry) {
            entry.error("this has no position").help("Give it `x`, `y` and `z`");
        }
        Self::optional(entry)
    }

    /// QinhRuins takes a missing position for the corner.
    pub fn or_corner(entry: Field<'_>) -> Option<BlockPos> {
        if has_position(entry) {
            return Self::optional(entry);
        }
        entry.warn("this has no position, so it is at 0 0 0").help("Give it `x`, `y` and `z`");
        Some(BlockPos::default())
    }

    pub fn area(entry: Field<'_>) -> Option<Bounds> {
        let [from, to] = ["from", "to"].map(|key| point(entry.require(key)?.section()?));
        Some(Bounds::of_block(from?).union(Bounds::of_block(to?)))
    }

    /// For blocks that the ruin's box must grow to hold.
    pub fn within_reach(self, at: Field<'_>, area: Bounds) -> Option<Bounds> {
        let Some(Extent { size, .. }) = self.extent else { return Some(area) };
        let reach = Bounds::with_size(BlockPos::default(), size).grown(limits::MECHANISM_REACH);
        if reach.union(area) == reach {
            return Some(area);
        }
        let (most, BlockPos { x, y, z }) = (limits::MECHANISM_REACH, size);
        at.error(format!(
            "this is more than {most} blocks outside the structure, which is {x} x {y} x {z}"
        ))
        .help("Count from its lowest corner, not in the world's coordinates");
        None
    }
}

fn has_position(entry: Field<'_>) -> bool {
    AXES.iter().chain(&["pos"]).any(|key| entry.given(key).is_some())
}

pub(super) fn point(section: Field<'_>) -> Option<BlockPos> {
    let [x, y, z] = AXES.map(|axis| {
        let Some(field) = section.given(axis) else {
            section.warn(format!("`{axis}` is missing, and counts as 0"));
            return Some(0);
        };
        field.whole(-limits::HEIGHT..=limits::HEIGHT)
    });
    Some(BlockPos::new(x?, y?, z?))
}
