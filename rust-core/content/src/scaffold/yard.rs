//! The structure of a template that is made from nothing.

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::{BlockState, OLDEST_SERVER, Structure, StructureError};

const SIDE: i32 = 9;

/// A paved square in a low wall, with a gap in the middle of each side.
pub(super) fn file() -> Result<Vec<u8>, StructureError> {
    let mut yard = Structure::new(BlockPos::new(SIDE, 4, SIDE))?;
    let (bricks, mossy): (BlockState, BlockState) =
        ("stone_bricks".parse()?, "mossy_cobblestone".parse()?);
    yard.fill(yard.bounds(), &BlockState::air());
    yard.fill(yard.bounds().floor(), &bricks);
    for pos in yard.bounds().floor().positions() {
        let from_middle = [pos.x, pos.z].map(|it| (it - SIDE / 2).abs());
        if from_middle.contains(&(SIDE / 2)) {
            let height = from_middle[0].min(from_middle[1]) - 1;
            if height > 0 {
                yard.fill(
                    Bounds { min: pos.offset(0, 1, 0), max: pos.offset(0, height, 0) },
                    &mossy,
                );
            }
        }
    }
    yard.to_nbt(OLDEST_SERVER)
}
