//! Randomness that is the same on every machine: nothing here goes through a sampling routine
//! that a library may change, or through the platform's trigonometry.

use std::ops::RangeInclusive;

use quarry_protocol::BlockPos;
use rand::Rng;
use rand_pcg::Pcg32;

/// For the choices of a design.
#[derive(Debug)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(mix(seed), 0))
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        let choices = range.end().abs_diff(*range.start()) + 1;
        range.start() + (self.0.next_u32() % choices) as i32
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.roll(0..=99) < chance
    }

    pub fn sign(&mut self) -> i32 {
        self.pick(&[-1, 1])
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_u32() as usize % choices.len()]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as i32) as usize);
        }
    }
}

/// For what depends on a position alone. Values are from 0 up to 1.
#[derive(Clone, Copy, Debug)]
pub struct Noise(pub u64);

impl Noise {
    /// One that has nothing in common with this one.
    pub fn other(self, number: u64) -> Self {
        Self(mix(self.0 ^ mix(number)))
    }

    /// Unrelated from one cell to the next.
    pub fn speckle(self, pos: BlockPos) -> f64 {
        let packed =
            (pos.x as u16 as u64) << 32 | (pos.y as u16 as u64) << 16 | pos.z as u16 as u64;
        (mix(mix(self.0) ^ packed) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Smooth, in patches about `size` across.
    pub fn patches(self, pos: BlockPos, size: i32) -> f64 {
        let cell = |value: i32| value.div_euclid(size);
        let corner = |x, y, z| {
            self.speckle(BlockPos::new(cell(pos.x) + x, cell(pos.y) + y, cell(pos.z) + z))
        };
        let blend = |value: i32, low: f64, high: f64| {
            low + (high - low) * f64::from(value.rem_euclid(size)) / f64::from(size)
        };
        let row = |y, z| blend(pos.x, corner(0, y, z), corner(1, y, z));
        let layer = |y| blend(pos.z, row(y, 0), row(y, 1));
        blend(pos.y, layer(0), layer(1))
    }

    /// Neighbours in the list tend to lie side by side, and its ends are the rarest.
    pub fn mottle<T: Copy>(self, pos: BlockPos, choices: &[T]) -> T {
        let value = 0.5 + (self.patches(pos, 4) - 0.5) * 1.1 + (self.speckle(pos) - 0.5) * 0.5;
        choices[((value * choices.len() as f64) as usize).min(choices.len() - 1)]
    }

    pub fn pick<T: Copy>(self, pos: BlockPos, choices: &[T]) -> Option<T> {
        choices.get((self.speckle(pos) * choices.len() as f64) as usize).copied()
    }
}

/// The output function of SplitMix64.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
