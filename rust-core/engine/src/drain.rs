//! Emptying a set of things to do.

use std::collections::BTreeSet;
use std::mem;

/// In order. Every call empties a dozen sets, and walking even an empty tree takes time.
#[inline]
pub(crate) fn drained<T>(set: &mut BTreeSet<T>) -> Vec<T> {
    if set.is_empty() { Vec::new() } else { mem::take(set).into_iter().collect() }
}
