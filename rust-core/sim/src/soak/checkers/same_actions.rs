//! The same seed gives the same actions, at the same ticks.

use std::hash::{DefaultHasher, Hasher};

use quarry_protocol::{Action, wire};

use super::{Checked, Checker};

#[derive(Debug, Default)]
pub struct Digest(DefaultHasher);

impl Digest {
    pub fn add(&mut self, tick: u64, action: &Action) {
        // A log line may name the temporary folder.
        if !matches!(action, Action::Log { .. }) {
            self.0.write(&wire::encode(&(tick, action)));
        }
    }

    pub fn value(&self) -> u64 {
        self.0.finish()
    }
}

pub fn check(first: u64, second: u64) -> Checked {
    Checker::SameActions
        .requires(first == second, || "two runs of the same steps gave different actions".into())
}
