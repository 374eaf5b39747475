//! `/qr migrate`.

use super::receipt::Receipt;
use super::route::PROGRESS_EVERY;
use super::{Mode, Phase, Run};
use crate::Engine;
use crate::command::{Answer, Call};
use crate::text::Key;

const CONFIRM: &str = "confirm";

pub(crate) fn migrate(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, builder, migration, .. } = engine;
    let audience = call.actor.into();
    let is_confirmed = match call.args {
        [] => false,
        [word] if word.eq_ignore_ascii_case(CONFIRM) => true,
        _ => return Err(call.usage(cx)),
    };
    if migration.is_running() {
        return Err(cx.line(Key::MigrateBusy, &[]));
    }
    if builder.is_closed() {
        return Err(cx.line(Key::UninstallClosed, &[]));
    }
    let (mode, key) = match (is_confirmed, migration.informed.take() == Some(audience)) {
        (true, true) => (Mode::Real, Key::MigrateStarted),
        (true, false) => (Mode::Dry, Key::MigrateDryRunFirst),
        (false, _) => (Mode::Dry, Key::MigrateReading),
    };
    let phase = Phase::Recalling(cx.fetch::<Receipt>(String::new()));
    migration.run = Some(Run {
        audience,
        mode,
        phase,
        last_commit: cx.committed,
        next_progress: cx.delay(PROGRESS_EVERY),
    });
    Ok(vec![cx.line(key, &[])])
}

pub(crate) fn offers(_: &Engine, call: Call<'_>) -> Vec<String> {
    if call.args.len() == 1 { vec![CONFIRM.to_owned()] } else { Vec::new() }
}
