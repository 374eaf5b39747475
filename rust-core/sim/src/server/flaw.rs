//! Ways in which the server can misbehave on purpose, to show that each checker of the soak can fail.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::Server;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A player's grant number is not saved with their inventory.
    ForgetsNumbers,
    /// A player's inventory is not saved with their grant number.
    ForgetsItems,
    /// The core is not told of a leased creature that loads or is copied.
    HidesArrivals,
    /// Nor of one that dies.
    HidesDeaths,
    /// A player's block changes whatever the core answers.
    IgnoresDenials,
    /// A chunk's stamps are saved without its blocks.
    SavesStampsAlone,
    /// The server's chances and its count of ticks do not come from the seed.
    IgnoresSeed,
}

impl Flaw {
    pub const NAMED: [(&'static str, Self); 7] = [
        ("forgets-numbers", Self::ForgetsNumbers),
        ("forgets-items", Self::ForgetsItems),
        ("hides-arrivals", Self::HidesArrivals),
        ("hides-deaths", Self::HidesDeaths),
        ("ignores-denials", Self::IgnoresDenials),
        ("saves-stamps-alone", Self::SavesStampsAlone),
        ("ignores-seed", Self::IgnoresSeed),
    ];

    pub const fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

impl Server {
    pub(crate) fn set_flaw(&mut self, flaw: Flaw) {
        self.flaw = Some(flaw);
        if flaw == Flaw::IgnoresSeed {
            let chance = RandomState::new().hash_one(self.ticks);
            self.rng = Pcg64::seed_from_u64(chance);
            // A short script meets so few chances that two runs of it would often agree.
            self.ticks += chance % (1 << 30);
        }
    }

    pub(super) fn has_flaw(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    /// As a player's file is read.
    pub(super) fn spoil_player(&mut self, index: usize) {
        let data = &mut self.players[index].data;
        match self.flaw {
            Some(Flaw::ForgetsNumbers) => data.numbers.clear(),
            Some(Flaw::ForgetsItems) => data.inventory.clear(),
            _ => {}
        }
    }
}
