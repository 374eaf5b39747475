//! `/qr profile`: where the time of a tick goes, what waits, and how much there is.

mod laps;
mod report;

use std::time::Duration;

use quarry_protocol::Event;

pub use self::laps::Clock;
pub(crate) use self::laps::{Laps, Pass};
pub(crate) use self::report::{offers, profile};
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Profile {
    pub laps: Laps,
    tally: Tally,
}

/// Since the start or the last reset.
#[derive(Debug, Default)]
struct Tally {
    ticks: u64,
    events: u64,
    /// All of the runtime's calls for a tick, and the longest.
    ticking: Duration,
    longest_tick: Duration,
    host: HostTime,
}

#[derive(Debug, Default)]
struct HostTime {
    ticks: u64,
    looking: Duration,
    applying: Duration,
    block_work: Duration,
    queued_block_work: u32,
}

impl Profile {
    pub const fn count_event(&mut self) {
        self.tally.events += 1;
    }

    pub fn ticked(&mut self, took: Duration) {
        self.tally.ticks += 1;
        self.tally.ticking += took;
        self.tally.longest_tick = self.tally.longest_tick.max(took);
    }
}

impl Feature for Profile {
    #[inline]
    fn event(engine: &mut Engine, event: &Event) {
        let host = &mut engine.profile.tally.host;
        if let Event::TimeSpent {
            ticks,
            looking_nanos,
            applying_nanos,
            block_work_nanos,
            queued_block_work,
        } = *event
        {
            host.ticks += u64::from(ticks);
            host.looking += Duration::from_nanos(looking_nanos);
            host.applying += Duration::from_nanos(applying_nanos);
            host.block_work += Duration::from_nanos(block_work_nanos);
            host.queued_block_work = queued_block_work;
        }
    }
}
