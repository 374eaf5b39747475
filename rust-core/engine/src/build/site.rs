//! The job that builds an ancient site.

use std::collections::BTreeSet;

use quarry_protocol::{Bounds, ChunkPos, SiteId, WorldId};
use serde::{Deserialize, Serialize};

use super::cell::{self, Cell, Packed};
use super::intake::VETTING_HOLDS_FOR;
use super::records::{Base, SiteLand};
use super::sheet::Plot;
use super::{Builder, Duty, records};
use crate::build::BuildFact;
use crate::context::{Context, Delay};
use crate::terrain::Refusal;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SiteJob {
    pub site: SiteId,
    pub bounds: Bounds,
    chunks: BTreeSet<ChunkPos>,
    /// A chunk has been written. The site is then finished, whatever is claimed since.
    has_begun: bool,
    #[serde(skip)]
    done: BTreeSet<ChunkPos>,
    /// Runs while the last word on claims can be trusted.
    #[serde(skip)]
    vetted: Delay,
}

impl Builder {
    /// It ends in [`BuildFact::SiteBuilt`] or [`BuildFact::SiteRefused`], in this run or a later one.
    pub fn build_site(&mut self, cx: &mut Context, site: SiteId, world: WorldId, cells: Vec<Cell>) {
        let Some(bounds) = cell::bounds(&cells) else {
            return cx.publish(BuildFact::SiteBuilt { site });
        };
        let chunks = cell::by_chunk(world, cells);
        for (&chunk, cells) in &chunks {
            if let Some(blocks) = Packed::new(cells) {
                cx.put(&Base { site, chunk, blocks });
            }
            let sheet = self.open(cx, Plot::Site(site), chunk);
            (sheet.revision, sheet.has_base) = (1, true);
        }
        let (chunks, done) = (chunks.into_keys().collect(), BTreeSet::new());
        let job =
            SiteJob { site, bounds, chunks, has_begun: false, done, vetted: Delay::default() };
        cx.put(&job);
        self.start_site(job);
    }

    pub fn is_building(&self, site: SiteId) -> bool {
        self.site_jobs.contains_key(&site)
    }

    /// Whether a site is built or being built in one of the box's chunks.
    pub fn has_site_in(&self, world: WorldId, bounds: Bounds) -> bool {
        let mut sheets =
            bounds.chunks(world).filter_map(|it| self.sheets.get(&it)).flat_map(|it| it.values());
        sheets.any(|sheet| matches!(sheet.plot, Plot::Site(_)) && !sheet.is_razed)
    }

    pub(super) fn start_site(&mut self, job: SiteJob) {
        job.chunks.iter().for_each(|chunk| self.want(*chunk, Duty::Sheet(Plot::Site(job.site))));
        self.site_jobs.insert(job.site, job);
    }

    /// The box to ask about, if the next write would be the first and the last answer is old.
    pub(super) fn site_to_vet(&self, cx: &Context, site: SiteId) -> Option<Bounds> {
        let job = self.site_jobs.get(&site)?;
        (!job.has_begun && job.vetted.is_over(cx.now)).then_some(job.bounds)
    }

    pub(super) fn site_vetted(&mut self, cx: &mut Context, site: SiteId, refusal: Option<Refusal>) {
        let Some(job) = self.site_jobs.get_mut(&site).filter(|job| !job.has_begun) else { return };
        let Some(refusal) = refusal else { return job.vetted = cx.delay(VETTING_HOLDS_FOR) };
        for chunk in std::mem::take(&mut job.chunks) {
            cx.forget::<Base>(records::key(Plot::Site(site), chunk));
            cx.forget::<SiteLand>(records::key(Plot::Site(site), chunk));
            self.forget_sheet(Plot::Site(site), chunk);
        }
        self.end_site(cx, site);
        cx.publish(BuildFact::SiteRefused { site, refusal });
    }

    pub(super) fn site_begun(&mut self, cx: &mut Context, site: SiteId) {
        if let Some(job) = self.site_jobs.get_mut(&site).filter(|job| !job.has_begun) {
            job.has_begun = true;
            cx.put(job);
        }
    }

    pub(super) fn site_chunk_done(&mut self, cx: &mut Context, site: SiteId, chunk: ChunkPos) {
        self.site_begun(cx, site);
        let Some(job) = self.site_jobs.get_mut(&site) else { return };
        job.done.insert(chunk);
        if job.done.is_superset(&job.chunks) {
            self.end_site(cx, site);
            cx.publish(BuildFact::SiteBuilt { site });
        }
    }

    fn end_site(&mut self, cx: &mut Context, site: SiteId) {
        self.site_jobs.remove(&site);
        cx.forget::<SiteJob>(site.to_string());
    }
}
