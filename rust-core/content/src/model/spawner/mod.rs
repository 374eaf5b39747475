//! Placed spawners. Their rules are stored as JSON, so the names here are part of the format.

mod field;

use std::ops::RangeInclusive;
use std::time::Duration;

use quarry_protocol::{BlockPos, Sky, Weather};
use serde::{Deserialize, Serialize};

pub use self::field::{SpawnerField, SpawnerValues};

/// The `spawners` section of `config.yml`.
#[derive(Clone, Debug, PartialEq)]
pub struct SpawnerSettings {
    pub failed_searches: u32,
    pub longest_back_off: Duration,
}

/// A spawner as an export has it.
#[derive(Clone, Debug, PartialEq)]
pub struct ExportedSpawner {
    pub id: Option<u64>,
    pub world: String,
    pub pos: BlockPos,
    pub rules: SpawnerRules,
}

/// All that an admin can set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpawnerRules {
    /// Never empty, and no mob is there twice.
    pub mobs: Vec<SpawnerMob>,
    pub count: u32,
    pub radius: u32,
    /// In whole milliseconds.
    pub delay: RangeInclusive<Duration>,
    pub clock: SpawnerClock,
    pub group: bool,
    pub leash: SpawnerLeash,
    pub activation: u32,
    pub exclusion: u32,
    pub time: SpawnerTime,
    pub light: RangeInclusive<u32>,
    /// Rain includes thunder.
    pub weather: Option<Weather>,
    pub mode: SpawnerMode,
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpawnerMob {
    pub mob: String,
    pub weight: u32,
    pub cap: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpawnerClock {
    Real,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpawnerLeash {
    /// Twice the radius.
    Auto,
    Off,
    Blocks(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpawnerTime {
    Any,
    Day,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpawnerMode {
    Keep,
    /// One ambush for each approach, if it is empty.
    Proximity,
    /// `count` creatures for each player in range, around them.
    Beacon,
}

/// Fields that are each allowed, but cannot work together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnerConflict {
    /// Creatures would spawn as strays.
    LeashInsideRadius,
    /// Whoever wakes it would be too near every spot.
    ExcludesEverySpot,
}

impl SpawnerRules {
    pub const COUNT: RangeInclusive<u32> = 1..=128;
    pub const RADIUS: RangeInclusive<u32> = 1..=64;
    pub const WEIGHT: RangeInclusive<u32> = 1..=10_000;
    pub const LIGHT: RangeInclusive<u32> = 0..=15;
    pub const MOST_MOBS: usize = 16;

    pub fn new(mobs: Vec<SpawnerMob>) -> Self {
        let delay = Duration::from_secs(30);
        Self {
            mobs,
            count: 1,
            radius: 1,
            delay: delay..=delay,
            clock: SpawnerClock::Real,
            group: false,
            leash: SpawnerLeash::Auto,
            activation: 48,
            exclusion: 0,
            time: SpawnerTime::Any,
            light: Self::LIGHT,
            weather: None,
            mode: SpawnerMode::Keep,
            running: true,
        }
    }

    pub const fn leash_blocks(&self) -> Option<u32> {
        match self.leash {
            SpawnerLeash::Auto => Some(self.radius * 2),
            SpawnerLeash::Off => None,
            SpawnerLeash::Blocks(blocks) => Some(blocks),
        }
    }

    pub fn suits_time(&self, sky: Sky) -> bool {
        self.time == SpawnerTime::Any || (self.time == SpawnerTime::Night) == sky.is_night()
    }

    pub fn suits_weather(&self, sky: Sky) -> bool {
        match self.weather {
            None => true,
            Some(Weather::Rain) => sky.weather != Weather::Clear,
            Some(weather) => sky.weather == weather,
        }
    }

    pub fn conflict(&self) -> Option<SpawnerConflict> {
        let from_player = if self.mode == SpawnerMode::Beacon { 0 } else { self.activation };
        if self.leash_blocks().is_some_and(|leash| leash < self.radius) {
            Some(SpawnerConflict::LeashInsideRadius)
        } else if self.exclusion >= from_player + self.radius {
            Some(SpawnerConflict::ExcludesEverySpot)
        } else {
            None
        }
    }
}

impl SpawnerMob {
    pub const fn plain(mob: String) -> Self {
        Self { mob, weight: 1, cap: None }
    }
}
