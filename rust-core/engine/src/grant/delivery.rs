//! Number, commit, give, save: the steps that take grants to an online player.

use std::collections::{BTreeMap, VecDeque};

use quarry_protocol::{Action, GiveOutcome, PlayerId};

use super::{Grant, GrantStatus, Grants};
use crate::context::{Audience, Context};
use crate::drain::drained;
use crate::text::Key;
use crate::{CommitId, item};

/// More than an inventory holds.
const GRANTS_PER_GIVE: u64 = 40;
/// Saving a player blocks the server for a moment.
const SAVE_GAP_TICKS: u64 = 4;

#[derive(Debug)]
pub(super) struct Online {
    /// As the host last reported it.
    pub number: u64,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Idle,
    Committing(CommitId),
    Giving,
}

impl Online {
    pub const fn at(number: u64) -> Self {
        Self { number, step: Step::Idle }
    }
}

/// The players whose new items are not on disk yet.
#[derive(Debug, Default)]
pub(super) struct Saves {
    queue: VecDeque<PlayerId>,
    next_tick: u64,
}

impl Grants {
    pub fn tick(&mut self, cx: &mut Context) {
        for player in drained(&mut self.pending) {
            self.step(cx, player);
        }
        if cx.tick >= self.saves.next_tick
            && let Some(player) = self.saves.queue.pop_front()
        {
            cx.act(Action::SavePlayer { player });
            self.saves.next_tick = cx.tick + SAVE_GAP_TICKS;
        }
    }

    fn step(&mut self, cx: &mut Context, player: PlayerId) {
        let Some(&Online { number, step }) = self.online.get(&player) else { return };
        let next = match step {
            Step::Idle => {
                let mut numbers = number + 1..=number + GRANTS_PER_GIVE;
                self.restate(cx, player, |grant| {
                    let owed = grant.status == GrantStatus::Owed;
                    owed.then(|| numbers.next()).flatten().map(GrantStatus::Numbered)
                });
                if !self.of(player).any(|grant| grant.status.is_ahead_of(number)) {
                    return;
                }
                Step::Committing(cx.open_commit())
            }
            Step::Committing(commit) if commit <= cx.committed => {
                let action = self.next_action(cx, player, number);
                cx.act(action);
                Step::Giving
            }
            Step::Committing(_) | Step::Giving => step,
        };
        if matches!(next, Step::Committing(_)) {
            self.pending.insert(player);
        }
        self.online.insert(player, Online { number, step: next });
    }

    /// The first entry if it is taken, else all that are given before the first that is taken.
    fn next_action(&self, cx: &Context, player: PlayerId, after: u64) -> Action {
        let mut batch = self.of(player).filter(|grant| grant.status.is_ahead_of(after)).peekable();
        if let Some(Grant { item, .. }) = batch.next_if(|grant| grant.charge.is_some()) {
            let mark = item.mark.clone().unwrap_or_default();
            return Action::Take { player, after, mark, amount: item.amount };
        }
        let given = batch.take_while(|grant| grant.charge.is_none());
        Action::Give {
            player,
            after,
            items: given.map(|it| cx.server.rename_item(&it.item)).collect(),
        }
    }

    pub fn given(&mut self, cx: &mut Context, player: PlayerId, number: u64, outcome: GiveOutcome) {
        let Some(&Online { number: before, step: Step::Giving }) = self.online.get(&player) else {
            return;
        };
        self.online.insert(player, Online::at(number));
        self.pending.insert(player);
        if outcome != GiveOutcome::OutOfStep && number > before {
            self.tell_received(cx, player, before, number);
            if !self.saves.queue.contains(&player) {
                self.saves.queue.push_back(player);
            }
        }
        self.settle_taken(cx, player, number);
        let stopped_at = self.of(player).find(|grant| grant.status.is_ahead_of(number)).cloned();
        if outcome == GiveOutcome::Lacking {
            self.call_off(cx, player, |grant| Some(grant) == stopped_at.as_ref());
        }
        self.restate(cx, player, |grant| match (outcome, grant.status) {
            (GiveOutcome::NoRoom, GrantStatus::Owed) if grant.charge.is_none() => {
                Some(GrantStatus::Held)
            }
            (_, status) if !status.is_ahead_of(number) => None,
            (GiveOutcome::NoRoom, _) if grant.charge.is_none() => Some(GrantStatus::Held),
            (GiveOutcome::UnknownItem | GiveOutcome::Lacking, _)
                if Some(grant) == stopped_at.as_ref() =>
            {
                Some(GrantStatus::Held)
            }
            _ => Some(GrantStatus::Owed),
        });
        match (outcome, stopped_at) {
            (GiveOutcome::NoRoom, _) => cx.tell(Audience::Player(player), Key::RewardNoRoom, &[]),
            (GiveOutcome::UnknownItem, Some(grant)) => {
                let (item, name) = (&grant.item.id, cx.server.player_name(player));
                cx.tell(Audience::Player(player), Key::RewardUnknownItem, &[("item", item)]);
                cx.warn(format!("The server cannot make {item}, which {name} is owed. It is kept for /qr reward."));
            }
            _ => {}
        }
    }

    fn tell_received(&self, cx: &mut Context, player: PlayerId, before: u64, after: u64) {
        let mut amounts = BTreeMap::<String, u64>::new();
        let is_new = |it: &&Grant| it.status.is_ahead_of(before) && it.status.is_had_at(after);
        for grant in self.of(player).filter(|it| it.charge.is_none()).filter(is_new) {
            *amounts.entry(item::name(&grant.item)).or_default() += u64::from(grant.item.amount);
        }
        for (item, amount) in amounts {
            cx.tell(
                Audience::Player(player),
                Key::RewardReceived,
                &[("amount", &amount), ("item", &item)],
            );
        }
    }
}
