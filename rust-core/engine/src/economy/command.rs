//! `/qr payments`.

use super::payment::{Payment, Step};
use crate::Engine;
use crate::command::{Answer, Call};
use crate::context::Context;
use crate::text::{self, Key};

const MOST_LINES: usize = 20;
const VERDICTS: [&str; 2] = ["moved", "unmoved"];

pub(crate) fn payments(engine: &mut Engine, call: Call<'_>) -> Answer {
    let [typed, verdict] = call.args else {
        return if call.args.is_empty() { Ok(list(engine)) } else { Err(call.usage(&engine.cx)) };
    };
    let verdict = VERDICTS.iter().position(|it| it.eq_ignore_ascii_case(verdict));
    let moved = verdict.ok_or_else(|| call.usage(&engine.cx))? == 0;
    let id = in_doubt(engine).find(|id| id.to_string() == *typed);
    let Engine { cx, economy, .. } = engine;
    let id = id.ok_or_else(|| cx.line(Key::PaymentsNoDoubt, &[("typed", &text::quoted(typed))]))?;
    economy.payments.conclude(cx, id, moved);
    Ok(vec![cx.line(Key::PaymentsSettled, &[("id", &id)])])
}

pub(crate) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        1 => in_doubt(engine).map(|id| id.to_string()).collect(),
        2 => VERDICTS.map(str::to_owned).to_vec(),
        _ => Vec::new(),
    }
}

fn in_doubt(engine: &Engine) -> impl Iterator<Item = u64> {
    engine.economy.payments.all().filter(|(_, step)| *step == Step::InDoubt).map(|(it, _)| it.id)
}

fn list(Engine { cx, economy, .. }: &Engine) -> Vec<String> {
    let mut stuck: Vec<_> = economy
        .payments
        .all()
        .filter(|(_, it)| matches!(it, Step::InDoubt | Step::Waiting(_)))
        .collect();
    if stuck.is_empty() {
        return vec![cx.line(Key::PaymentsNone, &[])];
    }
    stuck.sort_by_key(|(_, step)| *step != Step::InDoubt);
    let lines = stuck.iter().take(MOST_LINES).map(|(payment, step)| line(cx, payment, *step));
    let more = stuck.len().checked_sub(MOST_LINES).filter(|count| *count > 0);
    let more = more.map(|count| cx.text(Key::CommandMore, &[("count", &count)]));
    [cx.line(Key::PaymentsHeader, &[])].into_iter().chain(lines).chain(more).collect()
}

fn line(cx: &Context, payment: &Payment, step: Step) -> String {
    let key = match (step, &payment.errand) {
        (Step::InDoubt, Some(_)) => Key::PaymentsChargeInDoubt,
        (Step::InDoubt, None) => Key::PaymentsDepositInDoubt,
        _ => Key::PaymentsOwed,
    };
    let (amount, time) =
        (super::spoken(cx, &payment.currency, payment.amount), text::date_and_time(payment.at));
    cx.text(
        key,
        &[
            ("id", &payment.id),
            ("amount", &amount),
            ("player", &payment.name),
            ("reason", &payment.reason),
            ("time", &time),
        ],
    )
}
