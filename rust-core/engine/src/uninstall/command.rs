//! `/qr uninstall`.

use std::time::Duration;

use super::{Order, route, status};
use crate::Engine;
use crate::command::{Answer, Call};
use crate::context::Audience;
use crate::text::Key;

const CONFIRM_WITHIN: Duration = Duration::from_secs(120);

pub(crate) fn uninstall(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (audience, words) = (call.actor.into(), call.args.join(" ").to_lowercase());
    let lines = match words.as_str() {
        "" => inform(engine, audience),
        "confirm" => confirm(engine, audience, false)?,
        "confirm all" => confirm(engine, audience, true)?,
        "cancel" => cancel(engine),
        _ => return Err(call.usage(&engine.cx)),
    };
    Ok(lines.into_iter().map(|line| engine.cx.prefixed(line)).collect())
}

pub(crate) fn offers(_: &Engine, call: Call<'_>) -> Vec<String> {
    let words: &[&str] = match call.args {
        [_] => &["confirm", "cancel"],
        [first, _] if first.eq_ignore_ascii_case("confirm") => &["all"],
        _ => &[],
    };
    words.iter().map(|word| (*word).to_owned()).collect()
}

fn inform(engine: &mut Engine, audience: Audience) -> Vec<String> {
    engine.uninstall.informed = Some((audience, engine.cx.delay(CONFIRM_WITHIN)));
    let Some(mut run) = engine.uninstall.run.take() else { return status::preview(engine) };
    let lines = status::lines(engine, &run);
    run.audience = Some(audience);
    engine.uninstall.run = Some(run);
    lines
}

fn confirm(engine: &mut Engine, audience: Audience, takes_adopted: bool) -> Answer {
    let Engine { cx, uninstall, migration, .. } = engine;
    if migration.is_running() {
        return Err(cx.line(Key::MigrateBusy, &[]));
    }
    let is_informed =
        uninstall.informed.is_some_and(|(who, time)| who == audience && !time.is_over(cx.now));
    let adds_nothing =
        uninstall.run.as_ref().is_some_and(|run| run.order.takes_adopted || !takes_adopted);
    if adds_nothing || (!is_informed && uninstall.run.is_none()) {
        return Ok(inform(engine, audience));
    }
    let earlier = uninstall.run.take().map(|run| {
        run.sweep.call_off(cx);
        run.order
    });
    uninstall.informed = None;
    route::begin(engine, Order { takes_adopted, ..earlier.unwrap_or_default() }, Some(audience));
    Ok(vec![engine.cx.text(Key::UninstallStarted, &[])])
}

fn cancel(Engine { cx, uninstall, builder, ledger, .. }: &mut Engine) -> Vec<String> {
    uninstall.informed = None;
    let Some(run) = uninstall.run.take() else {
        return vec![cx.text(Key::UninstallNotRunning, &[])];
    };
    run.sweep.call_off(cx);
    let cancelled = Order { chunks: run.order.chunks, is_cancelled: true, ..Order::default() };
    cx.put(&cancelled);
    uninstall.unvisited = cancelled.chunks;
    builder.set_closed(false);
    ledger.open();
    vec![cx.text(Key::UninstallCancelled, &[])]
}
