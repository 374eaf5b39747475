//! What a chunk's stamps say about the writes that reached it.

use std::mem;
use std::time::Duration;

use quarry_protocol::{AnchorId, ChunkPos, Stamp};

use super::records::{Base, SiteLand};
use super::sheet::Sheet;
use super::{Builder, Duty, Plot, records, touch};
use crate::anchor::{Anchors, Heritage};
use crate::context::{Context, Delay};
use crate::{Anchor, Change, Identity, Land};

pub(super) const BUILT: u32 = 1;
pub(super) const RESTORED: u32 = 2;

/// A server can load a chunk from its own queue of pending writes, so a stamp that is read soon
/// after it was written proves nothing about the disk.
const ON_DISK_AFTER: Duration = Duration::from_secs(600);

const AHEAD: &str = "the world is newer than the database, so the chunk is left as it is. \
    Was the database restored from a backup without the world?";
const GONE: &str = "the chunk has lost changes that were on disk, so it is left as it is. \
    If it was reset or restored from a backup, /qr remove clears the ruin's record.";

const EDITS_GONE: &str = "the chunk has lost changes that were on disk, so it is left as it is. \
    Was it reset, or restored from a backup?";

/// How a chunk stands to what its owner should have there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Current,
    Behind,
    /// Something outside the plugin changed the world or the database.
    Strange(&'static str),
}

pub(super) fn standing(anchor: &Anchor, chunk: ChunkPos, found: u32) -> Standing {
    let target = match anchor.land {
        Land::Surveying => 0,
        Land::Building | Land::Built => BUILT,
        Land::Restoring | Land::Restored => RESTORED,
        Land::Abandoned => return Standing::Current,
    };
    if found > target {
        Standing::Strange(AHEAD)
    } else if found < confirmed(anchor, chunk) {
        if anchor.land == Land::Restored { Standing::Current } else { Standing::Strange(GONE) }
    } else if found < target {
        Standing::Behind
    } else {
        Standing::Current
    }
}

pub(super) const fn sheet_standing(sheet: &Sheet, found: u32) -> Standing {
    if found > sheet.revision {
        Standing::Strange(AHEAD)
    } else if found < sheet.confirmed {
        Standing::Strange(EDITS_GONE)
    } else if found < sheet.revision {
        Standing::Behind
    } else {
        Standing::Current
    }
}

/// The owner of an anchor's stamps. The time is in it because a database restored from a backup
/// gives out some ids a second time.
pub(super) fn of_anchor(identity: Identity, anchor: &Anchor) -> String {
    format!("{}-{}-{}", identity.tag(), anchor.id, anchor.placed_at)
}

pub(super) fn of_sheet(identity: Identity, sheet: &Sheet) -> String {
    format!("{}-{}-{}", identity.tag(), sheet.plot.key(), sheet.since)
}

pub(super) fn found(stamps: &[Stamp], owner: &str) -> u32 {
    stamps.iter().find(|stamp| stamp.owner == owner).map_or(0, |stamp| stamp.revision)
}

/// The revision of the anchor that a chunk with these stamps has.
pub(super) fn shown(identity: Identity, anchor: &Anchor, stamps: &[Stamp]) -> u32 {
    let unstamped = if anchor.is_inherited() { BUILT } else { 0 };
    found(stamps, &of_anchor(identity, anchor)).max(unstamped)
}

/// Whether each chunk of its box has been read back from disk as restored.
pub(super) fn is_restored_on_disk(anchor: &Anchor) -> bool {
    anchor.chunks().all(|chunk| confirmed(anchor, chunk) == RESTORED)
}

/// Whether it is of an anchor that this database made and does not have.
fn is_forgotten(identity: Identity, anchors: &Anchors, stamp: &Stamp) -> bool {
    let rest = stamp.owner.strip_prefix(&identity.tag());
    let id = rest.and_then(|rest| rest.split('-').nth(1)?.parse().ok()).map(AnchorId);
    id.is_some_and(|id| anchors.get(id).is_none_or(|it| of_anchor(identity, it) != stamp.owner))
}

