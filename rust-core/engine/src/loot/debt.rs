//! Tables that other features have promised to a player. Each is stored until it has been rolled,
//! which needs the player online and may wait for the server.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use quarry_protocol::{AnchorId, PlayerId};
use serde::{Deserialize, Serialize};

use super::Terms;
use super::draw::{Draw, Drawn, Draws, Reason};
use crate::GrantStatus;
use crate::anchor::Anchors;
use crate::context::Context;
use crate::grant::Grants;
use crate::random::Seed;
use crate::record::Record;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Payment {
    pub player: PlayerId,
    /// The id of one of the content's loot tables.
    pub table: String,
    pub anchor: Option<AnchorId>,
    pub seed: Seed,
    pub terms: Terms,
}

/// Also the fact that tells of a new one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Debt {
    id: String,
    payment: Payment,
    /// It is forgotten if the table has nothing for the player.
    #[serde(default)]
    lapses: bool,
}

impl Record for Debt {
    const KIND: &'static str = "loot_debt";

    fn key(&self) -> String {
        self.id.clone()
    }
}

/// It goes into the open commit, so it stands or falls with the caller's own record of paying.
/// While the table has nothing for the player, it is tried again at each join and reload.
pub(crate) fn pay(cx: &mut Context, payment: Payment) {
    incur(cx, payment, false);
}

/// Like [`pay`], for what can be set off again and again, whose empty rolls must not pile up.
pub(crate) fn offer(cx: &mut Context, payment: Payment) {
    incur(cx, payment, true);
}

fn incur(cx: &mut Context, payment: Payment, lapses: bool) {
    let task = cx.new_task();
    let id = format!("{}/{}/{task}", payment.player, cx.now);
    let debt = Debt { id, payment: Payment { terms: payment.terms.bounded(), ..payment }, lapses };
    cx.put(&debt);
    cx.publish(debt);
}

#[derive(Debug, Default)]
pub(super) struct Debts {
    /// Each player's, by id.
    owed: BTreeMap<PlayerId, BTreeMap<String, Debt>>,
    /// Those to look at in the next tick, when a player who has just joined has their growth.
    due: BTreeSet<PlayerId>,
}

impl Debts {
    pub fn add(&mut self, debt: Debt) {
        self.due.insert(debt.payment.player);
        self.owed.entry(debt.payment.player).or_default().insert(debt.id.clone(), debt);
    }

    pub fn tables(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        let debts = self.owed.values().flat_map(BTreeMap::values);
        debts.map(|Debt { payment, .. }| (payment.player, payment.table.as_str()))
    }

    pub fn player_joined(&mut self, player: PlayerId) {
        self.due.insert(player);
    }

    /// A table that was missing may be back.
    pub fn content_changed(&mut self) {
        self.due.extend(self.owed.keys());
    }

    pub fn tick(&mut self, cx: &mut Context, anchors: &Anchors, draws: &mut Draws) {
        let mut due = mem::take(&mut self.due);
        due.retain(|player| cx.server.player(*player).is_some());
        for (id, debt) in due.iter().filter_map(|player| self.owed.get(player)).flatten() {
            let Payment { player, ref table, anchor, seed, terms } = debt.payment;
            let Some(table) = cx.content.loot_tables.get(table).cloned() else {
                draws.warn(cx, format!("The loot table {table} is not loaded. Those who are owed a roll of it get that once it is back."));
                continue;
            };
            if !draws.has(|reason| matches!(reason, Reason::Debt(it) if it == id)) {
                let reason = Reason::Debt(id.clone());
                draws.begin(cx, anchors, Draw { player, anchor, table, terms, seed, reason });
            }
        }
    }

    pub fn drawn(&mut self, cx: &mut Context, grants: &mut Grants, id: &str, drawn: &Drawn) {
        let player = drawn.player;
        let debt = self.owed.get(&player).and_then(|owed| owed.get(id));
        let lapses = debt.is_some_and(|it| it.lapses) && cx.server.player(player).is_some();
        if drawn.items.is_none() && !lapses {
            return;
        }
        cx.forget::<Debt>(id.to_owned());
        grants.owe(cx, player, drawn.items.clone().unwrap_or_default(), GrantStatus::Owed);
        let owed = self.owed.entry(player).or_default();
        owed.remove(id);
        if owed.is_empty() {
            self.owed.remove(&player);
        }
    }
}
