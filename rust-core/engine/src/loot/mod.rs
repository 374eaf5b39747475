//! Who has earned what from a ruin, and what has been paid.
//!
//! A claim and the grants that it pays for go into one commit, so a crash keeps both or neither.

mod chest;
mod roll;
mod route;

use std::collections::BTreeMap;

use quarry_content::{LootTable, Template};
use quarry_protocol::{AnchorId, PlayerId};
use rustc_hash::FxHashMap;

pub(crate) use self::chest::Chests;
pub(crate) use self::route::reward;
use crate::context::{Audience, Context};
use crate::grant::Grants;
use crate::random::Seed;
use crate::text::Key;
use crate::{Anchor, Change, GrantStatus};

/// Something that has happened at an anchor. It is stored with the last round in which it did.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    pub anchor: AnchorId,
    pub subject: Subject,
    /// `None` where it holds for everyone.
    pub player: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// The player took part in a clear.
    Fought,
    /// The blueprint chest with this id has paid.
    Chest(String),
    ClearReward,
    /// A player put a block of their own where this blueprint chest was.
    Replaced(String),
}

#[derive(Debug, Default)]
pub(crate) struct Loot {
    claims: FxHashMap<AnchorId, BTreeMap<Claim, u32>>,
}

impl Loot {
    pub fn new(claims: Vec<(Claim, u32)>) -> Self {
        let mut loot = Self::default();
        for (claim, round) in claims {
            loot.claims.entry(claim.anchor).or_default().insert(claim, round);
        }
        loot
    }

    pub fn anchor_cleared(
        &mut self,
        cx: &mut Context,
        grants: &mut Grants,
        (anchor, template): (&Anchor, &Template),
        fighters: &[PlayerId],
    ) {
        for &player in fighters {
            let claim = |subject| Claim { anchor: anchor.id, subject, player: Some(player) };
            self.record(cx, claim(Subject::Fought), anchor.round);
            let Some(table) = &template.clear_table else { continue };
            let reward = claim(Subject::ClearReward);
            if self.round_of(&reward).is_some() && !template.repeat_rewards {
                continue;
            }
            let one_spin = LootTable { rolls: 1..=1, ..LootTable::clone(table) };
            let mut rng = seed(cx, "clear", anchor.id, player, anchor.round).generator();
            let prize = roll::roll(&one_spin, growth(cx, player), false, &mut rng);
            self.record(cx, reward, anchor.round);
            if !prize.is_empty() {
                grants.owe(cx, player, prize, GrantStatus::Held);
                cx.tell(Audience::Player(player), Key::RewardEarned, &[]);
            }
        }
    }

    pub fn anchor_recycled(&mut self, anchor: AnchorId) {
        self.claims.remove(&anchor);
    }

    fn round_of(&self, claim: &Claim) -> Option<u32> {
        self.claims.get(&claim.anchor)?.get(claim).copied()
    }

    fn record(&mut self, cx: &mut Context, claim: Claim, round: u32) {
        cx.save(Change::Claim(claim.clone(), round));
        self.claims.entry(claim.anchor).or_default().insert(claim, round);
    }
}

fn seed(cx: &Context, purpose: &str, anchor: AnchorId, player: PlayerId, round: u32) -> Seed {
    let seed = Seed::new(cx.identity.seed, purpose).with_number(anchor.0);
    seed.with_number(player.0.as_u128()).with_number(round)
}

/// The experience level. That of a player who is offline is not known, and counts as 0.
fn growth(cx: &Context, player: PlayerId) -> u32 {
    cx.server.player(player).map_or(0, |it| it.state.level)
}
