//! Catching a panic.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// A panic's payload lacks its place in the source, which only the hook is told.
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// The caller throws away whatever `work` was changing when it fails.
pub(crate) fn guard<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            _ = LAST_PANIC.try_with(|last| last.set(Some(info.to_string().replace('\n', " "))));
            previous(info);
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| LAST_PANIC.take().unwrap_or_else(|| "a panic".to_owned()))
}
