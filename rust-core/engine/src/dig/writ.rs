//! Writs: a few tasks a day, the same for everyone.

use std::borrow::Cow;

use quarry_content::Special;
use quarry_protocol::PlayerId;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Camp, Digs, Refusal, items, words};
use crate::context::Context;
use crate::economy::Money;
use crate::random::Seed;
use crate::text::Key;

const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Deed {
    FellSentinels,
    /// Counts the hundredths that reach the player from vaults.
    Extract,
    /// Counts the deepest stratum.
    Reach,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Writs {
    /// Since 1970, in UTC.
    day: u64,
    /// Stored whole, so that a reload cannot move a target.
    pub list: Vec<Writ>,
    /// The Relic Coins of finished writs, of any day, that are not collected yet.
    pub earned: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Writ {
    pub deed: Deed,
    target: u64,
    progress: u64,
    pub reward: u32,
}

impl Writ {
    pub const fn is_done(self) -> bool {
        self.progress >= self.target
    }

    pub fn task(self, cx: &Context) -> String {
        let key = match self.deed {
            Deed::FellSentinels => Key::DigWritSentinels,
            Deed::Extract => Key::DigWritExtract,
            Deed::Reach => Key::DigWritReach,
        };
        cx.text(key, &[("target", &self.figure(cx, self.target))])
    }

    pub fn standing(self, cx: &Context) -> String {
        let key = if self.is_done() { Key::DigWritDone } else { Key::DigWritProgress };
        let [progress, target] = [self.progress, self.target].map(|it| self.figure(cx, it));
        cx.text(key, &[("progress", &progress), ("target", &target)])
    }

    fn figure(self, cx: &Context, figure: u64) -> String {
        if self.deed == Deed::Extract {
            words::money(cx, Money(figure))
        } else {
            figure.to_string()
        }
    }

    /// True if this finishes it.
    fn advance(&mut self, amount: u64) -> bool {
        let was_done = self.is_done();
        let progress = if self.deed == Deed::Reach {
            self.progress.max(amount)
        } else {
            self.progress + amount
        };
        self.progress = progress.min(self.target);
        self.is_done() && !was_done
    }
}

impl Digs {
    /// Today's. A clock that is set back brings no day again.
    pub(super) fn writs(&self, cx: &Context, player: PlayerId) -> Cow<'_, Writs> {
        let (stored, day) = (&self.diggers.get(player).writs, cx.now.0 / DAY_MILLIS);
        if day <= stored.day && !stored.list.is_empty() {
            return Cow::Borrowed(stored);
        }
        Cow::Owned(Writs { day, list: draw(cx, day), earned: stored.earned })
    }
}

impl Camp<'_> {
    pub(super) fn credit(&mut self, player: PlayerId, deed: Deed, amount: u64) {
        let mut writs = self.digs.writs(self.cx, player).into_owned();
        for writ in writs.list.iter_mut().filter(|writ| writ.deed == deed) {
            if writ.advance(amount) {
                writs.earned += writ.reward;
                self.tell(player, Key::DigWritFinished, &[("task", &writ.task(self.cx))]);
            }
        }
        if self.digs.diggers.get(player).writs != writs {
            self.digs.diggers.edit(player).writs = writs;
        }
    }

    pub(super) fn collect_writs(&mut self, player: PlayerId) -> Result<String, Refusal> {
        let coins = self.digs.diggers.get(player).writs.earned;
        if coins == 0 {
            return Err(self.cx.line(Key::DigWritNothingEarned, &[]));
        }
        self.digs.diggers.edit(player).writs.earned = 0;
        self.give(player, vec![items::make(self.cx, Special::RelicCoin, coins)]);
        Ok(self.cx.line(Key::DigWritCollected, &[("coins", &coins)]))
    }
}

/// The deeds take turns, so that a day has each before it has one twice.
fn draw(cx: &Context, day: u64) -> Vec<Writ> {
    let rules = &cx.content.digs.writs;
    let deepest = u32::from(cx.content.sites.strata).saturating_sub(1);
    let mut deeds = vec![Deed::FellSentinels, Deed::Extract];
    deeds.extend((deepest > 0).then_some(Deed::Reach));
    let mut rng = Seed::new(cx.identity.seed, "writs").with_number(day).generator();
    let first = rng.random_range(0..deeds.len() as u32) as usize;
    let writ = |&deed| {
        let target = match deed {
            Deed::FellSentinels => rng.random_range(rules.sentinels.clone()).into(),
            Deed::Extract => Money(100).times(rng.random_range(rules.value.clone())).0,
            Deed::Reach => rng.random_range(rules.stratum.clone()).min(deepest).into(),
        };
        Writ {
            deed,
            target: target.max(1),
            progress: 0,
            reward: rng.random_range(rules.reward.clone()),
        }
    };
    deeds.iter().cycle().skip(first).take(rules.per_day as usize).map(writ).collect()
}
