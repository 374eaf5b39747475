//! What a chunk's stamps say about the writes that reached it.

use std::mem;
use std::time::Duration;

use quarry_protocol::{AnchorId, ChunkPos, Stamp};

use super::Builder;
use crate::anchor::Anchors;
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

/// How a chunk stands to what its anchor should have there.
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

/// The time is in it because a database restored from a backup gives out some ids a second time.
pub(super) fn stamp(identity: Identity, anchor: &Anchor, revision: u32) -> Stamp {
    Stamp { owner: format!("{}-{}-{}", identity.tag(), anchor.id, anchor.placed_at), revision }
}

/// The stamps of the anchors that the database has.
pub(super) fn revisions(
    identity: Identity,
    anchors: &Anchors,
    stamps: &[Stamp],
) -> Vec<(AnchorId, u32)> {
    let known = |found: &Stamp| {
        let anchor = anchors.get(AnchorId(found.owner.split('-').nth(1)?.parse().ok()?))?;
        (stamp(identity, anchor, found.revision) == *found).then_some((anchor.id, found.revision))
    };
    stamps.iter().filter_map(known).collect()
}

pub(super) fn revision_of(revisions: &[(AnchorId, u32)], anchor: AnchorId) -> u32 {
    revisions.iter().find(|(id, _)| *id == anchor).map_or(0, |(_, revision)| *revision)
}

fn confirmed(anchor: &Anchor, chunk: ChunkPos) -> u32 {
    anchor
        .chunk_index(chunk)
        .and_then(|index| anchor.confirmed.get(index))
        .map_or(0, |it| (*it).into())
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
        let revisions = revisions(cx.identity, anchors, stamps);
        let ours = stamps.iter().filter(|stamp| stamp.owner.starts_with(&cx.identity.tag()));
        if ours.count() > revisions.len() && !mem::replace(&mut self.reported_forgotten, true) {
            cx.warn(format!(
                "A ruin that the database does not have is in {}: {AHEAD}",
                super::describe(cx, chunk)
            ));
        }
        let mut ids = anchors.restored_in(chunk.world, chunk.column());
        ids.extend(anchors.in_chunk(chunk));
        for id in ids {
            if !from_disk {
                self.touched.insert(id, cx.now);
            }
            let found = revision_of(&revisions, id);
            match standing(&anchors[id], chunk, found) {
                Standing::Current => self.confirm(cx, anchors, id, chunk, found),
                Standing::Behind => self.want(chunk, id),
                Standing::Strange(what) => self.report_once(cx, id, chunk, what),
            }
        }
    }

    fn confirm(
        &self,
        cx: &mut Context,
        anchors: &mut Anchors,
        id: AnchorId,
        chunk: ChunkPos,
        revision: u32,
    ) {
        let anchor = &anchors[id];
        let recent = self.touched.get(&id).is_some_and(|at| cx.now.since(*at) < ON_DISK_AFTER);
        if recent || revision <= confirmed(anchor, chunk) {
            return;
        }
        let index = anchor.chunk_index(chunk);
        if let Some(mark) = index.and_then(|index| anchors.edit(id).confirmed.get_mut(index)) {
            *mark = revision as u8;
        }
        if revision == RESTORED {
            cx.save(Change::ForgetPart(id, chunk));
        }
    }
}
