//! A shrine's flood.

use quarry_protocol::{BlockPos, Bounds};

use super::Patch;
use super::canvas::Canvas;
use crate::BlockState;

/// Over a player's head, with air to breathe above it.
pub(super) const DEPTH_BLOCKS: i32 = 2;
/// How the names end of those blocks of the designs that can stand in water and hold it.
const HOLDS_WATER: [&str; 3] = ["_stairs", "ladder", "chest"];

/// Fills a pool, whose sides and bottom are whole, and sets its plug. Gives what drains it.
pub(super) fn flood(canvas: &mut Canvas, pool: Bounds, plug: BlockPos) -> Patch {
    canvas.put(plug, "waxed_chiseled_copper");
    let mut drain = vec![(plug, BlockState::of("waxed_copper_grate"))];
    for pos in pool.positions() {
        let Some(state) = canvas.get(pos).cloned() else { continue };
        if state.is_air() {
            canvas.put(pos, "water[level=0]");
            drain.push((pos, state));
        } else if state.id() == "seagrass" {
            drain.push((pos, BlockState::air()));
        } else if HOLDS_WATER.iter().any(|end| state.id().ends_with(end)) {
            canvas.put_state(pos, &state.clone().with("waterlogged", true), None);
            drain.push((pos, state.with("waterlogged", false)));
        }
    }
    drain.into_iter().map(|(pos, state)| (pos, state.to_string())).collect()
}
