//! Ticks, and waits that are too long to tick through.

use std::time::Duration;

use quarry_protocol::Timestamp;

use crate::Server;
use crate::soak::Seen;

pub const TICK: Duration = Duration::from_millis(50);

/// The wall clock when a server first starts: the beginning of 2026.
const EPOCH_MILLIS: u64 = 1_767_225_600_000;
/// A long wait runs this many ticks at their true pace as it begins, and as many as it ends.
const EDGE_TICKS: u32 = 600;
/// It crosses the time between in this many ticks, or fewer.
const STRIDES: u32 = 2400;
/// It may spend this many more at the true pace, on answers to what a stride sets off.
const ANSWER_TICKS: u32 = 2400;
/// And an hour's worth on loading, reading and writing chunks.
const WORK_TICKS: u32 = 72_000;

impl Server {
    pub fn tick(&mut self) {
        self.tick_after(TICK);
    }

    pub fn run_ticks(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// Up to three minutes pass tick by tick. In the middle of a longer wait the clock strides, as
    /// it does on a server that lags or pauses. The wait ends on the tick that reaches `duration`.
    pub fn wait(&mut self, duration: Duration) {
        let end = self.elapsed + duration;
        let edge = TICK * EDGE_TICKS;
        let stride = (duration.saturating_sub(edge * 2) / STRIDES).max(TICK);
        let strides = self.elapsed + edge..end.saturating_sub(edge);
        let (mut answer_ticks, mut work_ticks) = (ANSWER_TICKS, WORK_TICKS);
        while self.elapsed < end {
            if !strides.contains(&self.elapsed) {
                self.tick();
            } else if work_ticks > 0 && self.shim.has_work() {
                work_ticks -= 1;
                self.tick();
            } else if answer_ticks > 0 && self.shim.has_news() {
                answer_ticks -= 1;
                self.tick();
            } else {
                // Whole ticks, so that the wait ends where ticking through it would.
                let ticks = stride.min(strides.end - self.elapsed).div_duration_f64(TICK).ceil();
                self.tick_after(Duration::from_millis(ticks as u64 * TICK.as_millis() as u64));
            }
        }
    }

    /// Time that passes with no tick, as while the server is stopped.
    pub fn skip(&mut self, duration: Duration) {
        self.elapsed += duration;
    }

    /// As an admin or a time service corrects the machine's clock.
    pub fn set_clock_back(&mut self, duration: Duration) {
        self.clock_lag += duration;
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(
            EPOCH_MILLIS + self.elapsed.as_millis() as u64 - self.clock_lag.as_millis() as u64,
        )
    }

    fn tick_after(&mut self, duration: Duration) {
        let paced = (duration.as_millis() / TICK.as_millis()) as u64;
        self.ticks += 1;
        self.paced_ticks += paced;
        self.elapsed += duration;
        self.turn_skies(paced);
        for player in self.players.iter_mut().filter(|player| player.online) {
            player.age(u32::try_from(paced).unwrap_or(u32::MAX));
        }
        self.tick_chunks();
        self.dwell();
        self.tick_mobs();
        self.tick_physics();
        self.tick_plugin();
        self.witness(|| Some(Seen::Tick));
    }
}
