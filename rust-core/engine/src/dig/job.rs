//! The Archaeologist, which every player is.

use quarry_content::{JobRules, Special};
use quarry_protocol::{Place, PlayerId};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Camp, items, words};
use crate::economy::{self, Money};
use crate::random::Seed;
use crate::record::Record;
use crate::text::Key;

pub(super) const POT: &str = "minecraft:decorated_pot";

/// Where a block has earned its XP already, or a player has put a pot.
#[derive(Serialize, Deserialize)]
pub(super) struct Barren(pub Place);

impl Record for Barren {
    const KIND: &'static str = "barren-spot";

    fn key(&self) -> String {
        format!("{} {}", self.0.world, self.0.pos)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Level {
    /// From 1.
    pub number: u32,
    /// `None` at the highest level.
    pub xp_to_next: Option<u64>,
}

impl Level {
    pub fn at(rules: &JobRules, mut xp: u64) -> Self {
        for number in 1..rules.most_level {
            let growth = u64::from(rules.level_xp_growth) * u64::from(number - 1);
            let needed = u64::from(rules.level_xp) + growth;
            if xp < needed {
                return Self { number, xp_to_next: Some(needed - xp) };
            }
            xp -= needed;
        }
        Self { number: rules.most_level, xp_to_next: None }
    }

    pub const fn is_master(self, rules: &JobRules) -> bool {
        self.number >= rules.mastery_level
    }

    /// For a brushed block.
    pub fn pay(self, rules: &JobRules) -> Money {
        Money(rules.pay) + Money(rules.pay_per_level).times(self.number - 1)
    }
}

impl Camp<'_> {
    /// True if the place could earn until now.
    pub(super) fn exhaust(&mut self, place: Place) -> bool {
        let could_earn = self.digs.barren.insert(place);
        if could_earn {
            self.cx.put(&Barren(place));
        }
        could_earn
    }

    pub(super) fn pay_for_brushing(&mut self, player: PlayerId, seed: Seed) {
        let (level, rules) = (self.level(player), &self.cx.content.digs.job);
        let (xp, pay) = (rules.brush_xp, level.pay(rules));
        let luck: f64 = seed.with_text("mastery").generator().random();
        if level.is_master(rules) && luck < rules.mastery_coin_chance {
            self.give(player, vec![items::make(self.cx, Special::RelicCoin, 1)]);
            self.tell(player, Key::DigJobBonus, &[]);
        }
        self.economy.deposit(self.cx, player, (&economy::SERVER, pay), "a brushed block");
        let (xp, pay) = (self.earn(player, xp), words::money(self.cx, pay));
        self.cx.notify(player, self.cx.text(Key::DigJobBrushed, &[("xp", &xp), ("pay", &pay)]));
    }

    pub(super) fn pot_broken(&mut self, player: PlayerId, place: Place) {
        if self.exhaust(place) {
            let xp = self.earn(player, self.cx.content.digs.job.pot_xp);
            self.cx.notify(player, self.cx.text(Key::DigJobPot, &[("xp", &xp)]));
        }
    }

    pub(super) fn job_lines(&self, player: PlayerId) -> Vec<String> {
        let (cx, level, rules) = (&*self.cx, self.level(player), &self.cx.content.digs.job);
        let (xp, pay) = (self.digs.diggers.get(player).xp, words::money(cx, level.pay(rules)));
        let next = level.xp_to_next.map(|xp| cx.text(Key::DigJobNext, &[("xp", &xp)]));
        let mastery = if level.is_master(rules) { Key::DigJobMaster } else { Key::DigJobNoMaster };
        let chance = words::percent(rules.mastery_coin_chance);
        vec![
            cx.line(Key::DigJobHeader, &[("level", &level.number), ("xp", &xp)]),
            next.unwrap_or_default(),
            cx.text(
                Key::DigJobEarns,
                &[("brush", &rules.brush_xp), ("pay", &pay), ("pot", &rules.pot_xp)],
            ),
            cx.text(
                mastery,
                &[
                    ("level", &rules.mastery_level),
                    ("scale", &rules.mastery_xp_scale),
                    ("chance", &chance),
                ],
            ),
            cx.text(Key::DigJobSense, &[("radius", &rules.sense.radius)]),
        ]
    }

    fn level(&self, player: PlayerId) -> Level {
        Level::at(&self.cx.content.digs.job, self.digs.diggers.get(player).xp)
    }

    /// Gives what the XP came to.
    fn earn(&mut self, player: PlayerId, xp: u32) -> u64 {
        let (before, rules) = (self.level(player), self.cx.content.digs.job.clone());
        let scale = if before.is_master(&rules) { rules.mastery_xp_scale } else { 1.0 };
        let xp = (f64::from(xp) * scale).round() as u64;
        self.digs.diggers.edit(player).xp += xp;
        let after = self.level(player);
        if after.number > before.number {
            self.tell(player, Key::DigJobLevel, &[("level", &after.number)]);
            self.cx.sound(player, "minecraft:entity.player.levelup");
        }
        if after.is_master(&rules) && !before.is_master(&rules) {
            self.tell(player, Key::DigJobMastery, &[]);
        }
        xp
    }
}
