//! Money that moves in another plugin: record the intent, call, record the result.
//!
//! A crash between the two records leaves the payment in doubt. It is then never tried again by
//! itself, since that could pay twice: an admin looks, and says what happened.

use std::collections::BTreeMap;
use std::time::Duration;

use quarry_protocol::{Action, Currency, PayOutcome, PlayerId, TaskId, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Money, plugin_of};
use crate::context::{Context, Delay};
use crate::grant::Settled;
use crate::record::Record;
use crate::{CommitId, Errand};

const RETRY_AFTER: Duration = Duration::from_secs(60);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Payment {
    pub id: u64,
    pub player: PlayerId,
    pub name: String,
    pub currency: Currency,
    pub amount: Money,
    pub reason: String,
    pub at: Timestamp,
    /// Set for a charge, which takes the money.
    pub errand: Option<Errand>,
    /// The plugin may have been called.
    called: bool,
}

impl Record for Payment {
    const KIND: &'static str = "payment";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// A deposit that was refused, or whose plugin is absent.
    Waiting(Delay),
    Committing(CommitId),
    Calling(TaskId),
    InDoubt,
}

#[derive(Debug, Default)]
pub(super) struct Payments {
    open: BTreeMap<u64, (Payment, Step)>,
    last_id: u64,
    /// No payment has a step to take before this tick.
    next_tick: u64,
    warned_of_refusal: bool,
}

impl Payments {
    pub fn resume(cx: &mut Context, stored: Vec<Payment>) -> Self {
        let mut payments = Self::default();
        for payment in stored {
            let step = if payment.called { Step::InDoubt } else { Step::Waiting(Delay::default()) };
            payments.last_id = payments.last_id.max(payment.id);
            payments.open.insert(payment.id, (payment, step));
        }
        let doubts = payments.all().filter(|(_, step)| *step == Step::InDoubt).count();
        if doubts > 0 {
            cx.warn(format!(
                "Payments in doubt: {doubts}. /qr payments lists them, and settles them."
            ));
        }
        payments
    }

    pub fn all(&self) -> impl Iterator<Item = (&Payment, Step)> {
        self.open.values().map(|(payment, step)| (payment, *step))
    }

    pub fn open_errands(&self, player: PlayerId) -> impl Iterator<Item = &Errand> {
        let open =
            self.all().filter(move |(it, step)| it.player == player && *step != Step::InDoubt);
        open.filter_map(|(payment, _)| payment.errand.as_ref())
    }

    pub fn add(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        (currency, amount): (&Currency, Money),
        reason: &str,
        errand: Option<Errand>,
    ) {
        self.last_id += 1;
        let payment = Payment {
            id: self.last_id,
            player,
            name: cx.server.player_name(player),
            currency: currency.clone(),
            amount,
            reason: reason.to_owned(),
            at: cx.now,
            errand,
            called: false,
        };
        self.wait(cx, payment, Duration::ZERO);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if cx.tick < self.next_tick {
            return;
        }
        self.next_tick = cx.tick + 20;
        let mut hopeless = Vec::new();
        for (payment, step) in self.open.values_mut() {
            match *step {
                Step::Waiting(_) if !cx.server.has_plugin(plugin_of(&payment.currency)) => {
                    hopeless.extend(payment.errand.as_ref().map(|_| payment.id));
                }
                Step::Waiting(delay) if delay.is_over(cx.now) => {
                    payment.called = true;
                    cx.put(payment);
                    *step = Step::Committing(cx.open_commit());
                }
                Step::Committing(commit) if commit <= cx.committed => {
                    *step = Step::Calling(call(cx, payment))
                }
                _ => {}
            }
            if matches!(step, Step::Committing(_)) {
                self.next_tick = 0;
            }
        }
        hopeless.into_iter().for_each(|id| self.conclude(cx, id, false));
    }

    pub fn answered(&mut self, cx: &mut Context, task: TaskId, outcome: &PayOutcome) {
        let Some((payment, step)) =
            self.open.values_mut().find(|(_, it)| *it == Step::Calling(task))
        else {
            return;
        };
        let (id, plugin) = (payment.id, plugin_of(&payment.currency));
        match outcome {
            PayOutcome::Unknown { reason } => {
                *step = Step::InDoubt;
                return cx.warn(format!(
                    "{plugin} failed in payment {id} ({reason}). See /qr payments."
                ));
            }
            PayOutcome::Refused { reason }
                if !std::mem::replace(&mut self.warned_of_refusal, true) =>
            {
                cx.warn(format!(
                    "{plugin} refused a payment ({reason}). What is owed is kept: see /qr payments."
                ));
            }
            _ => {}
        }
        self.conclude(cx, id, *outcome == PayOutcome::Done);
    }

    /// A deposit that did not move stays owed.
    pub fn conclude(&mut self, cx: &mut Context, id: u64, moved: bool) {
        let Some((payment, _)) = self.open.remove(&id) else { return };
        if !moved && payment.errand.is_none() {
            return self.wait(cx, payment, RETRY_AFTER);
        }
        cx.forget::<Payment>(payment.key());
        if let Some(errand) = payment.errand {
            cx.publish(Settled { player: payment.player, paid: moved, errand });
        }
    }

    /// What has not been called for is in no doubt.
    pub fn stop(&mut self, cx: &mut Context) {
        let uncalled =
            self.all().filter(|(_, step)| matches!(step, Step::Waiting(_) | Step::Committing(_)));
        let ids: Vec<_> = uncalled.map(|(payment, _)| payment.id).collect();
        ids.into_iter().for_each(|id| self.conclude(cx, id, false));
    }

    fn wait(&mut self, cx: &mut Context, mut payment: Payment, pause: Duration) {
        payment.called = false;
        cx.put(&payment);
        self.open.insert(payment.id, (payment, Step::Waiting(cx.delay(pause))));
        self.next_tick = 0;
    }
}

fn call(cx: &mut Context, payment: &Payment) -> TaskId {
    let (task, amount) = (cx.new_task(), payment.amount.signed());
    let hundredths = if payment.errand.is_some() { -amount } else { amount };
    cx.act(Action::Pay {
        task,
        player: payment.player,
        currency: payment.currency.clone(),
        hundredths,
    });
    task
}
