//! What has been edited in one chunk of an anchor or a site.
//!
//! Each edit is a coat over the ones before it, and raises the sheet's revision. A chunk whose stamp
//! is lower gets the coats that it lacks. A coat goes once others cover it or the disk has it, so
//! a sheet does not grow with the number of edits.

use std::fmt;

use quarry_protocol::{
    AnchorId, BlockEntity, BlockPos, Blocks, Bounds, ChunkPos, SiteId, Timestamp,
};
use serde::{Deserialize, Serialize};

use super::part::Selection;

/// Whose blocks they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Plot {
    Anchor(AnchorId),
    Site(SiteId),
}

impl Plot {
    /// In stamps and the keys of records.
    pub(super) fn key(self) -> String {
        match self {
            Self::Anchor(id) => format!("edit{id}"),
            Self::Site(id) => format!("site{id}"),
        }
    }
}

impl fmt::Display for Plot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anchor(id) => write!(f, "Ruin {id}"),
            Self::Site(id) => write!(f, "Ancient site {id}"),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Sheet {
    pub plot: Plot,
    pub chunk: ChunkPos,
    /// Part of the stamp, so that one from before a backup was restored means nothing.
    pub since: Timestamp,
    pub revision: u32,
    /// The highest revision that was read back from disk.
    pub confirmed: u32,
    /// Revision 1 is a site's own blocks, which are stored apart.
    pub has_base: bool,
    /// A snapshot of the land under the site is stored apart.
    #[serde(default)]
    pub has_land: bool,
    /// The last revision gives that land back.
    #[serde(default)]
    pub is_razed: bool,
    /// Where players had built by then.
    #[serde(default)]
    pub built_on: Vec<BlockPos>,
    coats: Vec<Coat>,
    /// Each block that was ever put in it, and where, so that a restore knows it for ours.
    pub painted: Vec<(Bounds, String)>,
    /// The chunk loaded without what it should have.
    #[serde(skip)]
    pub is_mending: bool,
}

#[derive(Debug, Serialize, Deserialize)]
struct Coat {
    revision: u32,
    paint: Paint,
    boxes: Vec<[i32; 6]>,
    /// The world showed it before it was laid.
    #[serde(skip)]
    is_shown: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Paint {
    Block {
        state: String,
        block_entity: Option<Vec<u8>>,
    },
    /// What the anchor had there when it was built.
    Original,
}

impl Sheet {
    pub fn new(plot: Plot, chunk: ChunkPos, since: Timestamp) -> Self {
        Self {
            plot,
            chunk,
            since,
            revision: 0,
            confirmed: 0,
            has_base: false,
            has_land: false,
            is_razed: false,
            built_on: Vec::new(),
            coats: Vec::new(),
            painted: Vec::new(),
            is_mending: false,
        }
    }

    /// `boxes` are inside the chunk.
    pub fn lay(&mut self, paint: Paint, boxes: &[Bounds], is_shown: bool) {
        let is_covered = |old: Bounds| boxes.iter().any(|new| new.intersection(old) == Some(old));
        self.coats.retain_mut(|coat| {
            coat.boxes.retain(|old| !is_covered(unpacked(*old)));
            !coat.boxes.is_empty()
        });
        if let Paint::Block { state, .. } = &paint {
            for entry in boxes.iter().map(|bounds| (*bounds, state.clone())) {
                if !self.painted.contains(&entry) {
                    self.painted.push(entry);
                }
            }
        }
        self.revision += 1;
        let boxes = boxes.iter().copied().map(packed).collect();
        self.coats.push(Coat { revision: self.revision, paint, boxes, is_shown });
    }

    pub fn raze(&mut self, built_on: impl Iterator<Item = BlockPos>) {
        self.built_on = built_on.collect();
        (self.is_razed, self.has_base) = (true, false);
        self.coats.clear();
        self.revision += 1;
    }

    pub fn confirm(&mut self, revision: u32) {
        self.confirmed = revision;
        self.coats.retain(|coat| coat.revision > revision);
    }

