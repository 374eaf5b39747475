//! What the fuzzers of formulas, conditions and durations share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub(crate) fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A language's own words in any order, with now and then any character at all.
pub(crate) fn soup(words: &'static str) -> impl Strategy<Value = String> {
    let word = select(words.split(' ').chain([" ", "\u{3000}", "\n"]).collect::<Vec<_>>());
    let piece =
        prop_oneof![9 => word.prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}
