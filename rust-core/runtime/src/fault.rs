//! Catching a panic, and writing down what led to it.

use std::cell::Cell;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;
use std::{fs, slice};

use quarry_protocol::{Request, Startup};

/// An event can hold a chunk's blocks.
const CHARACTERS_IN_A_LINE: usize = 600;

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

/// Returns a sentence for the log that says where the report is.
pub(crate) fn write_report(
    startup: &Startup,
    number: u32,
    panic: &str,
    recent: &VecDeque<Request>,
) -> String {
    let mut lines = vec![
        format!("QuarryRuins {} on {}", env!("CARGO_PKG_VERSION"), startup.server),
        panic.to_owned(),
        "\nThe last requests, oldest first:".to_owned(),
    ];
    for request in recent {
        let (heading, events, query) = match request {
            Request::Tick { now, events } => (format!("Tick at {now}"), &events[..], &[][..]),
            Request::Ask { now, events, query } => {
                (format!("Ask at {now}"), &events[..], slice::from_ref(query))
            }
            Request::Stop { now, events } => (format!("Stop at {now}"), &events[..], &[][..]),
            Request::Drill => ("Drill".to_owned(), &[][..], &[][..]),
        };
        lines.push(heading);
        lines.extend(events.iter().map(line).chain(query.iter().map(line)));
    }
    let folder = Path::new(&startup.folder).join("reports");
    let path = folder.join(format!("fault-{}-{number}.txt", startup.now));
    match fs::create_dir_all(&folder).and_then(|()| fs::write(&path, lines.join("\n") + "\n")) {
        Ok(()) => format!("Please report it, with {}.", path.display()),
        Err(error) => format!("No report could be written: {error}."),
    }
}

/// A long one loses its middle: a command's arguments come after all of its actor's permissions.
fn line(message: &impl Debug) -> String {
    let (line, half) = (format!("  {message:?}"), CHARACTERS_IN_A_LINE / 2);
    if line.len() <= CHARACTERS_IN_A_LINE {
        return line;
    }
    let (head, tail) = (line.floor_char_boundary(half), line.ceil_char_boundary(line.len() - half));
    format!("{} ... {}", &line[..head], &line[tail..])
}
