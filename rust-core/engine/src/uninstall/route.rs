//! What reaches the uninstall.

use std::fmt::Display;

use quarry_protocol::{ChunkPos, Event};

use super::names::WorldNames;
use super::sweep::Sweep;
use super::{Order, Run, Uninstall, status};
use crate::build::LandUnknown;
use crate::context::Audience;
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::record::{Damage, Records};
use crate::slow::FileDone;
use crate::text::Key;

impl Feature for Uninstall {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.uninstall.names = WorldNames::load(records)?;
        match records.take::<Order>()?.pop() {
            Some(order) if order.is_cancelled => engine.uninstall.unvisited = order.chunks,
            Some(order) => {
                engine.cx.tell(Audience::Console, Key::UninstallResumed, &[]);
                begin(engine, order, None);
            }
            None => {}
        }
        Ok(())
    }

    fn event(Engine { cx, uninstall, .. }: &mut Engine, event: &Event) {
        if let Event::WorldLoaded { world, name, .. } = event {
            uninstall.names.world_loaded(cx, *world, name);
        }
        if let Some(run) = &mut uninstall.run {
            run.sweep.event(cx, event);
        }
    }

    fn entities_loaded(Engine { cx, uninstall, .. }: &mut Engine, chunk: ChunkPos) {
        if let Some(run) = &mut uninstall.run {
            run.sweep.entities_loaded(cx, chunk);
        }
    }

    fn fact(Engine { cx, anchors, uninstall, .. }: &mut Engine, fact: &Fact) {
        if let Some(FileDone { task, result }) = fact.get()
            && uninstall.listing.take_if(|it| it == task).is_some()
            && let Err(cause) = result
        {
            cx.warn(format!("The list of what players are owed could not be written: {cause}."));
        }
        if let Some(run) = &mut uninstall.run
            && let Some(&LandUnknown { anchor: id }) = fact.get()
        {
            run.order.unrestored += 1;
            let (world, position) =
                (cx.server.world_name(anchors[id].world), anchors[id].frame.centre());
            let values: [(&str, &dyn Display); 3] =
                [("id", &id), ("world", &world), ("position", &position)];
            cx.tell(Audience::Console, Key::UninstallUnrestoredOne, &values);
            cx.put(&run.order);
        }
    }

    fn tick(engine: &mut Engine) {
        let has_work = |run: &mut Run| run.next_progress.is_some() || !run.sweep.is_idle();
        let Some(mut run) = engine.uninstall.run.take_if(has_work) else { return };
        run.sweep.tick(engine, &run.order);
        status::tell_if_due(engine, &mut run);
        engine.uninstall.run = Some(run);
    }
}

/// The sites and the ledger must have taken their records.
pub(super) fn begin(engine: &mut Engine, mut order: Order, audience: Option<Audience>) {
    engine.builder.set_closed(true);
    order.chunks.extend(engine.ledger.close(&mut engine.cx));
    order.chunks.append(&mut engine.uninstall.unvisited);
    engine.cx.put(&order);
    let (sweep, next_progress) = (Sweep::new(engine, &order), status::next_progress(&engine.cx));
    engine.uninstall.run =
        Some(Run { order, sweep, audience, next_progress, awaited_commit: None });
}
