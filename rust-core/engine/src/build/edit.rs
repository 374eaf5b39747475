//! Small changes to an anchor or a site that stands.
//!
//! An edit is committed before it is written, and loads no chunk: one that is not loaded shows by
//! its stamp what it lacks, whenever it loads.

use quarry_protocol::{Bounds, ChunkPos, SiteId, WorldId};

use super::cell::{self, Cell};
use super::sheet::{Paint, Plot, Sheet};
use super::{Builder, Duty};
use crate::Anchor;
use crate::context::Context;

impl Builder {
    pub fn edit_site(&mut self, cx: &mut Context, site: SiteId, world: WorldId, cells: Vec<Cell>) {
        self.lay_cells(cx, (site, world), cells, false);
    }

    /// For cells that the world shows already, such as a find that was brushed. They are written
    /// only if a crash takes their chunk back.
    pub fn note_site(&mut self, cx: &mut Context, site: SiteId, world: WorldId, cells: Vec<Cell>) {
        self.lay_cells(cx, (site, world), cells, true);
    }

    /// Only inside the anchor's box.
    pub fn fill(&mut self, cx: &mut Context, anchor: &Anchor, area: Bounds, state: String) {
        self.lay_boxes(cx, anchor, &[area], &Paint::Block { state, block_entity: None });
    }

    /// Puts back what the ruin had there when it was built.
    pub fn revert(&mut self, cx: &mut Context, anchor: &Anchor, areas: &[Bounds]) {
        self.lay_boxes(cx, anchor, areas, &Paint::Original);
    }

    /// Whether an edit of this run is still to be written.
    pub fn is_editing(&self, plot: Plot) -> bool {
        self.unwritten.contains_key(&plot)
    }

    fn lay_cells(
        &mut self,
        cx: &mut Context,
        (site, world): (SiteId, WorldId),
        cells: Vec<Cell>,
        is_shown: bool,
    ) {
        for (chunk, cells) in cell::by_chunk(world, cells) {
            if self.is_razed(Plot::Site(site), chunk) {
                continue;
            }
            let sheet = self.open(cx, Plot::Site(site), chunk);
            for (paint, boxes) in rows(cells) {
                sheet.lay(paint, &boxes, is_shown);
            }
            self.queue_edit(cx, Plot::Site(site), chunk);
        }
    }

    fn lay_boxes(&mut self, cx: &mut Context, anchor: &Anchor, areas: &[Bounds], paint: &Paint) {
        let plot = Plot::Anchor(anchor.id);
        for chunk in anchor.chunks() {
            let inside =
                |area: &Bounds| area.intersection(anchor.bounds)?.intersection(chunk.column());
            let boxes: Vec<_> = areas.iter().filter_map(inside).collect();
            if !boxes.is_empty() {
                self.open(cx, plot, chunk).lay(paint.clone(), &boxes, false);
                self.queue_edit(cx, plot, chunk);
            }
        }
    }

    /// The sheet is saved at the end of the call.
    pub(super) fn open(&mut self, cx: &Context, plot: Plot, chunk: ChunkPos) -> &mut Sheet {
        self.changed.insert((chunk, plot));
        let sheets = self.sheets.entry(chunk).or_default();
        sheets.entry(plot).or_insert_with(|| Sheet::new(plot, chunk, cx.now))
    }

    pub(super) fn sheet(&self, plot: Plot, chunk: ChunkPos) -> Option<&Sheet> {
        self.sheets.get(&chunk)?.get(&plot)
    }

    pub(super) fn set_mending(&mut self, plot: Plot, chunk: ChunkPos, is_mending: bool) {
        if let Some(sheet) = self.sheets.get_mut(&chunk).and_then(|it| it.get_mut(&plot)) {
            sheet.is_mending = is_mending;
        }
    }

    pub(super) fn forget_sheet(&mut self, plot: Plot, chunk: ChunkPos) {
        let Some(sheets) = self.sheets.get_mut(&chunk) else { return };
        self.changed.extend(sheets.remove(&plot).map(|_| (chunk, plot)));
        if sheets.is_empty() {
            self.sheets.remove(&chunk);
        }
    }

    fn queue_edit(&mut self, cx: &Context, plot: Plot, chunk: ChunkPos) {
        self.unwritten.entry(plot).or_default().insert(chunk);
        if cx.server.is_loaded(chunk) {
            self.want(chunk, Duty::Sheet(plot));
        }
    }

    pub(super) fn edits_written(&mut self, plot: Plot, chunk: ChunkPos) {
        let Some(chunks) = self.unwritten.get_mut(&plot) else { return };
        if chunks.remove(&chunk) && chunks.is_empty() {
            self.unwritten.remove(&plot);
        }
    }
}

/// The cells of each paint, with neighbours along x joined.
fn rows(cells: Vec<Cell>) -> Vec<(Paint, Vec<Bounds>)> {
    let mut rows: Vec<(Paint, Vec<Bounds>)> = Vec::new();
    for Cell { pos, state, block_entity } in cells {
        let paint = Paint::Block { state, block_entity };
        let Some((_, boxes)) = rows.iter_mut().find(|(known, _)| *known == paint) else {
            rows.push((paint, vec![Bounds::of_block(pos)]));
            continue;
        };
        match boxes.last_mut().filter(|row| row.max.offset(1, 0, 0) == pos) {
            Some(row) => row.max = pos,
            None => boxes.push(Bounds::of_block(pos)),
        }
    }
    rows
}
