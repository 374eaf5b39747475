//! Our own parties, which are stored, and invitations, which are not.

use std::collections::BTreeMap;
use std::time::Duration;

use quarry_protocol::PlayerId;
use serde::{Deserialize, Serialize};

use crate::context::{Context, Delay};
use crate::record::{Damage, Record, Records};

const INVITATION_LASTS: Duration = Duration::from_mins(5);

#[derive(Debug, Default)]
pub(crate) struct Parties {
    by_number: BTreeMap<u64, Party>,
    numbers: BTreeMap<PlayerId, u64>,
    /// For each online player who has any, the oldest first.
    invitations: BTreeMap<PlayerId, Vec<Invitation>>,
    last_number: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Party {
    pub number: u64,
    /// In the order in which they joined. Never empty, and the first leads.
    pub members: Vec<Comrade>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Comrade {
    pub player: PlayerId,
    /// As at their last join, since the server names only those who are online.
    pub name: String,
}

#[derive(Debug)]
struct Invitation {
    party: u64,
    lapse: Delay,
}

impl Record for Party {
    const KIND: &'static str = "party";

    fn key(&self) -> String {
        self.number.to_string()
    }
}

impl Party {
    pub fn leader(&self) -> &Comrade {
        &self.members[0]
    }
}

impl Parties {
    pub(super) fn load(records: &mut Records) -> Result<Self, Damage> {
        let mut parties = Self::default();
        for party in records.take::<Party>()? {
            parties.numbers.extend(party.members.iter().map(|it| (it.player, party.number)));
            parties.last_number = parties.last_number.max(party.number);
            parties.by_number.insert(party.number, party);
        }
        Ok(parties)
    }

    /// In one party of ours or of another plugin's. A player is together with themselves.
    pub fn are_together(&self, cx: &Context, player: PlayerId, other: PlayerId) -> bool {
        let number = self.numbers.get(&player);
        player == other
            || (number.is_some() && number == self.numbers.get(&other))
            || provided(cx, player).contains(&other)
    }

    pub(super) fn of(&self, player: PlayerId) -> Option<&Party> {
        self.by_number.get(self.numbers.get(&player)?)
    }

    /// The number of the player's party, which is made if they have none.
    pub(super) fn found(&mut self, cx: &mut Context, player: PlayerId) -> u64 {
        if !self.numbers.contains_key(&player) {
            self.last_number += 1;
            self.join(cx, self.last_number, player);
        }
        self.numbers[&player]
    }

    pub(super) fn join(&mut self, cx: &mut Context, number: u64, player: PlayerId) {
        let party = self.by_number.entry(number).or_insert(Party { number, members: Vec::new() });
        party.members.push(Comrade { player, name: cx.server.player_name(player) });
        cx.put(party);
        self.numbers.insert(player, number);
        self.invitations.remove(&player);
    }

    /// Returns what is left of the party.
    pub(super) fn leave(&mut self, cx: &mut Context, player: PlayerId) -> Option<&Party> {
        let number = self.numbers.remove(&player)?;
        let mut party = self.by_number.remove(&number)?;
        party.members.retain(|it| it.player != player);
        if party.members.is_empty() {
            cx.forget::<Party>(party.key());
            return None;
        }
        cx.put(&party);
        Some(self.by_number.entry(number).or_insert(party))
    }

    /// False if that invitation already stands.
    pub(super) fn invite(&mut self, cx: &Context, party: u64, guest: PlayerId) -> bool {
        let invitations = self.invitations.entry(guest).or_default();
        invitations.retain(|it| !it.lapse.is_over(cx.now));
        let is_new = invitations.iter().all(|it| it.party != party);
        if is_new {
            invitations.push(Invitation { party, lapse: cx.delay(INVITATION_LASTS) });
        }
        is_new
    }

    /// The parties that the player can join, the last to invite them first.
    pub(super) fn open_to(&self, cx: &Context, player: PlayerId) -> impl Iterator<Item = &Party> {
        let invitations = self.invitations.get(&player).into_iter().flatten().rev();
        let standing = invitations.filter(|it| !it.lapse.is_over(cx.now));
        standing.filter_map(|it| self.by_number.get(&it.party))
    }

    pub(super) fn player_joined(&mut self, cx: &mut Context, player: PlayerId) {
        let party = self.numbers.get(&player).and_then(|number| self.by_number.get_mut(number));
        let (Some(party), name) = (party, cx.server.player_name(player)) else { return };
        if let Some(renamed) =
            party.members.iter_mut().find(|it| it.player == player && it.name != name)
        {
            renamed.name = name;
            cx.put(party);
        }
    }

    pub(super) fn player_quit(&mut self, player: PlayerId) {
        self.invitations.remove(&player);
    }
}

/// The others in the player's party in another plugin.
pub(super) fn provided(cx: &Context, player: PlayerId) -> &[PlayerId] {
    cx.server.player(player).and_then(|it| it.standing.party.as_deref()).unwrap_or_default()
}
