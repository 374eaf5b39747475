//! Generators derived from what a draw is for.
//!
//! A draw that is made again, after a crash or in a test, comes out the same, and no draw depends
//! on how many others came before it.

use rand_pcg::Pcg64;

#[derive(Clone, Copy, Debug)]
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