    /// What takes the chunk from revision `from` to `to`, in order.
    pub fn strokes(&self, from: u32, to: u32) -> impl Iterator<Item = (Bounds, &Paint)> + Clone {
        let due = self.coats.iter().filter(move |coat| {
            (from + 1..=to).contains(&coat.revision) && (self.is_mending || !coat.is_shown)
        });
        due.flat_map(|coat| coat.boxes.iter().map(|bounds| (unpacked(*bounds), &coat.paint)))
    }
}

/// One write for all the strokes. `block` says what a paint makes of a cell, if anything.
/// `None` if there are no strokes.
pub(super) fn flatten<'a>(
    strokes: impl Iterator<Item = (Bounds, &'a Paint)> + Clone,
    block: impl Fn(BlockPos, &'a Paint) -> Option<(&'a str, Option<&'a [u8]>)>,
) -> Option<Blocks> {
    let whole = strokes.clone().map(|(bounds, _)| bounds).reduce(Bounds::union)?;
    let mut top = vec![None; whole.volume()];
    for (bounds, paint) in strokes {
        bounds
            .positions()
            .filter_map(|pos| whole.index_of(pos))
            .for_each(|it| top[it] = Some(paint));
    }
    let mut selection = Selection::new(whole, &[]);
    for (cell, (pos, paint)) in whole.positions().zip(top).enumerate() {
        let Some((state, file)) = paint.and_then(|paint| block(pos, paint)) else { continue };
        selection.set_state(cell, state);
        let entity = file.map(|file| BlockEntity { cell: cell as u32, file: file.to_vec() });
        selection.blocks.block_entities.extend(entity);
    }
    Some(selection.blocks)
}

impl Paint {
    pub fn block(&self) -> Option<(&str, Option<&[u8]>)> {
        match self {
            Self::Block { state, block_entity } => Some((state, block_entity.as_deref())),
            Self::Original => None,
        }
    }
}

const fn packed(Bounds { min, max }: Bounds) -> [i32; 6] {
    [min.x, min.y, min.z, max.x, max.y, max.z]
}

const fn unpacked([x, y, z, far_x, far_y, far_z]: [i32; 6]) -> Bounds {
    Bounds { min: BlockPos::new(x, y, z), max: BlockPos::new(far_x, far_y, far_z) }
}

#[cfg(test)]
mod tests {
    use quarry_protocol::WorldId;

    use super::*;

    fn sheet() -> Sheet {
        let chunk = BlockPos::default().chunk(WorldId::default());
        Sheet::new(Plot::Anchor(AnchorId(1)), chunk, Timestamp(0))
    }

    fn lay(sheet: &mut Sheet, state: &str, (from, to): (i32, i32), is_shown: bool) {
        let paint = Paint::Block { state: state.to_owned(), block_entity: None };
        sheet.lay(paint, &[unpacked([from, 0, 0, to, 0, 0])], is_shown);
    }

    fn row(sheet: &Sheet, from: u32) -> String {
        let blocks = flatten(sheet.strokes(from, sheet.revision), |_, paint| paint.block());
        let states = blocks.iter().flat_map(|it| (0..it.cells.len()).map(|cell| it.state(cell)));
        states.map(|state| state.unwrap_or(".")).collect()
    }

    #[test]
    fn a_chunk_gets_the_coats_that_it_lacks_in_order() {
        let mut sheet = sheet();
        lay(&mut sheet, "a", (0, 3), false);
        lay(&mut sheet, "b", (2, 4), false);
        lay(&mut sheet, "c", (6, 6), false);
        assert_eq!([0, 1, 2, 3].map(|from| row(&sheet, from)), ["aabbb.c", "bbb.c", "c", ""]);
    }

    #[test]
    fn endless_edits_take_no_more_room() {
        let mut sheet = sheet();
        for turn in 0..1000 {
            lay(&mut sheet, ["a", "b"][turn % 2], (0, 3), false);
            lay(&mut sheet, "c", (3, 5), false);
        }
        assert_eq!((sheet.coats.len(), sheet.painted.len()), (2, 3));
        assert_eq!(row(&sheet, 0), "bbbccc");
        sheet.confirm(sheet.revision);
        assert!(sheet.coats.is_empty());
    }

    #[test]
    fn what_the_world_shows_already_is_written_only_to_mend_it() {
        let mut sheet = sheet();
        lay(&mut sheet, "f", (0, 1), false);
        lay(&mut sheet, "s", (1, 1), true);
        assert_eq!(row(&sheet, 1), "");
        sheet.is_mending = true;
        assert_eq!(row(&sheet, 0), "fs");
    }
}
