//! Realms: a keystone turns a ruin into a harder fight, with rules drawn from the affixes.
//!
//! Of a realm only its stake is stored: the keystone, and whose it was. The commit that ends the
//! realm drops the stake, and a start refunds every stake that it finds.

mod activation;
mod affixes;
mod aura;
mod command;
mod keystone;
mod life;
mod reroll;
mod reward;
mod route;
mod show;

use std::collections::{BTreeMap, BTreeSet};

use quarry_content::Tier;
use quarry_protocol::{AnchorId, PlayerId, Timestamp};
use serde::{Deserialize, Serialize};

use self::affixes::Affixes;
pub(crate) use self::command::{KEYSTONE, activate};
pub(crate) use self::keystone::{Keystone, item, item_kinds};
pub(crate) use self::reroll::reroll;
pub(crate) use self::show::clock;
use crate::context::Delay;
use crate::record::Record;

#[derive(Debug, Default)]
pub(crate) struct Realms {
    open: BTreeMap<AnchorId, Realm>,
    /// Whose keystone is being taken for each anchor.
    opening: BTreeMap<AnchorId, (PlayerId, Delay)>,
    /// The players whom the host does not let heal.
    unhealing: BTreeSet<PlayerId>,
    /// Who has had the keystone of each anchor's ordinary clear.
    finders: BTreeMap<AnchorId, reward::Finders>,
}

/// It holds its tier and affixes, so that a reload cannot change the rules in mid-fight.
#[derive(Debug)]
pub(crate) struct Realm {
    stake: Stake,
    pub ruin: String,
    pub tier: Tier,
    pub affixes: Affixes,
    pub total_mobs: usize,
    time_limit: Option<Delay>,
    /// The time left, as it was last shown.
    shown_seconds: Option<u64>,
    /// Runs while nobody is near.
    abandonment: Option<Delay>,
    /// Those who have been told its rules.
    briefed: BTreeSet<PlayerId>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Stake {
    anchor: AnchorId,
    player: PlayerId,
    keystone: Keystone,
}

impl Record for Stake {
    const KIND: &'static str = "realm";

    fn key(&self) -> String {
        self.anchor.to_string()
    }
}

impl Realms {
    pub fn at(&self, anchor: AnchorId) -> Option<&Realm> {
        self.open.get(&anchor)
    }
}

impl Realm {
    /// Rounded up, so that it is 0 only once the time is up.
    pub fn seconds_left(&self, now: Timestamp) -> Option<u64> {
        let left = self.time_limit.map(|limit| limit.length.saturating_sub(now.since(limit.from)));
        left.map(|left| left.as_millis().div_ceil(1000) as u64)
    }
}
