//! One site: its signature, alert, claim and strata.

use quarry_protocol::{Actor, PlayerId, SiteId};
use quarry_structure::site::Floor;

use super::{Link, follow, link};
use crate::Engine;
use crate::context::Context;
use crate::dig::excavation::{Excavation, Phase, floors, stratum_of_find};
use crate::dig::words;
use crate::screen::{Entry, Next, Screen, View};
use crate::site::Site;
use crate::text::Key;

#[derive(Debug)]
pub(in crate::dig) struct Dossier(pub SiteId);

impl View for Dossier {
    type Choice = Link;

    fn draw(&self, engine: &Engine, _: Option<PlayerId>) -> Option<Screen<Link>> {
        let (cx, site) = (&engine.cx, engine.sites.get(self.0)?);
        let excavation = engine.digs.excavations.get(site.id);
        let strata = floors(site).map(|floor| stratum(cx, (site, excavation), floor));
        let claim = match excavation.claim {
            Some(_) => link(cx, "minecraft:white_banner", Key::DigButtonUnclaim, &["unclaim"]),
            None => link(cx, "minecraft:yellow_banner", Key::DigButtonClaim, &["claim"]),
        };
        let links = [
            claim,
            link(cx, "minecraft:gold_nugget", Key::DigButtonCurator, &["curator"]),
            link(cx, "minecraft:writable_book", Key::DigButtonWrits, &["writs"]),
            link(cx, "minecraft:knowledge_book", Key::DigButtonCodex, &["codex"]),
            link(cx, "minecraft:compass", Key::DigButtonNearest, &["nearest"]),
        ];
        let title = cx.text(Key::DigDossierTitle, &[("site", &words::site(cx, site))]);
        Some(Screen::new(title, summary(engine, site), strata.chain(links).collect()))
    }

    fn choose(&mut self, engine: &mut Engine, actor: &Actor, link: Link) -> Next {
        follow(engine, actor, link)
    }
}

fn summary(Engine { cx, digs, .. }: &Engine, site: &Site) -> Vec<String> {
    let excavation = digs.excavations.get(site.id);
    let claim = match &excavation.claim {
        Some(claimant) => {
            let share = words::percent(cx.content.digs.claim_share);
            cx.text(Key::DigDossierClaimed, &[("claimant", &claimant.name), ("share", &share)])
        }
        None => cx.text(Key::DigDossierUnclaimed, &[]),
    };
    let (level, most) = (digs.alert(site.id), cx.content.digs.alert.most);
    let mut lines = vec![
        cx.text(Key::DigDossierPlace, &[("x", &site.centre.x), ("z", &site.centre.z)]),
        words::signature(cx, site.archetype),
        cx.text(Key::DigDossierAlert, &[("level", &level), ("most", &most)]),
        cx.text(Key::DigDossierSurface, &[("count", &finds_left((site, excavation), None))]),
        claim,
    ];
    lines.extend(excavation.is_spent(site).then(|| cx.text(Key::DigDossierSpent, &[])));
    lines
}

fn stratum(
    cx: &Context,
    (site, excavation): (&Site, &Excavation),
    (stratum, floor): (u8, &Floor),
) -> Entry<Link> {
    let (state, seal) = (excavation.stratum(stratum), cx.content.digs.gates[usize::from(stratum)]);
    let (icon, phase) = match state.phase {
        Phase::Undiscovered => ("minecraft:deepslate", Key::DigPhaseUndiscovered),
        Phase::Discovered => ("minecraft:chest", Key::DigPhaseDiscovered),
        Phase::Breached(_) => ("minecraft:trial_key", Key::DigPhaseBreached),
        Phase::Excavated => ("minecraft:ladder", Key::DigPhaseExcavated),
        Phase::Sealed => ("minecraft:chiseled_deepslate", Key::DigPhaseSealed),
    };
    let (price, unlit) = (words::price(cx, seal), excavation.unlit_braziers(floor));
    let finds = finds_left((site, excavation), Some(stratum));
    let facts = [
        (state.phase.is_locked(), Key::DigDossierGate),
        (seal.guarded && !state.guardian_beaten, Key::DigDossierGuarded),
        (unlit > 0, Key::DigDossierUnlit),
        (excavation.is_flooded(stratum, floor), Key::DigDossierFlooded),
        (true, Key::DigDossierFinds),
    ];
    let line = |(holds, key): (bool, Key)| {
        holds.then(|| cx.text(key, &[("price", &price), ("unlit", &unlit), ("count", &finds)]))
    };
    let name =
        cx.text(Key::DigDossierStratum, &[("stratum", &stratum), ("phase", &cx.text(phase, &[]))]);
    Entry::new(icon, name, facts.into_iter().filter_map(line).collect())
}

fn finds_left((site, excavation): (&Site, &Excavation), stratum: Option<u8>) -> usize {
    excavation.finds(site).into_iter().filter(|pos| stratum_of_find(site, *pos) == stratum).count()
}
