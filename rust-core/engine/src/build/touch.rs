//! The steps of a lane that brings a chunk up to one of its sheets.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Blocks, Bounds, ChunkPos};

use super::lane::{Purpose, Step};
use super::records::{Base, SiteLand};
use super::sheet::{Plot, flatten};
use super::stamp::{self, BUILT, Standing};
use super::{Builder, Duty, records, under};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::record::RecordsFetched;
use crate::{Change, Fetched, Land, Work};

/// One write's worth. A fetch is answered after the commits before it, so revision `to` is on disk
/// by then, and a later one may not be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    pub plot: Plot,
    from: u32,
    to: u32,
    has_widened: bool,
    razes: bool,
}

impl Builder {
    /// False if there is nothing to wait for.
    pub(super) fn advance_sheet(
        &mut self,
        cx: &mut Context,
        anchors: &Anchors,
        (plot, chunk): (Plot, ChunkPos),
    ) -> bool {
        let stamps = &self.lanes[&chunk].stamps;
        let is_there = stands(anchors, plot)
            && match plot {
                Plot::Anchor(id) => stamp::shown(cx.identity, &anchors[id], stamps) == BUILT,
                Plot::Site(_) => true,
            };
        if let Some(sheet) = self.sheet(plot, chunk).filter(|_| is_there) {
            let from = stamp::found(stamps, &stamp::of_sheet(cx.identity, sheet));
            match stamp::sheet_standing(sheet, from) {
                Standing::Behind => {
                    let (to, razes) = (sheet.revision, sheet.is_razed);
                    let pass = Pass { plot, from, to, has_widened: false, razes };
                    self.fetch_for(cx, chunk, pass);
                    return true;
                }
                Standing::Strange(what) => self.report_once(cx, plot, chunk, what),
                Standing::Current => {}
            }
        }
        self.finish_sheet(cx, plot, chunk);
        false
    }

    pub(super) fn fetch_for(&mut self, cx: &mut Context, chunk: ChunkPos, pass: Pass) {
        let task = match pass.plot {
            Plot::Anchor(anchor) => {
                cx.request(Work::FetchPart { anchor, chunk });
                return self.set_step(chunk, Step::FetchUnder(pass));
            }
            Plot::Site(_) if pass.razes => cx.fetch::<SiteLand>(records::key(pass.plot, chunk)),
            Plot::Site(_) => cx.fetch::<Base>(records::key(pass.plot, chunk)),
        };
        self.set_step(chunk, Step::Task(task, Duty::Sheet(pass.plot), Purpose::Base(pass)));
    }

    pub fn base_fetched(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        fetched: &RecordsFetched,
    ) {
        let Some((chunk, _, Purpose::Base(pass))) = self.answered(fetched.task) else { return };
        let (Plot::Site(site), Some(sheet)) = (pass.plot, self.sheet(pass.plot, chunk)) else {
            return self.advance(cx, anchors, chunk);
        };
        let base = || fetched.read::<Base>().ok()?.pop()?.blocks.unpack();
        if pass.razes {
            self.land_fetched(cx, anchors, (pass, chunk), fetched);
        } else if pass.from > 0 || !sheet.has_base {
            let blocks = flatten(sheet.strokes(pass.from, pass.to), |_, paint| paint.block());
            self.write_sheet(cx, chunk, pass, blocks);
        } else if !sheet.has_land
            && self.is_building(site)
            && let Some(blocks) = base()
        {
            let (bounds, purpose) = (blocks.bounds, Purpose::Snapshot(pass, Box::new(blocks)));
            self.start_read(cx, chunk, Duty::Sheet(pass.plot), bounds, purpose);
        } else if let Some(bounds) = self.site_to_vet(cx, site) {
            let task = cx.vet(chunk.world, bounds, true);
            self.set_step(chunk, Step::Task(task, Duty::Sheet(pass.plot), Purpose::Vet));
        } else if let Some(blocks) = base() {
            self.site_begun(cx, site);
            self.write_sheet(cx, chunk, Pass { to: 1, ..pass }, Some(blocks));
        } else {
            self.leave(cx, anchors, (pass.plot, chunk), "its blocks are not in the database");
        }
    }

