//! The time that each feature takes, by a clock that the runtime lends.
//!
//! Only the text of `/qr profile` depends on it, so the same events still give the same actions.

use std::any::type_name;
use std::cmp::Reverse;
use std::time::Duration;

/// Reading the clock for every feature costs more than most events do, so one in so many is timed.
/// It is a prime, so that no period of the game falls in step with it.
const ONE_IN: u32 = 61;

/// Nanoseconds since any fixed moment.
pub type Clock = fn() -> u64;

/// What the root is about to offer to the features.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pass {
    /// A tick or finished work, which is always timed.
    Rare,
    Event,
    Query,
    Flush,
}

#[derive(Debug, Default)]
pub(crate) struct Laps {
    pub clock: Option<Clock>,
    /// By [`Pass`], how many have gone untimed.
    skipped: [u32; 4],
    /// How many passes this one stands for. 0 while nothing is timed.
    weight: u32,
    last_nanos: u64,
    /// What reading the clock costs.
    overhead_nanos: u64,
    /// In the order of the features.
    totals: Vec<(&'static str, u64)>,
}

impl Laps {
    #[inline]
    pub fn begin(&mut self, pass: Pass) {
        let period = if matches!(pass, Pass::Rare) { 1 } else { ONE_IN };
        let skipped = &mut self.skipped[pass as usize];
        *skipped = (*skipped + 1) % period;
        self.weight = 0;
        if *skipped == 0
            && let Some(clock) = self.clock
        {
            let before = clock();
            (self.weight, self.last_nanos) = (period, clock());
            self.overhead_nanos = self.last_nanos - before;
        }
    }

    /// The time since the last lap was that of the `nth` feature, `F`.
    #[inline]
    pub fn lap<F>(&mut self, nth: usize) {
        if self.weight > 0 {
            self.record(nth, type_name::<F>());
        }
    }

    #[cold]
    fn record(&mut self, nth: usize, name: &'static str) {
        let Some(now) = self.clock.map(|clock| clock()) else { return };
        let nanos = (now - self.last_nanos).saturating_sub(self.overhead_nanos);
        self.last_nanos = now;
        if self.totals.len() <= nth {
            self.totals.resize(nth + 1, ("", 0));
        }
        self.totals[nth] = (name, self.totals[nth].1 + nanos * u64::from(self.weight));
    }

    pub fn reset(&mut self) {
        self.totals.clear();
    }

    /// The slowest first.
    pub fn by_feature(&self) -> Vec<(String, Duration)> {
        let short = |name: &str| name.rsplit("::").next().unwrap_or(name).to_lowercase();
        let named = self.totals.iter().filter(|(name, _)| !name.is_empty());
        let mut all: Vec<_> =
            named.map(|(name, nanos)| (short(name), Duration::from_nanos(*nanos))).collect();
        all.sort_by_key(|(_, time)| Reverse(*time));
        all
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local!(static NANOS: Cell<u64> = const { Cell::new(0) });

    struct Slow;
    struct Quick;

    #[test]
    fn sampled_passes_add_up_to_the_time_of_all_without_that_of_the_clock() {
        let clock = || NANOS.replace(NANOS.get() + 25);
        let mut laps = Laps { clock: Some(clock), ..Laps::default() };
        let passes = [(Pass::Event, 2 * ONE_IN), (Pass::Flush, ONE_IN), (Pass::Rare, 3)];
        for pass in passes.into_iter().flat_map(|(pass, count)| (0..count).map(move |_| pass)) {
            laps.begin(pass);
            NANOS.set(NANOS.get() + 10);
            laps.lap::<Quick>(0);
            NANOS.set(NANOS.get() + 1_000);
            laps.lap::<Slow>(1);
        }
        let each = |nanos| Duration::from_nanos(nanos) * (3 * ONE_IN + 3);
        assert_eq!(laps.by_feature(), [("slow".into(), each(1_000)), ("quick".into(), each(10))]);
    }
}
