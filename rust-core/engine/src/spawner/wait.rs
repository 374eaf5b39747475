//! A delay that can be measured by either clock.

use std::collections::BTreeMap;
use std::time::Duration;

use quarry_content::SpawnerClock;
use quarry_protocol::{Timestamp, WorldId};
use serde::{Deserialize, Serialize};

use crate::context::{Context, Delay};
use crate::server::TICK_MILLIS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Moment {
    pub real: Timestamp,
    pub day_ticks: u64,
    pub game_ticks: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Wait {
    pub from: Moment,
    pub length: Duration,
}

/// The host tells of each world's time once a second. This counts on from there.
#[derive(Debug, Default)]
pub(super) struct Clocks {
    told_at_tick: BTreeMap<WorldId, u64>,
}

impl Clocks {
    pub fn told(&mut self, cx: &Context, world: WorldId) {
        self.told_at_tick.insert(world, cx.tick);
    }

    pub fn now(&self, cx: &Context, world: WorldId) -> Moment {
        let sky = cx.server.world(world).map(|it| it.sky).unwrap_or_default();
        let since = self.told_at_tick.get(&world).map_or(0, |tick| cx.tick - tick);
        let (day_ticks, game_ticks) =
            (sky.day_ticks.saturating_add(since), sky.game_ticks.saturating_add(since));
        Moment { real: cx.now, day_ticks, game_ticks }
    }
}

impl Wait {
    pub fn remaining(self, clock: SpawnerClock, now: Moment) -> Duration {
        let passed = match clock {
            SpawnerClock::Real => {
                let is_over = Delay { from: self.from.real, length: self.length }.is_over(now.real);
                if is_over { self.length } else { now.real.since(self.from.real) }
            }
            // The time of day is what sleep moves on, but it can be stopped or set back. The
            // world's age cannot, unless the world is an older copy, which must not stall it.
            SpawnerClock::Game => {
                let slept = now.day_ticks.saturating_sub(self.from.day_ticks);
                let ticks = slept.max(now.game_ticks.abs_diff(self.from.game_ticks));
                Duration::from_millis(ticks.saturating_mul(TICK_MILLIS))
            }
        };
        self.length.saturating_sub(passed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROM: Moment = Moment { real: Timestamp(90_000), day_ticks: 5000, game_ticks: 9000 };

    fn remaining(clock: SpawnerClock, (millis, day_ticks, game_ticks): (u64, u64, u64)) -> u64 {
        let now = Moment { real: Timestamp(millis), day_ticks, game_ticks };
        Wait { from: FROM, length: Duration::from_secs(60) }.remaining(clock, now).as_secs()
    }

    #[test]
    fn real_time_ignores_sleep_and_ends_if_the_clock_is_set_back() {
        assert_eq!(remaining(SpawnerClock::Real, (100_000, 24_000, 9200)), 50);
        assert_eq!(remaining(SpawnerClock::Real, (150_000, 5000, 9000)), 0);
        assert_eq!(remaining(SpawnerClock::Real, (10_000, 5000, 9000)), 0);
    }

    #[test]
    fn game_time_moves_with_sleep_and_not_while_the_server_is_down() {
        assert_eq!(remaining(SpawnerClock::Game, (900_000, 5200, 9200)), 50);
        assert_eq!(remaining(SpawnerClock::Game, (91_000, 24_000, 9020)), 0);
    }

    #[test]
    fn game_time_goes_on_when_the_day_is_stopped_or_set_back() {
        assert_eq!(remaining(SpawnerClock::Game, (100_000, 5000, 9200)), 50);
        assert_eq!(remaining(SpawnerClock::Game, (100_000, 0, 9200)), 50);
        assert_eq!(remaining(SpawnerClock::Game, (100_000, 0, 0)), 0);
    }
}
