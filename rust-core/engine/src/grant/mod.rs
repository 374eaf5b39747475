//! The outbox of items: nothing is paid twice, and nothing owed is lost.
//!
//! A grant is given the player's next number, committed, and only then put in the inventory. The
//! server saves that number together with the inventory. So the number that a player joins with
//! tells exactly which grants their inventory has had, whenever the server stopped.

mod charge;
mod delivery;
mod owed;

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{Event, Item, PlayerId};

pub use self::charge::Charge;
pub(crate) use self::charge::Settled;
use self::delivery::{Online, Saves};
use crate::Change;
use crate::context::{Audience, Context};
use crate::engine::{Engine, Feature};
use crate::text::Key;

/// At most one stack to give, or any number of one marked item to take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grant {
    pub id: GrantId,
    pub player: PlayerId,
    pub item: Item,
    pub status: GrantStatus,
    /// Set if the item is taken.
    pub charge: Option<Charge>,
}

/// Rises in the order in which grants were made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GrantId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GrantStatus {
    /// It waits for `/qr reward`, or if it is taken, until the player has the item.
    Held,
    /// It is given as soon as the player is online.
    Owed,
    /// The inventory has had it if the player's number is at least this.
    Numbered(u64),
}

#[derive(Debug, Default)]
pub(crate) struct Grants {
    /// Each player's, in the order of their ids.
    entries: BTreeMap<PlayerId, Vec<Grant>>,
    last_id: GrantId,
    online: BTreeMap<PlayerId, Online>,
    /// The online players whose delivery may have a step to take.
    pending: BTreeSet<PlayerId>,
    saves: Saves,
}

impl Grants {
    /// Those that are owed, or that no saved player has confirmed yet.
    pub fn count(&self) -> usize {
        self.entries.values().map(Vec::len).sum()
    }

    pub fn new(mut stored: Vec<Grant>) -> Self {
        stored.sort_unstable_by_key(|grant| grant.id);
        let mut grants = Self::default();
        for grant in stored {
            grants.last_id = grant.id;
            grants.entries.entry(grant.player).or_default().push(grant);
        }
        grants
    }

    pub fn owe(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        items: Vec<Item>,
        status: GrantStatus,
    ) {
        for item in items {
            let stack_size = cx.server.stack_size(&item.id);
            for given in (0..item.amount).step_by(stack_size as usize) {
                let item = Item { amount: stack_size.min(item.amount - given), ..item.clone() };
                self.add(cx, player, item, status, None);
            }
        }
    }

    fn add(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        item: Item,
        status: GrantStatus,
        charge: Option<Charge>,
    ) {
        self.last_id.0 += 1;
        let grant = Grant { id: self.last_id, player, item, status, charge };
        cx.save(Change::Grant(grant.clone()));
        self.entries.entry(player).or_default().push(grant);
        self.pending.insert(player);
    }

    /// For `/qr reward`. False when nothing waits or is on its way.
    pub fn release(&mut self, cx: &mut Context, player: PlayerId) -> bool {
        self.restate(cx, player, |grant| grant.waits().then_some(GrantStatus::Owed));
        self.pending.insert(player);
        let number = self.online.get(&player).map_or(0, |online| online.number);
        self.of(player).any(|grant| grant.charge.is_none() && !grant.status.is_had_at(number))
    }

    /// Only a number that was read from disk retires a grant: a crash can undo any other.
    pub fn player_joined(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        number: u64,
        from_disk: bool,
    ) {
        self.settle_taken(cx, player, number);
        self.call_off(cx, player, |_| true);
        if let Some(entries) = self.entries.get_mut(&player).filter(|_| from_disk) {
            let confirmed = entries.extract_if(.., |grant| grant.status.is_had_at(number));
            confirmed.for_each(|grant| cx.save(Change::RetireGrant(grant.id)));
            if entries.is_empty() {
                self.entries.remove(&player);
            }
        }
        self.restate(cx, player, |grant| {
            grant.status.is_ahead_of(number).then_some(GrantStatus::Owed)
        });
        self.online.insert(player, Online::at(number));
        self.pending.insert(player);
        if from_disk && self.of(player).any(Grant::waits) {
            cx.tell(Audience::Player(player), Key::RewardWaiting, &[]);
        }
    }

    /// What a charge that is on its way came to shows at the next join.
    fn player_quit(&mut self, cx: &mut Context, player: PlayerId) {
        self.online.remove(&player);
        self.call_off(cx, player, |grant| grant.status == GrantStatus::Owed);
    }

    fn of(&self, player: PlayerId) -> impl Iterator<Item = &Grant> {
        self.entries.get(&player).into_iter().flatten()
    }

    /// Gives each grant the status that `new` returns for it, if any.
    fn restate(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        mut new: impl FnMut(&Grant) -> Option<GrantStatus>,
    ) {
        for grant in self.entries.get_mut(&player).into_iter().flatten() {
            if let Some(status) = new(grant) {
                grant.status = status;
                cx.save(Change::Grant(grant.clone()));
            }
        }
    }
}

impl Feature for Grants {
    fn event(Engine { cx, grants, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::PlayerJoined { player, grant_number, from_disk, .. } => {
                grants.player_joined(cx, player, grant_number, from_disk)
            }
            Event::PlayerQuit { player } => grants.player_quit(cx, player),
            Event::Carries { player, .. } => grants.collect_debts(cx, player),
            Event::Given { player, grant_number, outcome } => {
                grants.given(cx, player, grant_number, outcome)
            }
            _ => {}
        }
    }

    fn tick(engine: &mut Engine) {
        engine.grants.tick(&mut engine.cx);
    }
}

impl Grant {
    fn waits(&self) -> bool {
        self.status == GrantStatus::Held && self.charge.is_none()
    }
}

impl GrantStatus {
    const fn is_had_at(self, number: u64) -> bool {
        matches!(self, Self::Numbered(it) if it <= number)
    }

    const fn is_ahead_of(self, number: u64) -> bool {
        matches!(self, Self::Numbered(it) if it > number)
    }
}
