//! The time of day and the weather of each world.

use quarry_protocol::{Sky, Weather, WorldId};

use crate::Server;

const DAY_TICKS: u64 = 24_000;

impl Server {
    pub fn sky(&self, world: WorldId) -> Sky {
        self.world(world).sky
    }

    /// As `/time set` does it, which can take the count of days back.
    pub fn set_time(&mut self, world: WorldId, day_ticks: u64) {
        self.world_mut(world).sky.day_ticks = day_ticks;
    }

    /// The weather has no cycle here, and stays as it is set.
    pub fn set_weather(&mut self, world: WorldId, weather: Weather) {
        self.world_mut(world).sky.weather = weather;
    }

    /// Everyone sleeps until the next sunrise, which clears the weather.
    pub fn sleep(&mut self, world: WorldId) {
        let world = self.world_mut(world);
        world.sky.day_ticks = (world.sky.day_ticks / DAY_TICKS + 1) * DAY_TICKS;
        world.sky.weather = Weather::Clear;
    }

    pub(super) fn turn_skies(&mut self, ticks: u64) {
        for world in self.worlds.iter_mut().filter(|world| world.loaded) {
            world.sky.game_ticks += ticks;
            world.sky.day_ticks += ticks;
        }
    }
}
