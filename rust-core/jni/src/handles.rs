//! Values that Java names by number. A number is a key and never a pointer, so a stale or
//! made-up one is only an error.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    #[error("the core is closed")]
    Closed,
    #[error("an earlier call panicked")]
    Panicked,
}

pub struct Handles<T> {
    table: Mutex<Table<T>>,
}

struct Table<T> {
    last: i64,
    slots: BTreeMap<i64, Arc<Mutex<Slot<T>>>>,
}

struct Slot<T> {
    /// Taken by `close`, which a waiting call may lose the race to.
    value: Option<T>,
    /// Set during a call, so it stays set after one that unwound. These locks do not poison.
    interrupted: bool,
}

impl<T> Handles<T> {
    pub const fn new() -> Self {
        Self { table: Mutex::new(Table { last: 0, slots: BTreeMap::new() }) }
    }

    pub fn insert(&self, value: T) -> i64 {
        let mut table = self.table.lock();
        table.last += 1;
        let handle = table.last;
        let slot = Slot { value: Some(value), interrupted: false };
        table.slots.insert(handle, Arc::new(Mutex::new(slot)));
        handle
    }

    /// Calls on one handle take turns, and hold up no other handle.
    pub fn with<R>(&self, handle: i64, call: impl FnOnce(&mut T) -> R) -> Result<R, Unusable> {
        let slot = self.table.lock().slots.get(&handle).cloned().ok_or(Unusable::Closed)?;
        let Slot { value, interrupted } = &mut *slot.lock();
        let value = value.as_mut().ok_or(Unusable::Closed)?;
        if std::mem::replace(interrupted, true) {
            return Err(Unusable::Panicked);
        }
        let result = call(value);
        *interrupted = false;
        Ok(result)
    }

    /// Waits for a call in progress, then drops the value.
    pub fn close(&self, handle: i64) {
        let slot = self.table.lock().slots.remove(&handle);
        if let Some(slot) = slot {
            slot.lock().value = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_closed_handle_stays_closed_and_is_not_given_out_again() {
        let handles = Handles::new();
        let first = handles.insert('a');
        handles.close(first);
        let second = handles.insert('b');
        handles.close(first);
        assert_eq!(handles.with(first, |value| *value), Err(Unusable::Closed));
        assert_eq!(handles.with(second, |value| *value), Ok('b'));
    }

    #[test]
    fn a_panic_spoils_its_own_handle_only_and_closing_still_drops_the_value() {
        let handles = Handles::new();
        let value = Arc::new(());
        let (spoilt, other) = (handles.insert(value.clone()), handles.insert(Arc::default()));
        catch_unwind(AssertUnwindSafe(|| handles.with(spoilt, |_| panic!("test")))).unwrap_err();
        assert_eq!(handles.with(spoilt, |_| ()), Err(Unusable::Panicked));
        assert_eq!(handles.with(other, |_| ()), Ok(()));
        handles.close(spoilt);
        assert_eq!(Arc::strong_count(&value), 1);
    }
}
