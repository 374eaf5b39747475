//! Generators derived from what a draw is for.
//!
//! A draw that is made again, after a crash or in a test, comes out the same, and no draw depends
//! on how many others came before it.

use rand::{Rng, RngExt};
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Seed(u128);

impl Seed {
    // The constants of 128-bit FNV-1a.
    const BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013b;

    pub fn new(secret: u64, purpose: &str) -> Self {
        Self(Self::BASIS).with_number(secret).with_text(purpose)
    }

    pub fn with_number(self, number: impl Into<u128>) -> Self {
        self.with_bytes(&number.into().to_le_bytes())
    }

    pub fn with_text(self, text: &str) -> Self {
        self.with_bytes(text.as_bytes()).with_number(text.len() as u64)
    }

    fn with_bytes(self, bytes: &[u8]) -> Self {
        let step = |hash: u128, byte: &u8| (hash ^ u128::from(*byte)).wrapping_mul(Self::PRIME);
        Self(bytes.iter().fold(self.0, step))
    }

    pub fn generator(self) -> Pcg64 {
        Pcg64::new(self.0, self.0.rotate_left(64))
    }
}

/// One of the choices, each as likely as its weight, which is positive.
pub(crate) fn weighted<'a, T>(
    choices: &'a [T],
    weight: impl Fn(&T) -> f64,
    rng: &mut impl Rng,
) -> Option<&'a T> {
    let mut mark = rng.random::<f64>() * choices.iter().map(&weight).sum::<f64>();
    let hit = choices.iter().find(|choice| {
        mark -= weight(choice);
        mark < 0.0
    });
    // Rounding can leave the mark just past the last weight.
    hit.or(choices.last())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_draws_of_neighbouring_seeds_are_even_and_unrelated() {
        let wins = |number: u64| {
            Seed::new(1, "chunk").with_number(number).generator().random_range(0..10) == 0
        };
        let count = |keep: &dyn Fn(u64) -> bool| (0..40_000).filter(|number| keep(*number)).count();
        // Four standard deviations each way.
        assert!((3760..=4240).contains(&count(&wins)));
        assert!((320..=480).contains(&count(&|number| wins(number) && wins(number + 1))));
    }
}
