//! Claims on sites, and the treasuries that their shares go to.
//!
//! A treasury is a balance of our own, so a share moves in the same commit as the payout that it
//! is taken from, whichever plugin keeps the factions.

use quarry_protocol::{Actor, Allegiance, PlayerId};
use serde::{Deserialize, Serialize};

use super::{Camp, Digs, Refusal, admin, words};
use crate::context::Context;
use crate::economy::{self, Money};
use crate::record::Record;
use crate::site::Site;
use crate::text::{self, Key};

/// A faction, or on a server that has none, a player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Claimant {
    id: String,
    /// As it was when they claimed.
    pub name: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Treasury {
    owner: String,
    balance: Money,
}

impl Record for Treasury {
    const KIND: &'static str = "treasury";

    fn key(&self) -> String {
        self.owner.clone()
    }
}

impl Digs {
    /// Each treasury that has money in it, by its owner.
    pub fn treasuries(&self) -> impl Iterator<Item = (&str, Money)> {
        let all = self.treasuries.values().filter(|it| it.balance > Money::ZERO);
        all.map(|it| (it.owner.as_str(), it.balance))
    }
}

/// A claimant that a player belongs to.
struct Membership {
    claimant: Claimant,
    leads: bool,
}

impl Digs {
    fn treasury(&self, claimant: &Claimant) -> Money {
        self.treasuries.get(&claimant.id).map_or(Money::ZERO, |it| it.balance)
    }
}

impl Camp<'_> {
    pub(super) fn claim(&mut self, player: PlayerId, site: &Site) -> Result<String, Refusal> {
        let (excavation, name) = (self.digs.excavations.get(site.id), words::site(self.cx, site));
        if let Some(holder) = &excavation.claim {
            return Err(self
                .cx
                .line(Key::DigClaimTaken, &[("site", &name), ("claimant", &holder.name)]));
        }
        if excavation.is_spent(site) {
            return Err(self.cx.line(Key::DigSiteSpent, &[("site", &name)]));
        }
        let allegiance =
            self.cx.server.player(player).and_then(|it| it.standing.allegiance.as_ref());
        if allegiance == Some(&Allegiance::Unaligned) {
            return Err(self.cx.line(Key::DigClaimNoFaction, &[]));
        }
        let claimant = memberships(self.cx, player).swap_remove(0).claimant;
        let share = words::percent(self.cx.content.digs.claim_share);
        let line = self.cx.line(
            Key::DigClaimMade,
            &[("site", &name), ("claimant", &claimant.name), ("share", &share)],
        );
        self.digs.excavations.edit(site.id).claim = Some(claimant);
        Ok(line)
    }

    pub(super) fn unclaim(&mut self, actor: &Actor, site: &Site) -> Result<String, Refusal> {
        let name = words::site(self.cx, site);
        let Some(holder) = &self.digs.excavations.get(site.id).claim else {
            return Err(self.cx.line(Key::DigClaimNone, &[("site", &name)]));
        };
        let mut own = actor.player.into_iter().flat_map(|player| memberships(self.cx, player));
        if !own.any(|it| it.leads && it.claimant.id == holder.id) && !admin::is_staff(actor) {
            return Err(self.cx.line(Key::DigClaimNotYours, &[("claimant", &holder.name)]));
        }
        self.digs.excavations.edit(site.id).claim = None;
        Ok(self.cx.line(Key::DigClaimGivenUp, &[("site", &name)]))
    }

    /// Moves the claimant's share of `amount` to their treasury, and gives what it came to.
    pub(super) fn take_share(&mut self, player: PlayerId, site: &Site, amount: Money) -> Money {
        let Some(claimant) = self.digs.excavations.get(site.id).claim.clone() else {
            return Money::ZERO;
        };
        let share = amount.share(self.cx.content.digs.claim_share);
        self.set_treasury(&claimant, self.digs.treasury(&claimant) + share);
        let said = words::money(self.cx, share);
        self.tell(player, Key::DigClaimShare, &[("share", &said), ("claimant", &claimant.name)]);
        share
    }

    pub(super) fn treasury_lines(&self, player: PlayerId) -> Vec<String> {
        let line = |(index, Membership { claimant, .. })| {
            let balance = self.digs.treasury(&claimant);
            let said = words::money(self.cx, balance);
            let line = self
                .cx
                .line(Key::DigTreasuryBalance, &[("claimant", &claimant.name), ("balance", &said)]);
            (index == 0 || balance > Money::ZERO).then_some(line)
        };
        memberships(self.cx, player).into_iter().enumerate().filter_map(line).collect()
    }

    /// It was taxed on its way in, so all of it comes out.
    pub(super) fn withdraw(&mut self, player: PlayerId) -> Result<Vec<String>, Refusal> {
        let mut funded = memberships(self.cx, player);
        funded.retain(|it| self.digs.treasury(&it.claimant) > Money::ZERO);
        if !funded.iter().any(|it| it.leads) {
            let key =
                if funded.is_empty() { Key::DigTreasuryEmpty } else { Key::DigTreasuryNotElder };
            return Err(self.cx.line(key, &[]));
        }
        Ok(funded
            .iter()
            .filter(|it| it.leads)
            .map(|it| self.empty_treasury(player, &it.claimant))
            .collect())
    }

    fn empty_treasury(&mut self, player: PlayerId, claimant: &Claimant) -> String {
        let amount = self.digs.treasury(claimant);
        self.set_treasury(claimant, Money::ZERO);
        let reason = format!("the treasury of {}", claimant.name);
        self.economy.deposit(self.cx, player, (&economy::SERVER, amount), &reason);
        let line =
            format!("{} withdrew {amount} from {reason}", self.cx.server.player_name(player));
        self.economy.audit(self.cx, amount, &line);
        let amount = words::money(self.cx, amount);
        self.cx
            .line(Key::DigTreasuryWithdrawn, &[("amount", &amount), ("claimant", &claimant.name)])
    }

    fn set_treasury(&mut self, claimant: &Claimant, balance: Money) {
        let treasury = Treasury { owner: claimant.id.clone(), balance };
        self.cx.put(&treasury);
        self.digs.treasuries.insert(treasury.key(), treasury);
    }
}

/// Their faction if they have one, then themselves: what they claimed before the server had
/// factions stays theirs.
fn memberships(cx: &Context, player: PlayerId) -> Vec<Membership> {
    let own = Claimant { id: format!("player:{player}"), name: cx.server.player_name(player) };
    let mut all = vec![Membership { claimant: own, leads: true }];
    let allegiance = cx.server.player(player).and_then(|it| it.standing.allegiance.as_ref());
    if let Some(Allegiance::Faction { id, name, elder }) = allegiance {
        let claimant = Claimant { id: format!("faction:{id}"), name: text::quoted(name) };
        all.insert(0, Membership { claimant, leads: *elder });
    }
    all
}
