//! What the builder stores beside the anchors' parts.

use quarry_protocol::{ChunkPos, SiteId};
use serde::{Deserialize, Serialize};

use super::cell::Packed;
use super::sheet::Sheet;
use super::site::SiteJob;
use super::{Builder, Plot};
use crate::context::Context;
use crate::drain::drained;
use crate::record::{Damage, Record, Records};

/// A site's own blocks in one chunk, kept until the disk is seen to have them.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Base {
    pub site: SiteId,
    pub chunk: ChunkPos,
    pub blocks: Packed,
}

impl Record for Base {
    const KIND: &'static str = "site-blocks";
    const EAGER: bool = false;

    fn key(&self) -> String {
        key(Plot::Site(self.site), self.chunk)
    }
}

/// A site's box in one chunk as the land was, and as the site was built.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SiteLand {
    pub site: SiteId,
    pub chunk: ChunkPos,
    pub before: Packed,
    pub after: Packed,
}

impl Record for SiteLand {
    const KIND: &'static str = "site-land";
    const EAGER: bool = false;

    fn key(&self) -> String {
        key(Plot::Site(self.site), self.chunk)
    }
}

impl Record for Sheet {
    const KIND: &'static str = "sheet";

    fn key(&self) -> String {
        key(self.plot, self.chunk)
    }
}

impl Record for SiteJob {
    const KIND: &'static str = "site-job";

    fn key(&self) -> String {
        self.site.to_string()
    }
}

/// No key starts with another.
pub(super) fn key(plot: Plot, chunk: ChunkPos) -> String {
    format!("{}/{}/{}/", plot.key(), chunk.x, chunk.z)
}

impl Builder {
    pub fn take_records(&mut self, records: &mut Records) -> Result<(), Damage> {
        for sheet in records.take::<Sheet>()? {
            self.sheets.entry(sheet.chunk).or_default().insert(sheet.plot, sheet);
        }
        records.take()?.into_iter().for_each(|job| self.start_site(job));
        Ok(())
    }

    pub fn flush(&mut self, cx: &mut Context) {
        for (chunk, plot) in drained(&mut self.changed) {
            match self.sheet(plot, chunk) {
                Some(sheet) => cx.put(sheet),
                None => cx.forget::<Sheet>(key(plot, chunk)),
            }
        }
    }
}
