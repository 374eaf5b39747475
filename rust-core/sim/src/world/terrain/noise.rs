//! Chances and smooth fields that depend only on a seed and a position.

/// A seed. Each use takes its own `salt`, so that no two are alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Noise(pub u64);

impl Noise {
    /// From 0 to just under 1, by SplitMix64's mixing.
    pub fn chance(self, salt: u64, x: i32, z: i32) -> f64 {
        let place = (x as u32 as u64) << 32 | z as u32 as u64;
        let mut bits = (self.0 ^ salt << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ place;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ bits >> 31) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// From 0 to just under `count`.
    pub fn pick(self, salt: u64, x: i32, z: i32, count: usize) -> i32 {
        (self.chance(salt, x, z) * count as f64) as i32
    }

    /// From -1 to 1, with a peak or a trough about every `scale` blocks.
    pub fn field(self, salt: u64, scale: i32, x: i32, z: i32) -> f64 {
        // Shifted, so that the fields' grids do not all meet at 0 0.
        let (x, z) = (x.wrapping_add(salt as i32 * 137), z.wrapping_add(salt as i32 * 211));
        let (cell_x, cell_z) = (x.div_euclid(scale), z.div_euclid(scale));
        let ease = |along: i32| {
            let t = f64::from(along.rem_euclid(scale)) / f64::from(scale);
            t * t * (3.0 - 2.0 * t)
        };
        let (across, down) = (ease(x), ease(z));
        let row = |z| mix(self.chance(salt, cell_x, z), self.chance(salt, cell_x + 1, z), across);
        mix(row(cell_z), row(cell_z + 1), down) * 2.0 - 1.0
    }
}

pub(super) fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
