//! Rooms under the ground are lined, so that no aquifer, lava or gravel gets into them.

use quarry_protocol::BlockPos;
use quarry_structure::Side;
use quarry_structure::builder::Builder;

use crate::check;

#[test]
fn no_buried_air_touches_the_terrain() {
    check(|sample| {
        let (structure, bounds) = (&sample.built.structure, sample.bounds());
        let is_buried = |pos: BlockPos| match sample.builder {
            // Its conduits are open at the edge of the box on purpose.
            Builder::Cistern => bounds.contains(BlockPos { y: 0, ..pos }),
            _ => pos.y < sample.built.depth,
        };
        let leaks = sample.blocks().filter(|(pos, state)| {
            let above_and_below = [pos.offset(0, 1, 0), pos.offset(0, -1, 0)];
            let mut around = Side::ALL.map(|side| side.of(*pos)).into_iter().chain(above_and_below);
            state.is_air() && around.any(|near| is_buried(near) && structure.state(near).is_none())
        });
        leaks.map(|(pos, _)| pos.to_string()).collect()
    });
}
