//! Directions and distances over the ground. Height never counts: sites lie deep.

use quarry_protocol::BlockPos;
use quarry_structure::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bearing {
    /// Clockwise from north, below 360.
    pub degrees: u32,
    pub blocks: u32,
}

impl Bearing {
    pub fn between(from: BlockPos, to: BlockPos) -> Self {
        let east = f64::from(to.x) - f64::from(from.x);
        let north = f64::from(from.z) - f64::from(to.z);
        let degrees = east.atan2(north).to_degrees().round().rem_euclid(360.0);
        Self { degrees: degrees as u32, blocks: east.hypot(north).round() as u32 }
    }

    /// A step to the north, east, south or west, whichever is nearest.
    pub const fn quarter(self) -> BlockPos {
        Side::ALL[(self.degrees as usize + 45) / 90 % 4].of(BlockPos::new(0, 0, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn to(x: i32, y: i32, z: i32) -> Bearing {
        Bearing::between(BlockPos::default(), BlockPos::new(x, y, z))
    }

    #[test]
    fn north_is_where_z_falls() {
        let degrees = [to(0, 0, -9), to(9, 0, 0), to(0, 0, 9), to(-9, 0, 0)].map(|it| it.degrees);
        assert_eq!(degrees, [0, 90, 180, 270]);
        assert_eq!(to(-1, 0, -900).degrees, 0);
        assert_eq!(to(-10, 0, -11).quarter(), BlockPos::new(0, 0, -1));
        assert_eq!(to(-11, 0, -10).quarter(), BlockPos::new(-1, 0, 0));
    }

    #[test]
    fn depth_is_no_distance() {
        assert_eq!([to(0, -60, 0).blocks, to(3, -60, 4).blocks], [0, 5]);
    }
}
