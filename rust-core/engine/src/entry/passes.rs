//! The conditions that are stored: who has paid to enter, and who is on cooldown.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use quarry_content::Entry;
use quarry_protocol::{AnchorId, AnchorState, PlayerId, Timestamp};
use serde::{Deserialize, Serialize};

use super::Unmet;
use crate::context::Context;
use crate::record::{Damage, Record, Records};
use crate::{Anchor, economy};

#[derive(Debug, Default)]
pub(crate) struct Passes {
    tickets: BTreeMap<AnchorId, Tickets>,
    payouts: BTreeMap<(PlayerId, String), Payout>,
}

/// Those who have entered an anchor. It holds until the ruin re-arms.
#[derive(Debug, Serialize, Deserialize)]
struct Tickets {
    anchor: AnchorId,
    round: u32,
    players: BTreeSet<PlayerId>,
}

impl Record for Tickets {
    const KIND: &'static str = "tickets";

    fn key(&self) -> String {
        self.anchor.to_string()
    }
}

/// The last time that a template with a cooldown paid a player.
#[derive(Debug, Serialize, Deserialize)]
struct Payout {
    player: PlayerId,
    template: String,
    anchor: AnchorId,
    round: u32,
    at: Timestamp,
}

impl Record for Payout {
    const KIND: &'static str = "cooldown";

    fn key(&self) -> String {
        format!("{}/{}", self.player, self.template)
    }
}

impl Passes {
    pub(super) fn load(cx: &mut Context, records: &mut Records) -> Result<Self, Damage> {
        let tickets = records.take::<Tickets>()?.into_iter().map(|it| (it.anchor, it)).collect();
        let mut payouts = BTreeMap::new();
        for payout in records.take::<Payout>()? {
            let template = cx.content.template(&payout.template);
            if template.is_some_and(|it| cx.now.since(payout.at) >= it.entry.cooldown) {
                cx.forget::<Payout>(payout.key());
            } else {
                payouts.insert((payout.player, payout.template.clone()), payout);
            }
        }
        Ok(Self { tickets, payouts })
    }

    pub fn check(
        &self,
        cx: &Context,
        anchor: &Anchor,
        entry: &Entry,
        player: PlayerId,
    ) -> Result<(), Unmet> {
        if let Some(left) = self.cooldown_left(cx, anchor, entry, player) {
            return Err(Unmet::Cooldown(left));
        }
        match entry.cost.as_ref().filter(|cost| economy::is_available(cx, &cost.currency)) {
            Some(_) if self.has_ticket(anchor, player) => Ok(()),
            Some(_) if is_closed(anchor) => Err(Unmet::Missed),
            Some(cost) => Err(Unmet::Cost(cost.clone())),
            None => Ok(()),
        }
    }

    /// A payout does not bar the rest of the round that made it.
    fn cooldown_left(
        &self,
        cx: &Context,
        anchor: &Anchor,
        entry: &Entry,
        player: PlayerId,
    ) -> Option<Duration> {
        if entry.cooldown.is_zero() {
            return None;
        }
        let payout = self.payouts.get(&(player, anchor.template.to_string()));
        let payout = payout.filter(|it| (it.anchor, it.round) != (anchor.id, anchor.round))?;
        Some(entry.cooldown.saturating_sub(cx.now.since(payout.at))).filter(|left| !left.is_zero())
    }

    pub(super) fn has_ticket(&self, anchor: &Anchor, player: PlayerId) -> bool {
        let tickets = self.tickets.get(&anchor.id);
        tickets.is_some_and(|it| it.round == anchor.round && it.players.contains(&player))
    }

    pub(super) fn admit(&mut self, cx: &mut Context, anchor: &Anchor, players: &[PlayerId]) {
        let earlier = self.tickets.remove(&anchor.id).filter(|it| it.round == anchor.round);
        let earlier = earlier.into_iter().flat_map(|it| it.players);
        let players = earlier.chain(players.iter().copied()).collect();
        let tickets = Tickets { anchor: anchor.id, round: anchor.round, players };
        cx.put(&tickets);
        self.tickets.insert(anchor.id, tickets);
    }

    /// A chest that was earned before a running cooldown began neither lengthens nor lifts it.
    pub(super) fn start_cooldown(
        &mut self,
        cx: &mut Context,
        anchor: &Anchor,
        entry: &Entry,
        player: PlayerId,
    ) {
        if entry.cooldown.is_zero() || self.cooldown_left(cx, anchor, entry, player).is_some() {
            return;
        }
        let (template, round) = (anchor.template.to_string(), anchor.round);
        let payout =
            Payout { player, template: template.clone(), anchor: anchor.id, round, at: cx.now };
        cx.put(&payout);
        self.payouts.insert((player, template), payout);
    }

    pub(super) fn anchor_recycled(&mut self, cx: &mut Context, anchor: AnchorId) {
        if let Some(tickets) = self.tickets.remove(&anchor) {
            cx.forget::<Tickets>(tickets.key());
        }
    }
}

/// It is too late to qualify. A ruin with no goal stays open, as its chests do.
pub(crate) fn is_closed(anchor: &Anchor) -> bool {
    !anchor.stands() || (anchor.state == AnchorState::Cleared && anchor.has_goal)
}
