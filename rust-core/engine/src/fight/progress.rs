//! How far an anchor's fight has come in this round.

use std::collections::BTreeMap;

use quarry_content::{BossGate, Stage};
use quarry_protocol::{PlayerId, Timestamp};
use serde::{Deserialize, Serialize};

/// Stored as JSON, so the names of its fields and of [`Share`]'s are part of the database format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By mob: in the current stage, or in all waves where there are no stages.
    pub kills: BTreeMap<String, u32>,
    /// When the last wave or stage was called. `None` before the first.
    pub spawned_at: Option<Timestamp>,
    pub boss_called: bool,
    /// A player has been inside the box.
    pub entered: bool,
    /// In the order in which the players joined the fight.
    pub shares: Vec<Share>,
    /// By how many hundredths the current wave has grown for its group.
    #[serde(default)]
    pub extra_percent: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Share {
    pub player: PlayerId,
    pub damage: f64,
    pub kills: u32,
    /// The same kills, by mob.
    pub mobs: BTreeMap<String, u32>,
    /// The player has fought with the group and the growth that `entry` asks for.
    pub vouched: bool,
    /// The clear paid them.
    pub paid: bool,
}

impl Progress {
    pub(super) const NONE: Self = Self {
        kills: BTreeMap::new(),
        spawned_at: None,
        boss_called: false,
        entered: false,
        shares: Vec::new(),
        extra_percent: 0,
    };

    pub(crate) fn kills_of(&self, mob: &str) -> u32 {
        self.kills.get(mob).copied().unwrap_or(0)
    }

    /// The kills made and the kills required. A kill beyond a mob's quota makes up for no other.
    pub(crate) fn toward_stage(&self, stage: &Stage) -> (u32, u32) {
        self.quotas(stage).fold((0, 0), |sum, (_, made, required)| (sum.0 + made, sum.1 + required))
    }

    /// Likewise for each mob. A quota grows with its wave, and rounds down where the wave rounds up.
    pub(crate) fn quotas<'a>(&self, stage: &'a Stage) -> impl Iterator<Item = (&'a str, u32, u32)> {
        stage.kills.iter().map(|(mob, required)| {
            let required = required + required * self.extra_percent / 100;
            (mob.as_str(), self.kills_of(mob).min(required), required)
        })
    }

    pub(crate) fn toward_gate(&self, gate: &BossGate) -> (u32, u32) {
        let counted = self.kills.iter().filter(|(mob, _)| counts_for(gate, mob));
        let made = counted.fold(0, |sum: u32, (_, kills)| sum.saturating_add(*kills));
        (made.min(gate.required_kills), gate.required_kills)
    }

    pub(crate) fn share(&self, player: PlayerId) -> Option<&Share> {
        self.shares.iter().find(|share| share.player == player)
    }

    pub(super) fn count_kill(&mut self, mob: &str, killer: Option<PlayerId>) {
        let raise = |count: &mut u32| *count = count.saturating_add(1);
        raise(self.kills.entry(mob.to_owned()).or_default());
        if let Some(share) = killer.map(|player| self.share_of(player)) {
            raise(&mut share.kills);
            raise(share.mobs.entry(mob.to_owned()).or_default());
        }
    }

    pub(super) fn share_of(&mut self, player: PlayerId) -> &mut Share {
        let index = self.shares.iter().position(|it| it.player == player).unwrap_or_else(|| {
            self.shares.push(Share { player, ..Share::default() });
            self.shares.len() - 1
        });
        &mut self.shares[index]
    }
}

pub(super) fn counts_for(gate: &BossGate, mob: &str) -> bool {
    gate.count_mobs.is_empty() || gate.count_mobs.contains(mob)
}
