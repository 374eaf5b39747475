//! One spawner as it is stored, and how many creatures it is owed.

use std::time::Duration;

use quarry_content::{SpawnerMob, SpawnerMode, SpawnerRules};
use quarry_protocol::Place;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::wait::{Moment, Wait};
use crate::creature::{Owner, Residents};
use crate::random::weighted;
use crate::record::Record;

/// However many players a beacon has in range.
const MOST_SLOTS: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Spawner {
    pub id: u64,
    pub place: Place,
    /// As it was when the spawner was placed, for when the world is not loaded.
    pub world_name: String,
    pub rules: SpawnerRules,
    /// One for each slot that is not due yet. A group has one for all.
    pub waits: Vec<Wait>,
    /// No creature has been lost since it last began to fill. A group is topped up only until then.
    pub intact: bool,
}

/// So that the id of a removed spawner is not given to the next.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LastId {
    pub id: u64,
}

impl Record for Spawner {
    const KIND: &'static str = "spawner";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Record for LastId {
    const KIND: &'static str = "spawner-ids";

    fn key(&self) -> String {
        "last".to_owned()
    }
}

impl Spawner {
    pub const fn new(id: u64, place: Place, world_name: String, rules: SpawnerRules) -> Self {
        Self { id, place, world_name, rules, waits: Vec::new(), intact: true }
    }

    pub const fn owner(&self) -> Owner {
        Owner::Spawner(self.id)
    }

    pub fn fills_together(&self) -> bool {
        self.rules.group || self.rules.mode == SpawnerMode::Proximity
    }

    /// A beacon with nobody in range keeps what one player would have.
    pub fn slots(&self, visitors: usize) -> usize {
        let shares = if self.rules.mode == SpawnerMode::Beacon { visitors.max(1) } else { 1 };
        (self.rules.count as usize * shares).min(MOST_SLOTS)
    }

    /// Players can make a beacon shed creatures at will, so those that linger still count.
    pub fn lingering(&self, residents: &Residents) -> usize {
        if self.rules.mode == SpawnerMode::Beacon { residents.lingering(self.owner()) } else { 0 }
    }

    pub fn taken(&self, residents: &Residents) -> usize {
        residents.count(self.owner()) + self.lingering(residents)
    }

    /// Starts the delay. `left` is how many creatures it still has.
    pub fn lose(&mut self, left: usize, now: Moment, rng: &mut impl Rng) {
        self.intact = false;
        if left == 0 || !self.fills_together() {
            let length = rng.random_range(self.rules.delay.clone());
            self.waits
                .push(Wait { from: now, length: Duration::from_millis(length.as_millis() as u64) });
        }
    }

    /// True if that changed it. A proximity spawner begins again only if it is `armed`.
    pub fn pass_time(&mut self, now: Moment, taken: usize, armed: bool) -> bool {
        let (before, clock) = ((self.waits.len(), self.intact), self.rules.clock);
        self.waits.retain(|wait| !wait.remaining(clock, now).is_zero());
        let may_begin = armed || self.rules.mode != SpawnerMode::Proximity;
        self.intact |= taken == 0 && self.waits.is_empty() && may_begin;
        before != (self.waits.len(), self.intact)
    }

    pub fn due(&self, taken: usize, visitors: usize) -> usize {
        if self.fills_together() && !self.intact {
            return 0;
        }
        self.slots(visitors).saturating_sub(taken + self.waits.len())
    }

    /// Up to `count` mobs, each drawn by weight from the entries that are still under their cap.
    pub fn draw<'a>(
        &'a self,
        mut have: Vec<&'a str>,
        count: usize,
        rng: &mut impl Rng,
    ) -> Vec<&'a str> {
        let had = have.len();
        for _ in 0..count {
            let is_open = |entry: &&SpawnerMob| is_under_cap(entry, &have);
            let open: Vec<_> = self.rules.mobs.iter().filter(is_open).collect();
            let Some(entry) = weighted(&open, |it| it.weight.into(), rng) else { break };
            have.push(&entry.mob);
        }
        have.split_off(had)
    }

    /// A wait that is running is brought within the new delay, so that the change shows at once.
    pub fn follow(&mut self, rules: SpawnerRules) {
        let was_together = self.fills_together();
        let (shortest, longest) = rules.delay.clone().into_inner();
        self.waits.iter_mut().for_each(|wait| wait.length = wait.length.clamp(shortest, longest));
        self.rules = rules;
        if was_together && !self.fills_together() {
            self.waits = self.waits.repeat(self.slots(1));
        }
    }
}

pub(super) fn is_under_cap(entry: &SpawnerMob, have: &[impl AsRef<str>]) -> bool {
    let count = || have.iter().filter(|mob| mob.as_ref() == entry.mob).count();
    entry.cap.is_none_or(|cap| count() < cap as usize)
}

#[cfg(test)]
mod tests {
    use quarry_content::SpawnerField;
    use quarry_protocol::{BlockPos, Timestamp, WorldId};

    use super::*;
    use crate::random::Seed;