fn confirmed(anchor: &Anchor, chunk: ChunkPos) -> u32 {
    anchor
        .chunk_index(chunk)
        .and_then(|index| anchor.confirmed.get(index))
        .map_or(0, |it| if *it >= Heritage::Unexamined as u8 { BUILT } else { (*it).into() })
}

impl Builder {
    pub fn chunk_loaded(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        chunk: ChunkPos,
        stamps: &[Stamp],
        from_disk: bool,
    ) {
        if self.parked.remove(&chunk) {
            self.queue.push_back((chunk, Delay::default()));
        }
        let has_forgotten = stamps.iter().any(|stamp| is_forgotten(cx.identity, anchors, stamp));
        if has_forgotten && !mem::replace(&mut self.reported_forgotten, true) {
            cx.warn(format!(
                "A ruin that the database does not have is in {}: {AHEAD}",
                super::describe(cx, chunk)
            ));
        }
        let mut ids = anchors.restored_in_chunk(chunk);
        ids.extend(anchors.in_chunk(chunk));
        for id in ids {
            if !from_disk {
                self.touched.insert(Duty::Anchor(id), cx.now);
            }
            let found = shown(cx.identity, &anchors[id], stamps);
            self.examine_if_loaded(cx, &anchors[id], chunk);
            match standing(&anchors[id], chunk, found) {
                Standing::Current => self.confirm(cx, anchors, id, chunk, found),
                Standing::Behind => self.want(chunk, Duty::Anchor(id)),
                Standing::Strange(what) => self.report_once(cx, Plot::Anchor(id), chunk, what),
            }
        }
        let plots = self.sheets.get(&chunk).into_iter().flat_map(|sheets| sheets.keys().copied());
        for plot in plots.filter(|plot| touch::stands(anchors, *plot)).collect::<Vec<_>>() {
            if !from_disk {
                self.touched.insert(Duty::Sheet(plot), cx.now);
            }
            self.review_sheet(cx, (plot, chunk), stamps);
        }
    }

    fn review_sheet(
        &mut self,
        cx: &mut Context,
        (plot, chunk): (Plot, ChunkPos),
        stamps: &[Stamp],
    ) {
        let Some(sheet) = self.sheet(plot, chunk) else { return };
        let found = found(stamps, &of_sheet(cx.identity, sheet));
        let (revision, confirmed, standing) =
            (sheet.revision, sheet.confirmed, sheet_standing(sheet, found));
        match standing {
            Standing::Behind => {
                self.set_mending(plot, chunk, true);
                self.want(chunk, Duty::Sheet(plot));
            }
            Standing::Strange(what) => {
                self.report_once(cx, plot, chunk, what);
                self.edits_written(plot, chunk);
                // The edits to come must be numbered above the stamp, or none would be written.
                if found > revision {
                    self.open(cx, plot, chunk).revision = found;
                }
            }
            Standing::Current if found > confirmed && self.is_on_disk(cx, Duty::Sheet(plot)) => {
                let sheet = self.open(cx, plot, chunk);
                sheet.confirm(found);
                if sheet.is_razed {
                    sheet.painted.clear();
                    cx.forget::<SiteLand>(records::key(plot, chunk));
                } else if mem::take(&mut sheet.has_base) {
                    cx.forget::<Base>(records::key(plot, chunk));
                }
            }
            Standing::Current => {}
        }
    }

    fn is_on_disk(&self, cx: &Context, duty: Duty) -> bool {
        self.touched.get(&duty).is_none_or(|at| cx.now.since(*at) >= ON_DISK_AFTER)
    }

    fn confirm(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        id: AnchorId,
        chunk: ChunkPos,
        revision: u32,
    ) {
        let anchor = &anchors[id];
        if !self.is_on_disk(cx, Duty::Anchor(id)) || revision <= confirmed(anchor, chunk) {
            return;
        }
        let index = anchor.chunk_index(chunk);
        if let Some(mark) = index.and_then(|index| anchors.edit(id).confirmed.get_mut(index)) {
            *mark = revision as u8;
        }
        if revision == RESTORED {
            cx.save(Change::ForgetPart(id, chunk));
            self.forget_sheet(Plot::Anchor(id), chunk);
        }
    }
}
