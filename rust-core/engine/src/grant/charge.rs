//! Items that are taken as a price. They are numbered with the items that are given, so a crash
//! that gives a player their key back also has it taken again.

use quarry_protocol::{Item, Mark, PlayerId};
use serde::{Deserialize, Serialize};

use super::{Grant, GrantStatus, Grants};
use crate::context::Context;
use crate::fact::Fact;
use crate::record::Purpose;
use crate::{Change, Errand};

/// Stored as JSON, so the names of its variants are part of the database format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Charge {
    Open(Errand),
    /// The player has had what it was for.
    Paid,
}

/// The fact that ends a charge of items or money. Each has exactly one, stored together with what
/// is done about it, but it may come after a restart, with the player offline or far away.
#[derive(Debug)]
pub(crate) struct Settled {
    pub player: PlayerId,
    pub paid: bool,
    pub errand: Errand,
}

impl Fact {
    /// The player, the purpose, and whether it was paid.
    pub fn settled<P: Purpose>(&self) -> Option<(PlayerId, P, bool)> {
        let settled = self.get::<Settled>()?;
        Some((settled.player, settled.errand.read()?, settled.paid))
    }
}

impl Grants {
    /// What the player carries, less what is about to be taken.
    pub fn spendable(&self, cx: &Context, player: PlayerId, mark: &Mark) -> u32 {
        let number = self.online.get(&player).map_or(0, |online| online.number);
        let is_due = |it: &&Grant| {
            it.charge.is_some()
                && it.item.mark.as_ref() == Some(mark)
                && !it.status.is_had_at(number)
        };
        carried(cx, player, mark)
            .saturating_sub(self.of(player).filter(is_due).map(|it| it.item.amount).sum())
    }

    /// False, and nothing happens, if the player has too few.
    #[must_use]
    pub fn charge(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        (mark, amount): (Mark, u32),
        purpose: &impl Purpose,
    ) -> bool {
        let errand = Errand::new(purpose);
        let has_enough = self.spendable(cx, player, &mark) >= amount;
        if amount == 0 {
            cx.publish(Settled { player, paid: true, errand });
        } else if has_enough {
            let item = Item { mark: Some(mark), amount, ..Item::default() };
            self.add(cx, player, item, GrantStatus::Owed, Some(Charge::Open(errand)));
        }
        has_enough
    }

    /// The purposes of the player's charges that are not settled.
    pub fn open_charges<P: Purpose>(&self, player: PlayerId) -> impl Iterator<Item = P> {
        self.of(player).filter_map(|grant| grant.errand()?.read())
    }

    pub(super) fn settle_taken(&mut self, cx: &mut Context, player: PlayerId, number: u64) {
        let entries = self.entries.get_mut(&player).into_iter().flatten();
        for grant in entries.filter(|grant| grant.status.is_had_at(number)) {
            if let Some(errand) = grant.errand().cloned() {
                grant.charge = Some(Charge::Paid);
                cx.save(Change::Grant(grant.clone()));
                cx.publish(Settled { player, paid: true, errand });
            }
        }
    }

    /// Drops the open charges that `which` picks. Nothing was taken for them.
    pub(super) fn call_off(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        which: impl Fn(&Grant) -> bool,
    ) {
        let Some(entries) = self.entries.get_mut(&player) else { return };
        for grant in entries.extract_if(.., |grant| grant.errand().is_some() && which(grant)) {
            cx.save(Change::RetireGrant(grant.id));
            if let Some(Charge::Open(errand)) = grant.charge {
                cx.publish(Settled { player, paid: false, errand });
            }
        }
    }

    /// A crash can put a player back to before they had what they later spent. The price stays due.
    pub(super) fn collect_debts(&mut self, cx: &mut Context, player: PlayerId) {
        let can_pay = |it: &&Grant| {
            let has = it.item.mark.as_ref().map_or(0, |mark| carried(cx, player, mark));
            it.status == GrantStatus::Held && it.charge.is_some() && has >= it.item.amount
        };
        let debt = self.of(player).find(can_pay).map(|grant| grant.id);
        if let Some(debt) = debt {
            self.restate(cx, player, |grant| (grant.id == debt).then_some(GrantStatus::Owed));
            self.pending.insert(player);
        }
    }
}

impl Grant {
    const fn errand(&self) -> Option<&Errand> {
        match &self.charge {
            Some(Charge::Open(errand)) => Some(errand),
            _ => None,
        }
    }
}

fn carried(cx: &Context, player: PlayerId, mark: &Mark) -> u32 {
    cx.server.player(player).map_or(0, |player| player.pack.count(mark))
}
