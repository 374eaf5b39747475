//! The land under an ancient site: its snapshot, and the pass that puts it back.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Blocks, ChunkPos, SiteId};

use super::cell::Packed;
use super::lane::Purpose;
use super::records::{self, Base, SiteLand};
use super::touch::Pass;
use super::{Builder, Duty, Part, PlayerBlock, Plot, restore};
use crate::Fetched;
use crate::anchor::Anchors;
use crate::context::Context;
use crate::record::RecordsFetched;
use crate::terrain::Matter;
use crate::text::block_name;

impl Builder {
    /// False for a site of a release that took no snapshots of them.
    pub fn can_raze(&self, site: SiteId, footprint: &[ChunkPos]) -> bool {
        let mut sheets = footprint.iter().filter_map(|chunk| self.sheet(Plot::Site(site), *chunk));
        sheets.all(|sheet| sheet.has_land)
    }

    /// Gives a site's land back. For one that is razed already, it looks again at each chunk that
    /// the disk has not been seen to have.
    pub fn raze(
        &mut self,
        cx: &mut Context,
        site: SiteId,
        footprint: &[ChunkPos],
        built_on: &BTreeSet<BlockPos>,
    ) {
        let plot = Plot::Site(site);
        self.unwritten.remove(&plot);
        for &chunk in footprint {
            if self.sheet(plot, chunk).is_some_and(|sheet| !sheet.is_razed) {
                self.open(cx, plot, chunk).raze(built_on.iter().copied());
                cx.forget::<Base>(records::key(plot, chunk));
            }
            if self.sheet(plot, chunk).is_some_and(|sheet| sheet.confirmed < sheet.revision) {
                self.razing.entry(site).or_default().insert(chunk);
                self.want(chunk, Duty::Sheet(plot));
            }
        }
    }

    pub fn is_razing(&self, site: SiteId) -> bool {
        self.razing.contains_key(&site)
    }

    pub(super) fn is_razed(&self, plot: Plot, chunk: ChunkPos) -> bool {
        self.sheet(plot, chunk).is_some_and(|sheet| sheet.is_razed)
    }

    pub(super) fn chunk_razed(&mut self, site: SiteId, chunk: ChunkPos) {
        let Some(chunks) = self.razing.get_mut(&site) else { return };
        if chunks.remove(&chunk) && chunks.is_empty() {
            self.razing.remove(&site);
        }
    }

    /// The fetch that follows is the proof that the snapshot is on disk.
    pub(super) fn keep_land(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (pass, chunk): (Pass, ChunkPos),
        (before, after): (&Blocks, &Blocks),
    ) {
        let (Plot::Site(site), Some(_)) = (pass.plot, self.sheet(pass.plot, chunk)) else {
            return self.advance(cx, anchors, chunk);
        };
        cx.put(&SiteLand { site, chunk, before: Packed::of(before), after: Packed::of(after) });
        self.open(cx, pass.plot, chunk).has_land = true;
        self.fetch_for(cx, chunk, pass);
    }

    pub(super) fn land_fetched(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (pass, chunk): (Pass, ChunkPos),
        fetched: &RecordsFetched,
    ) {
        let land = fetched.read::<SiteLand>().ok().and_then(|mut found| found.pop());
        let part = land
            .and_then(|it| Some(Part { before: it.before.unpack()?, after: it.after.unpack()? }));
        let Some(part) = part else {
            return self.leave(cx, anchors, (pass.plot, chunk), "its snapshot cannot be read");
        };
        let bounds = part.before.bounds;
        let purpose = Purpose::Raze(pass, Box::new(Fetched { part, player_blocks: Vec::new() }));
        self.start_read(cx, chunk, Duty::Sheet(pass.plot), bounds, purpose);
    }

    pub(super) fn put_land_back(
        &mut self,
        cx: &mut Context,
        (pass, chunk): (Pass, ChunkPos),
        (mut fetched, now): (Box<Fetched>, &Blocks),
    ) {
        let built_on = self.sheet(pass.plot, chunk).into_iter().flat_map(|sheet| &sheet.built_on);
        let placed = |pos: &BlockPos| {
            let state = now.state(now.bounds.index_of(*pos)?)?;
            let is_gone = matches!(Matter::of(state), Matter::Air | Matter::Water);
            (!is_gone).then(|| PlayerBlock { pos: *pos, block: block_name(state).to_owned() })
        };
        fetched.player_blocks = built_on.filter_map(placed).collect();
        let blocks = restore::plan(&fetched, self.painted(pass.plot, chunk), now);
        self.write_sheet(cx, chunk, pass, Some(blocks));
    }
}
