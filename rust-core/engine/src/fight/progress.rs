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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub player: PlayerId,
    pub damage: f64,
    pub kills: u32,
}

impl Progress {
    pub(super) const NONE: Self = Self {
        kills: BTreeMap::new(),
        spawned_at: None,
        boss_called: false,
        entered: false,
        shares: Vec::new(),
    };

    pub(crate) fn kills_of(&self, mob: &str) -> u32 {
        self.kills.get(mob).copied().unwrap_or(0)
    }

    /// The kills made and the kills required. A kill beyond a mob's quota makes up for no other.
    pub(crate) fn toward_stage(&self, stage: &Stage) -> (u32, u32) {
        let made = stage.kills.iter().map(|(mob, required)| self.kills_of(mob).min(*required));
        (made.sum(), stage.kills.values().sum())
    }

    pub(crate) fn toward_gate(&self, gate: &BossGate) -> (u32, u32) {
        let counted = self.kills.iter().filter(|(mob, _)| counts_for(gate, mob));
        let made = counted.fold(0, |sum: u32, (_, kills)| sum.saturating_add(*kills));
        (made.min(gate.required_kills), gate.required_kills)
    }

    pub(crate) fn has_share(&self, player: PlayerId) -> bool {
        self.shares.iter().any(|share| share.player == player)
    }

    pub(super) fn share_of(&mut self, player: PlayerId) -> &mut Share {
        let index = self.shares.iter().position(|it| it.player == player).unwrap_or_else(|| {
            self.shares.push(Share { player, damage: 0.0, kills: 0 });
            self.shares.len() - 1
        });
        &mut self.shares[index]
    }
}

pub(super) fn counts_for(gate: &BossGate, mob: &str) -> bool {
    gate.count_mobs.is_empty() || gate.count_mobs.contains(mob)
}
