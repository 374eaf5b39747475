//! Writing down what led to a fault.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::fs;
use std::path::Path;

use quarry_protocol::{Event, Request, Startup};

const REQUESTS_IN_A_REPORT: usize = 32;
/// An event can hold a chunk's blocks.
const CHARACTERS_IN_A_LINE: usize = 600;

/// The last requests, without their routine events.
#[derive(Debug, Default)]
pub(crate) struct Recent(VecDeque<Request>);

impl Recent {
    pub fn remember(&mut self, mut request: Request) {
        if let Request::Tick { events, .. } | Request::Ask { events, .. } = &mut request {
            events.retain(|event| !is_routine(event));
            events.shrink_to_fit();
        }
        if !matches!(&request, Request::Tick { events, .. } if events.is_empty()) {
            if self.0.len() == REQUESTS_IN_A_REPORT {
                self.0.pop_front();
            }
            self.0.push_back(request);
        }
    }

    /// Returns a sentence for the log that says where the report is.
    pub fn write_report(
        &self,
        startup: &Startup,
        number: u32,
        (panic, failed): (&str, &Request),
    ) -> String {
        let mut lines = vec![
            format!("QuarryRuins {} on {}", env!("CARGO_PKG_VERSION"), startup.server),
            panic.to_owned(),
            "\nThe requests before it, oldest first, without routine events:".to_owned(),
        ];
        lines.extend(self.0.iter().flat_map(describe));
        lines.push("\nThe request that failed:".to_owned());
        lines.extend(describe(failed));
        let folder = Path::new(&startup.folder).join("reports");
        let path = folder.join(format!("fault-{}-{number}.txt", startup.now));
        match fs::create_dir_all(&folder).and_then(|()| fs::write(&path, lines.join("\n") + "\n")) {
            Ok(()) => format!("Please report it, with {}.", path.display()),
            Err(error) => format!("No report could be written: {error}."),
        }
    }
}

/// A busy server sends thousands of these a second. They would crowd the rest out of a report, and
/// the engine's own data out of the processor's cache.
fn is_routine(event: &Event) -> bool {
    matches!(
        event,
        Event::ChunkLoaded { .. }
            | Event::EntitiesLoaded { .. }
            | Event::ChunkUnloaded { .. }
            | Event::PlayerMoved { .. }
            | Event::CreatureSeen { .. }
            | Event::SkySeen { .. }
            | Event::TimeSpent { .. }
    )
}

fn describe(request: &Request) -> Vec<String> {
    let (heading, events, query) = match request {
        Request::Tick { now, events } => (format!("Tick at {now}"), &events[..], None),
        Request::Ask { now, events, query } => (format!("Ask at {now}"), &events[..], Some(query)),
        Request::Stop { now, events } => (format!("Stop at {now}"), &events[..], None),
        Request::Drill => ("Drill".to_owned(), &[][..], None),
    };
    [heading].into_iter().chain(events.iter().map(line)).chain(query.map(line)).collect()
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

#[cfg(test)]
mod tests {
    use quarry_protocol::{BlockPos, PlayerId, Timestamp, WorldId};

    use super::*;

    #[test]
    fn routine_events_crowd_out_no_other() {
        let tick = |events| Request::Tick { now: Timestamp(1), events };
        let routine = Event::ChunkUnloaded { chunk: BlockPos::default().chunk(WorldId::default()) };
        let quit = Event::PlayerQuit { player: PlayerId::default() };
        let mut recent = Recent::default();
        recent.remember(tick(vec![routine.clone(), quit.clone()]));
        (0..REQUESTS_IN_A_REPORT).for_each(|_| recent.remember(tick(vec![routine.clone()])));
        assert_eq!(recent.0, [tick(vec![quit])]);
    }
}
