//! Who has earned what from a ruin, and what has been paid.
//!
//! A claim and the grants that it pays for go into one commit, so a crash keeps both or neither.

mod answers;
mod chest;
mod debt;
mod draw;
mod inherit;
mod owed;
mod prospect;
mod roll;
mod route;
mod spin;
mod vessel;

use std::collections::{BTreeMap, BTreeSet};

use quarry_content::{LootTable, OWN_ITEMS};
use quarry_protocol::{AnchorId, Item, PlayerId};
use rand::Rng;
use rustc_hash::FxHashMap;

use self::answers::Answers;
pub(crate) use self::chest::Chests;
use self::debt::Debts;
pub(crate) use self::debt::{Payment, offer, pay};
use self::draw::Draws;
pub(crate) use self::inherit::{Roll, Takings};
pub use self::prospect::{ItemOdds, Prospect};
use self::roll::Odds;
pub(crate) use self::roll::Terms;
use self::spin::Spins;
pub(crate) use self::spin::reward;
use self::vessel::Vessels;
pub(crate) use self::vessel::{containers, note_containers};
use crate::context::Context;
use crate::random::Seed;
use crate::server::Player;
use crate::{Change, guide, item};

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
    draws: Draws,
    debts: Debts,
    spins: Spins,
    vessels: Vessels,
}

impl Loot {
    pub fn new(claims: Vec<(Claim, u32)>) -> Self {
        let mut loot = Self::default();
        for (claim, round) in claims {
            loot.claims.entry(claim.anchor).or_default().insert(claim, round);
        }
        loot
    }

    /// The ids of the blueprint chests that have any claim in the anchors that `keep` picks.
    pub fn claimed_chests(&self, keep: impl Fn(AnchorId) -> bool) -> BTreeSet<String> {
        let claims = self.claims.iter().filter(|(id, _)| keep(**id)).flat_map(|(_, it)| it.keys());
        let ids = claims.filter_map(|claim| match &claim.subject {
            Subject::Chest(id) | Subject::Replaced(id) => Some(id.clone()),
            Subject::Fought | Subject::ClearReward => None,
        });
        ids.collect()
    }

    fn round_of(&self, claim: &Claim) -> Option<u32> {
        self.claims.get(&claim.anchor)?.get(claim).copied()
    }

    fn record(&mut self, cx: &mut Context, claim: Claim, round: u32) {
        cx.save(Change::Claim(claim.clone(), round));
        self.claims.entry(claim.anchor).or_default().insert(claim, round);
    }
}

/// A roll that cannot wait for the server. It has no vanilla table, no group that needs
/// PlaceholderAPI and no loot event, and growth opens entries without scaling them.
pub(crate) fn roll(
    cx: &Context,
    table: &LootTable,
    player: PlayerId,
    rng: &mut impl Rng,
) -> Vec<Item> {
    let (growth, answers) = (Some(growth(cx, player)), &Answers::of(cx, player));
    let items = Odds { table, terms: Terms::PLAIN, growth, answers }.roll(rng);
    items.into_iter().filter_map(|item| realise(cx, item)).collect()
}

/// The marked item that one of our ids in a file stands for. Any other item stays as it is.
pub(crate) fn realise(cx: &Context, item: Item) -> Option<Item> {
    let Some(kind) = item.id.strip_prefix(OWN_ITEMS) else { return Some(item) };
    // A guide is worth having while its template is being mended.
    let guide = || Some(Item { amount: item.amount, ..guide::any_item(cx, kind)? });
    item::make(cx, kind, item.amount).or_else(guide)
}

fn seed(cx: &Context, purpose: &str, anchor: AnchorId, player: PlayerId, round: u32) -> Seed {
    let seed = Seed::new(cx.identity.seed, purpose).with_number(anchor.0);
    seed.with_number(player.0.as_u128()).with_number(round)
}

/// That of a player who is offline is not known, and counts as 0.
fn growth(cx: &Context, player: PlayerId) -> u32 {
    cx.server.player(player).map_or(0, Player::growth)
}
