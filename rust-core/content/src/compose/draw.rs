//! Picking by weight.

use rand::{Rng, RngExt};

/// An index into `options`. `None` if there are none.
pub(super) fn pick<T>(options: &[(f64, T)], rng: &mut impl Rng) -> Option<usize> {
    let mut mark = rng.random::<f64>() * options.iter().map(|(weight, _)| weight).sum::<f64>();
    let found = options.iter().position(|(weight, _)| {
        mark -= weight;
        mark < 0.0
    });
    found.or(options.len().checked_sub(1))
}

pub(super) fn take<T>(options: &mut Vec<(f64, T)>, rng: &mut impl Rng) -> Option<T> {
    pick(options, rng).map(|index| options.swap_remove(index).1)
}