    pub(super) fn under_fetched(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (pass, chunk): (Pass, ChunkPos),
        result: Result<Box<Fetched>, String>,
    ) {
        let Some(sheet) = self.sheet(pass.plot, chunk).filter(|_| stands(anchors, pass.plot))
        else {
            return self.advance(cx, anchors, chunk);
        };
        let fetched = match result {
            Ok(fetched) => fetched,
            Err(cause) => return self.leave(cx, anchors, (pass.plot, chunk), &cause),
        };
        let unknown = under::unknown(&fetched, sheet.strokes(pass.from, pass.to));
        let area = unknown.iter().copied().map(Bounds::of_block).reduce(Bounds::union);
        match area.filter(|_| !pass.has_widened) {
            Some(area) => {
                let purpose = Purpose::Widen(pass, fetched, unknown);
                self.start_read(cx, chunk, Duty::Sheet(pass.plot), area, purpose);
            }
            None => {
                let blocks = under::write(&fetched, sheet.strokes(pass.from, pass.to));
                self.write_sheet(cx, chunk, pass, blocks);
            }
        }
    }

    /// The wider snapshot is fetched back, which is the proof that it is on disk.
    pub(super) fn widen(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (pass, chunk): (Pass, ChunkPos),
        (fetched, cells, now): (&Fetched, &BTreeSet<BlockPos>, &Blocks),
    ) {
        match pass.plot {
            Plot::Anchor(id) if stands(anchors, pass.plot) => {
                cx.save(Change::Part(id, chunk, under::widened(fetched, cells, now)));
                self.fetch_for(cx, chunk, Pass { has_widened: true, ..pass });
            }
            _ => self.advance(cx, anchors, chunk),
        }
    }

    /// With no blocks, it only moves the stamp.
    pub(super) fn write_sheet(
        &mut self,
        cx: &mut Context,
        chunk: ChunkPos,
        pass: Pass,
        blocks: Option<Blocks>,
    ) {
        let Some(sheet) = self.sheet(pass.plot, chunk) else { return };
        let owner = stamp::of_sheet(cx.identity, sheet);
        let blocks = blocks.unwrap_or_else(|| {
            let y = cx.server.world(chunk.world).map_or(0, |world| world.min_y);
            let bounds = Bounds::of_block(BlockPos { y, ..chunk.column().min });
            let cells = vec![Blocks::UNTOUCHED];
            Blocks { bounds, palette: Vec::new(), cells, block_entities: Vec::new() }
        });
        self.write(cx, (chunk, Duty::Sheet(pass.plot)), blocks, (owner, pass.to));
    }

    pub(super) fn leave(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        at: (Plot, ChunkPos),
        cause: &str,
    ) {
        let (plot, chunk) = at;
        self.report_once(cx, plot, chunk, &format!("{cause}, so the chunk is left as it is."));
        self.finish_sheet(cx, plot, chunk);
        self.advance(cx, anchors, chunk);
    }

    fn finish_sheet(&mut self, cx: &mut Context, plot: Plot, chunk: ChunkPos) {
        self.wanted.entry(chunk).and_modify(|duties| _ = duties.remove(&Duty::Sheet(plot)));
        self.set_mending(plot, chunk, false);
        self.edits_written(plot, chunk);
        if let (Plot::Site(site), Some(_)) = (plot, self.sheet(plot, chunk)) {
            self.site_chunk_done(cx, site, chunk);
            self.chunk_razed(site, chunk);
        }
    }

    /// What a restore may take for the plot's own, beside what its build wrote.
    pub(super) fn painted(&self, plot: Plot, chunk: ChunkPos) -> &[(Bounds, String)] {
        self.sheet(plot, chunk).map_or(&[], |sheet| &sheet.painted)
    }
}

pub(super) fn stands(anchors: &Anchors, plot: Plot) -> bool {
    match plot {
        Plot::Anchor(id) => anchors.get(id).is_some_and(|anchor| anchor.land == Land::Built),
        Plot::Site(_) => true,
    }
}