    fn spawner(fields: &[(SpawnerField, &str)]) -> Spawner {
        let mut rules = SpawnerRules::new(vec![SpawnerMob::plain("minecraft:cow".into())]);
        (rules.count, rules.radius) = (5, 8);
        fields.iter().for_each(|(field, value)| field.set(&mut rules, value).unwrap());
        let place = Place { world: WorldId::default(), pos: BlockPos::new(1, 64, -2) };
        Spawner::new(7, place, "world".into(), rules)
    }

    fn at(seconds: u64) -> Moment {
        Moment { real: Timestamp(seconds * 1000), ..Moment::default() }
    }

    fn lose(spawner: &mut Spawner, left: usize, seconds: u64) {
        spawner.lose(left, at(seconds), &mut Seed::new(seconds, "test").generator());
    }

    fn due(spawner: &mut Spawner, taken: usize, seconds: u64) -> usize {
        spawner.pass_time(at(seconds), taken, false);
        spawner.due(taken, 1)
    }

    #[test]
    fn it_tops_up_to_its_count_and_no_further() {
        let owed = [0, 3, 5, 9].map(|taken| due(&mut spawner(&[]), taken, 0));
        assert_eq!(owed, [5, 2, 0, 0]);
    }

    #[test]
    fn each_death_has_a_delay_of_its_own() {
        let mut spawner = spawner(&[]);
        lose(&mut spawner, 4, 100);
        lose(&mut spawner, 3, 110);
        assert_eq!([129, 130, 139, 140].map(|now| due(&mut spawner, 3, now)), [0, 1, 1, 2]);
    }

    #[test]
    fn a_range_of_delays_is_used_from_end_to_end() {
        let mut spawner = spawner(&[(SpawnerField::Delay, "10-20s")]);
        (0..200).for_each(|second| lose(&mut spawner, 1, second));
        let lengths = || spawner.waits.iter().map(|wait| wait.length.as_secs());
        assert_eq!((lengths().min(), lengths().max()), (Some(10), Some(19)));
    }

    #[test]
    fn a_group_waits_from_its_last_death_and_comes_back_whole() {
        let mut spawner = spawner(&[(SpawnerField::Group, "on")]);
        lose(&mut spawner, 1, 100);
        assert_eq!(due(&mut spawner, 1, 500), 0);
        lose(&mut spawner, 0, 500);
        assert_eq!([529, 530].map(|now| due(&mut spawner, 0, now)), [0, 5]);
    }

    #[test]
    fn an_ambush_comes_again_only_when_armed() {
        let mut spawner = spawner(&[(SpawnerField::Mode, "proximity")]);
        lose(&mut spawner, 0, 100);
        assert_eq!(due(&mut spawner, 0, 500), 0);
        spawner.pass_time(at(501), 0, true);
        assert_eq!(spawner.due(0, 1), 5);
    }

    #[test]
    fn only_a_beacon_grows_with_its_visitors() {
        let beacon = spawner(&[(SpawnerField::Mode, "beacon")]);
        assert_eq!([0, 1, 3, 1000].map(|visitors| beacon.slots(visitors)), [5, 5, 15, MOST_SLOTS]);
        assert_eq!(spawner(&[]).slots(3), 5);
    }

    #[test]
    fn the_weight_is_among_the_entries_under_their_cap() {
        let mut spawner = spawner(&[]);
        let entry = |mob: &str, weight, cap| SpawnerMob { mob: mob.into(), weight, cap };
        spawner.rules.mobs =
            vec![entry("a", 10_000, Some(2)), entry("b", 3, None), entry("c", 1, None)];
        let drawn = spawner.draw(vec!["a"], 4001, &mut Seed::new(1, "test").generator());
        let count = |mob| drawn.iter().filter(|it| **it == mob).count();
        assert_eq!((count("a"), drawn.len()), (1, 4001));
        // Four standard deviations each way.
        assert!((2890..=3110).contains(&count("b")), "{}", count("b"));
        spawner.rules.mobs.truncate(1);
        assert_eq!(spawner.draw(vec![], 5, &mut Seed::new(1, "test").generator()), ["a", "a"]);
    }

    #[test]
    fn the_stored_form_is_pinned() {
        let json = r#"{"id":7,"place":{"world":{"high":0,"low":0},"pos":{"x":1,"y":64,"z":-2}},
            "world_name":"world","rules":{"mobs":[{"mob":"minecraft:cow","weight":1,"cap":null}],
            "count":5,"radius":8,"delay":{"start":{"secs":30,"nanos":0},"end":{"secs":30,"nanos":0}},
            "clock":"Real","group":false,"leash":{"Blocks":20},"activation":48,"exclusion":0,
            "time":"Any","light":{"start":0,"end":15},"weather":"Rain","mode":"Keep","running":true},
            "waits":[{"from":{"real":9000,"day_ticks":0,"game_ticks":0},
            "length":{"secs":30,"nanos":0}}],"intact":false}"#;
        let mut spawner = spawner(&[(SpawnerField::Leash, "20"), (SpawnerField::Weather, "rain")]);
        lose(&mut spawner, 4, 9);
        assert_eq!(serde_json::from_str::<Spawner>(json).unwrap(), spawner);
        assert_eq!(serde_json::to_string(&spawner).unwrap(), json.replace([' ', '\n'], ""));
    }
}
