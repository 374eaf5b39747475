//! Fragments, both ways: the surface gives none, and each floor that asks for them gives enough.
//!
//! Loading checks the settings. This checks the sites as they were built, perhaps under others.

use quarry_content::{MOST_STRATA, Special};
use quarry_protocol::BlockPos;
use quarry_structure::site::Archetype;

use super::excavation::{Excavation, floors};
use super::find::fragment_in;
use super::words;
use crate::context::Context;
use crate::site::{Site, Sites};
use crate::text::Key;

pub(super) fn faults(cx: &Context, sites: &Sites) -> Vec<String> {
    let of_sites = sites.iter().flat_map(|site| faults_of_site(cx, site));
    faults_of_tables(cx).into_iter().chain(of_sites).collect()
}

/// It asks what brushing asks, of a site that nobody has touched.
pub(super) fn faults_of_site(cx: &Context, site: &Site) -> Vec<String> {
    let (untouched, name) = (Excavation::default(), words::site(cx, site));
    let fragments = |finds: &[BlockPos]| {
        finds.iter().filter_map(|pos| fragment_in(cx, (site, &untouched), *pos)).count()
    };
    let mut faults = Vec::new();
    if fragments(&site.plan.tell.finds) > 0 {
        faults.push(cx.text(Key::DigSelfcheckSurface, &[("where", &name)]));
    }
    for (stratum, floor) in floors(site) {
        let (seal, has) = (cx.content.digs.gates[usize::from(stratum)], fragments(&floor.finds));
        if seal.item == Special::SigilFragment && has < seal.amount as usize {
            faults.push(cx.text(
                Key::DigSelfcheckShort,
                &[("site", &name), ("stratum", &stratum), ("has", &has), ("needed", &seal.amount)],
            ));
        }
    }
    faults
}

fn faults_of_tables(cx: &Context) -> Vec<String> {
    let tables = &cx.content.digs.tables;
    let mut faults = Vec::new();
    if let Some(table) = &tables.surface
        && table.items().any(|item| Special::named(&item.id) == Some(Special::SigilFragment))
    {
        faults.push(cx.text(Key::DigSelfcheckSurface, &[("where", &table.id)]));
    }
    for pool in
        Archetype::ALL.into_iter().flat_map(|kind| (0..MOST_STRATA).map(move |it| (kind, it)))
    {
        if !tables.vaults.contains_key(&pool) {
            let pool = words::chapter(cx, pool.0, pool.1);
            faults.push(cx.text(Key::DigSelfcheckEmpty, &[("pool", &pool)]));
        }
    }
    faults
}
