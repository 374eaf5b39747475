//! What sites hear from the root.

use quarry_protocol::{ChunkPos, Event, Query, Verdict, WatchedBox};

use super::field::Field;
use super::progress::Progress;
use super::survey::Survey;
use super::{Site, Sites};
use crate::build::BuildFact;
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::record::{Damage, Records};

impl Feature for Sites {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        let Self { register, survey } = &mut engine.sites;
        records.take::<Site>()?.into_iter().for_each(|site| register.insert(site));
        survey.worlds = records.take::<Progress>()?.into_iter().map(|it| (it.world, it)).collect();
        Ok(())
    }

    fn event(engine: &mut Engine, event: &Event) {
        let (survey, mut field) = parts(engine);
        survey.event(&mut field, event);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        let (survey, mut field) = parts(engine);
        match (fact.get(), fact.get()) {
            (Some(BuildFact::SiteBuilt { site }), _) => survey.concluded(&mut field, *site, None),
            (Some(BuildFact::SiteRefused { site, refusal }), _) => {
                survey.concluded(&mut field, *site, Some(refusal));
            }
            (_, Some(sited)) => survey.designed(field.cx, sited),
            _ => {}
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        let sites = || Verdict::Sites { sites: engine.sites.iter().map(Site::info).collect() };
        matches!(query, Query::Sites).then(sites)
    }

    fn tick(engine: &mut Engine) {
        let (survey, mut field) = parts(engine);
        survey.tick(&mut field);
    }

    /// While the core is down nobody can tell a vault from a wall, so the floors are locked whole.
    fn boxes(engine: &Engine, chunk: ChunkPos, boxes: &mut Vec<WatchedBox>) {
        let pending = || engine.sites.pending().find(|site| site.footprint.contains(&chunk));
        let Some(Site { plan, .. }) = engine.sites.at(chunk).or_else(pending) else { return };
        boxes.push(WatchedBox { bounds: plan.bounds, locked: false });
        boxes.extend(plan.floors.iter().map(|it| WatchedBox { bounds: it.bounds, locked: true }));
    }
}

fn parts(engine: &mut Engine) -> (&mut Survey, Field<'_>) {
    let Engine { cx, anchors, builder, sites: Sites { register, survey }, .. } = engine;
    (survey, Field { cx, register, anchors, builder })
}
