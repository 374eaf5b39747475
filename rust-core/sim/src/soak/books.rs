//! What each player has earned and spent, as far as the server can tell.
//!
//! A crash on a full disk can undo what the server saw, so an entry is only possible until the
//! plugin has had its chance to store it. The books give a range, which is one number once all
//! its entries are certain.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quarry_protocol::{AnchorId, Place, PlayerId};

use super::asset::Asset;
use crate::Server;

/// Two entries with one cause are one entry, so a second payment for it finds no cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    /// With the number of its clear, if it pays for each.
    Ruin(AnchorId, u32),
    Stratum(u32),
    Find(Place),
    /// Something that cannot happen twice.
    Line(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    Possible,
    /// Certain from this tick on, once the disk has room, unless the core is lost first.
    After(u64),
    Certain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Account {
    pub asset: Asset,
    holder: Option<PlayerId>,
}

#[derive(Debug, Default)]
pub(super) struct Books {
    entries: BTreeMap<(Account, Cause), (i64, Trust)>,
}

impl Trust {
    pub fn ripen(&mut self, tick: u64) {
        if matches!(*self, Self::After(due) if due <= tick) {
            *self = Self::Certain;
        }
    }

    pub fn doubt(&mut self) {
        if *self != Self::Certain {
            *self = Self::Possible;
        }
    }
}

impl Account {
    pub fn of(asset: Asset, player: PlayerId) -> Self {
        Self { asset, holder: asset.holder(player) }
    }

    pub const fn shared(asset: Asset) -> Self {
        Self { asset, holder: None }
    }

    pub fn all(server: &Server, assets: &[Asset]) -> Vec<Self> {
        let of = |&asset| server.players().iter().map(move |player| Self::of(asset, player.id));
        let mut accounts: Vec<_> = assets.iter().flat_map(of).collect();
        accounts.dedup();
        accounts
    }

    pub fn held(self, server: &Server) -> i64 {
        self.asset.held(server, self.holder)
    }

    /// Such as `ada has 2 of Chest (diamond)`.
    pub fn describe(self, server: &Server) -> String {
        let player = server.players().iter().find(|it| Some(it.id) == self.holder);
        let who = player.map_or("the players have".into(), |it| format!("{} has", it.name));
        let item = self.asset.item().map(|item| format!(" ({item})")).unwrap_or_default();
        format!("{who} {} of {:?}{item}", self.held(server), self.asset)
    }
}

impl Books {
    pub fn enter(&mut self, account: Account, cause: Cause, amount: i64, trust: Trust) {
        let (_, known) = self.entries.entry((account, cause)).or_insert((amount, trust));
        *known = trust.max(*known);
    }

    pub fn new_cause(&self) -> Cause {
        Cause::Line(self.entries.len())
    }

    pub fn is_certain(&self, account: Account, cause: Cause) -> bool {
        self.entries.get(&(account, cause)).is_some_and(|(_, trust)| *trust == Trust::Certain)
    }

    pub fn trusts(&mut self) -> impl Iterator<Item = &mut Trust> {
        self.entries.values_mut().map(|(_, trust)| trust)
    }

    pub fn due(&self, account: Account) -> RangeInclusive<i64> {
        let (mut least, mut most) = (0, 0);
        for (_, &(amount, trust)) in self.entries.iter().filter(|((it, _), _)| *it == account) {
            least += if trust == Trust::Certain { amount } else { amount.min(0) };
            most += if trust == Trust::Certain { amount } else { amount.max(0) };
        }
        least..=most
    }
}
