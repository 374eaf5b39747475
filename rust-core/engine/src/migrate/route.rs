//! Takes a run from one phase to the next.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::mem;
use std::time::Duration;

use super::receipt::{Receipt, Unfinished};
use super::transfer::{Setting, Step, Transfer};
use super::{Migration, Mode, Phase, take};
use crate::build::HomeFound;
use crate::context::{Audience, Context};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::record::{Damage, Records, RecordsFetched};
use crate::reload::Purpose;
use crate::text::{self, Key};

pub(super) const PROGRESS_EVERY: Duration = Duration::from_secs(10);

/// The fact that each job ends in. The step is taken out of it, as it is large.
#[derive(Debug)]
struct Stepped(RefCell<Option<Step>>);

impl Feature for Migration {
    fn start(
        Engine { cx, migration, .. }: &mut Engine,
        records: &mut Records,
    ) -> Result<(), Damage> {
        migration.is_unfinished = !records.take::<Unfinished>()?.is_empty();
        if migration.is_unfinished {
            cx.warn(text::plain(&cx.text(Key::MigrateUnfinished, &[])));
        }
        Ok(())
    }

    fn content_changed(Engine { migration, .. }: &mut Engine) {
        if let Some(run) = &mut migration.run {
            run.phase = match mem::take(&mut run.phase) {
                Phase::Reloading(transfer) => Phase::Storing(transfer),
                phase => phase,
            };
        }
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(HomeFound { place, block }) = fact.get() {
            engine.adoption.block_placed(&mut engine.cx, &mut engine.anchors, *place, block);
        }
        let Some(run) = &engine.migration.run else { return };
        if let Some(fetched) = fact.get::<RecordsFetched>()
            && matches!(run.phase, Phase::Recalling(task) if task == fetched.task)
        {
            open(engine, fetched);
        } else if let Some(step) = fact.get::<Stepped>().and_then(|it| it.0.take()) {
            stepped(engine, step);
        }
    }

    fn tick(engine: &mut Engine) {
        let run = engine.migration.run.as_mut();
        let Some(run) = run.filter(|run| engine.cx.committed >= run.last_commit) else { return };
        let phase = match mem::take(&mut run.phase) {
            Phase::Ready(mut transfer, batch) => {
                let receipt = take::batch(engine, &mut transfer, batch);
                store(engine, &mut transfer, receipt);
                tell_progress(&mut engine.cx, &mut engine.migration, &transfer);
                // The next batch is read while this one is written. Only the report has to wait.
                if transfer.is_exhausted() {
                    Phase::Storing(transfer)
                } else {
                    go_on(&mut engine.cx, transfer)
                }
            }
            Phase::Storing(transfer) => go_on(&mut engine.cx, transfer),
            phase => phase,
        };
        engine.migration.enter(phase);
    }
}

impl Migration {
    fn enter(&mut self, phase: Phase) {
        if let Some(run) = &mut self.run {
            run.phase = phase;
        }
    }
}

fn open(Engine { cx, anchors, migration, .. }: &mut Engine, fetched: &RecordsFetched) {
    let Some(run) = &mut migration.run else { return };
    // A ruin with a layout has its own blueprint, and outlives a change of its template.
    let plain = anchors.ids_where(|anchor| anchor.stands() && !anchor.has_layout);
    let mut in_use = BTreeSet::new();
    in_use.extend(plain.into_iter().map(|id| &*anchors[id].template));
    let in_use = in_use.into_iter().map(str::to_owned).collect();
    let (mode, setting) = (run.mode, Setting::of(cx));
    let fetched = RecordsFetched { task: fetched.task, result: fetched.result.clone() };
    cx.with_disk(move |disk| {
        Stepped(RefCell::new(Some(Transfer::open(disk, &setting, mode, (&fetched, &in_use)))))
    });
    run.phase = Phase::Away;
}

fn go_on(cx: &mut Context, transfer: Box<Transfer>) -> Phase {
    let setting = Setting::of(cx);
    cx.with_disk(move |disk| Stepped(RefCell::new(Some(transfer.step(disk, &setting)))));
    Phase::Away
}

fn stepped(engine: &mut Engine, step: Step) {
    let Some(audience) = engine.migration.run.as_ref().map(|run| run.audience) else { return };
    let phase = match step {
        Step::Opened(mut transfer, files) => {
            if store(engine, &mut transfer, Receipt { files, ..Receipt::default() }) {
                engine.reload.ask(&mut engine.cx, audience, Purpose::Load);
                Phase::Reloading(transfer)
            } else {
                go_on(&mut engine.cx, transfer)
            }
        }
        Step::Ready(transfer, batch) => Phase::Ready(transfer, batch),
        Step::Refused(line) => {
            engine.migration.run = None;
            return tell(&mut engine.cx, audience, line);
        }
        Step::Over(lines) => return end(engine, lines),
    };
    engine.migration.enter(phase);
}

/// False if the receipt names nothing.
fn store(
    Engine { cx, migration, .. }: &mut Engine,
    transfer: &mut Transfer,
    receipt: Receipt,
) -> bool {
    if receipt.is_empty() {
        return false;
    }
    cx.put(&Receipt { number: transfer.next_receipt(), ..receipt });
    if !mem::replace(&mut migration.is_unfinished, true) {
        cx.put(&Unfinished { since: cx.now });
    }
    migration.run.iter_mut().for_each(|run| run.last_commit = cx.open_commit());
    true
}

fn tell_progress(cx: &mut Context, migration: &mut Migration, transfer: &Transfer) {
    if let Some(run) = migration.run.as_mut().filter(|run| run.next_progress.is_over(cx.now)) {
        run.next_progress = cx.delay(PROGRESS_EVERY);
        let (done, total) = transfer.progress();
        cx.tell(run.audience, Key::MigrateProgress, &[("done", &done), ("total", &total)]);
    }
}

fn end(Engine { cx, migration, .. }: &mut Engine, lines: Vec<String>) {
    let Some(run) = migration.run.take() else { return };
    match run.mode {
        Mode::Dry => migration.informed = Some(run.audience),
        Mode::Real if mem::take(&mut migration.is_unfinished) => {
            cx.forget::<Unfinished>(String::new())
        }
        Mode::Real => {}
    }
    for line in lines {
        // The admin may have left by now.
        if run.mode == Mode::Real && run.audience != Audience::Console {
            cx.say(Audience::Console, line.clone());
        }
        tell(cx, run.audience, line);
    }
}

fn tell(cx: &mut Context, audience: Audience, line: String) {
    cx.say(audience, if audience == Audience::Console { line } else { cx.prefixed(line) });
}
