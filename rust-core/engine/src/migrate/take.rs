//! The server thread's share: it finds out whether each ruin's land is free, and takes it in.

use quarry_protocol::AnchorId;

use super::Mode;
use super::arrival::Arrival;
use super::receipt::Receipt;
use super::report::Report;
use super::transfer::{Batch, Transfer};
use crate::text::Key;
use crate::{Change, Engine};

/// A dry run's receipt is empty.
pub(super) fn batch(engine: &mut Engine, transfer: &mut Transfer, batch: Batch) -> Receipt {
    let (mut receipt, report) = (Receipt::default(), &mut transfer.report);
    for mut arrival in batch.arrivals {
        if !has_room(engine, &arrival, report) {
            continue;
        }
        report.count(&mut arrival);
        if transfer.mode == Mode::Real {
            receipt.anchors.insert(arrival.name.clone(), ruin(engine, arrival));
        }
    }
    report.discoveries += batch.discoveries.len();
    for (player, template) in batch.discoveries.iter().filter(|_| transfer.mode == Mode::Real) {
        engine.guides.inherit_discovery(&mut engine.cx, *player, template);
        receipt.discoveries.insert(format!("{player}/{template}"));
    }
    receipt
}

fn has_room(engine: &Engine, Arrival { anchor, label, .. }: &Arrival, report: &mut Report) -> bool {
    if let Some(other) = engine.anchors.overlapping(anchor.world, anchor.bounds).first() {
        report.note(Key::MigrateLeftOverlap, format!("{label}: #{other}"));
    } else if engine.builder.has_site_in(anchor.world, anchor.bounds) {
        report.note(Key::MigrateLeftSite, label.clone());
    } else {
        return true;
    }
    false
}

/// No fact says that it was built, since its spawn commands have run and other plugins have heard.
fn ruin(engine: &mut Engine, arrival: Arrival) -> AnchorId {
    let Engine { cx, anchors, builder, loot, mechanisms, fights, fading, .. } = engine;
    let Arrival { mut anchor, template, parts, containers, takings, fired, .. } = arrival;
    let id = anchors.next_id();
    anchor.id = id;
    parts.into_iter().for_each(|(chunk, part)| cx.save(Change::Part(id, chunk, part)));
    if anchor.has_layout {
        cx.save(Change::Layout(id, template.blueprint.clone()));
    }
    loot.inherit(cx, (&anchor, &template), &containers, takings);
    mechanisms.inherit(cx, &anchor, &template, &fired);
    fading.consider(&anchor);
    if anchor.chunks().any(|chunk| cx.server.is_loaded(chunk)) {
        cx.want_layout(&anchor);
        fights.scan_everyone();
        anchor.chunks().for_each(|chunk| builder.examine_if_loaded(cx, &anchor, chunk));
    }
    anchors.insert(anchor);
    id
}
