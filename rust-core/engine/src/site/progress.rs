//! How far the survey of one world has come. It is stored, so a restart draws no spot twice.

use quarry_content::SiteSettings;
use quarry_protocol::{BlockPos, HORIZON, Place, WorldId};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::random::Seed;
use crate::record::Record;
use crate::server::World;

/// A spot that is refused with no chunk loaded costs little, so it takes this many to use an attempt.
const GLANCES_PER_ATTEMPT: u32 = 20;
/// The part of the attempts for which an archetype's biomes are sought, as a divisor.
const SEARCH_SHARE: u32 = 5;
/// A spot moves at most this far, to its chunk's centre.
const SNAP_BLOCKS: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub world: WorldId,
    pub phase: Phase,
    /// The spots that have been drawn.
    pub spots: u64,
    /// Since the last site: the spots refused at a glance, and the chunks that would not do.
    glances: u32,
    misses: u32,
    /// The chunks in a row whose archetype had no place left.
    drought: u32,
    /// Balance has given way. Finding that out again for each kept place would cost as much again.
    #[serde(default)]
    takes_any: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    /// It goes on while `ancient.enabled` is set.
    Automatic,
    /// An admin asked for it.
    Ordered,
    Over,
}

impl Record for Progress {
    const KIND: &'static str = "site-survey";

    fn key(&self) -> String {
        self.world.to_string()
    }
}

impl Progress {
    pub const fn new(world: WorldId) -> Self {
        Self {
            world,
            phase: Phase::Automatic,
            spots: 0,
            glances: 0,
            misses: 0,
            drought: 0,
            takes_any: false,
        }
    }

    pub const fn is_running(&self, settings: &SiteSettings) -> bool {
        matches!(self.phase, Phase::Ordered)
            || (matches!(self.phase, Phase::Automatic) && settings.enabled)
    }

    pub const fn order(&mut self) {
        *self = Self { phase: Phase::Ordered, spots: self.spots, ..Self::new(self.world) };
    }

    /// The centre of a chunk near the spawn, and the seed of the site that would go there.
    pub fn draw(&mut self, secret: u64, world: &World, radius: u32) -> (Place, u64) {
        self.spots += 1;
        let seed = Seed::new(secret, "site").with_number(world.id.0.as_u128());
        let mut rng = seed.with_number(self.spots).generator();
        let reach = i64::from(radius.saturating_sub(SNAP_BLOCKS));
        let offsets = std::iter::repeat_with(|| [(); 2].map(|()| rng.random_range(-reach..=reach)));
        let mut inside = offsets.filter(|[x, z]| x * x + z * z <= reach * reach);
        let [x, z] = inside.next().unwrap_or_default();
        let snap = |spawn: i32, offset: i64| {
            let edge = i64::from(HORIZON - 16);
            (i64::from(spawn) + offset).clamp(-edge, edge) as i32 & !15 | 8
        };
        let spawn = world.sky.spawn;
        let pos = BlockPos::new(snap(spawn.x, x), 0, snap(spawn.z, z));
        (Place { world: world.id, pos }, rng.random())
    }

    pub const fn refused(&mut self, loaded_a_chunk: bool) {
        *if loaded_a_chunk { &mut self.misses } else { &mut self.glances } += 1;
    }

    pub const fn built(&mut self) {
        (self.glances, self.misses) = (0, 0);
    }

    /// Notes a chunk's archetype. False if it is to be passed over for one that is short of sites,
    /// which is until the world has shown that it lacks their biomes, or land to build on in them.
    pub fn admits(&mut self, has_room: bool, settings: &SiteSettings) -> bool {
        self.drought = if has_room { 0 } else { self.drought.saturating_add(1) };
        let is_in_vain =
            self.drought > settings.attempts / SEARCH_SHARE || self.misses > settings.attempts / 2;
        self.takes_any |= !has_room && is_in_vain;
        has_room || self.takes_any
    }

    pub const fn is_hopeless(&self, settings: &SiteSettings) -> bool {
        self.misses + self.glances / GLANCES_PER_ATTEMPT >= settings.attempts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn balance_gives_way_once_for_the_whole_survey() {
        let (settings, mut progress) = (SiteSettings::default(), Progress::new(WorldId::default()));
        (0..250).for_each(|_| progress.refused(true));
        assert!(!progress.admits(false, &settings));
        progress.refused(true);
        assert!(progress.admits(false, &settings));
        progress.built();
        assert!(progress.admits(true, &settings) && progress.admits(false, &settings));
        progress.order();
        assert!(!progress.admits(false, &settings));
    }

    #[test]
    fn balance_outlasts_misses_from_before_any_place_is_kept() {
        let (settings, mut progress) = (SiteSettings::default(), Progress::new(WorldId::default()));
        (0..300).for_each(|_| progress.refused(true));
        assert!(progress.admits(true, &settings));
        progress.built();
        assert!(!progress.admits(false, &settings));
    }

    #[test]
    fn balance_holds_in_a_record_that_does_not_mention_it() {
        let json = r#"{"world":{"high":0,"low":0},"phase":"automatic","spots":0,"glances":0,
            "misses":0,"drought":0}"#;
        let stored: Progress = serde_json::from_str(json).unwrap();
        assert_eq!(stored, Progress::new(WorldId::default()));
    }
}
