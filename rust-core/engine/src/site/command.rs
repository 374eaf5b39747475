//! `/ruin admin generate`, `list` and `tp`.

use std::fmt::Display;

use quarry_content::Archetype;
use quarry_protocol::{Action, SiteId};

use super::{Kind, Site, world};
use crate::Engine;
use crate::command::{Answer, Call, args};
use crate::context::{Audience, Context};
use crate::text::{self, Key};

const PAGE_LINES: usize = 10;

pub(crate) fn generate(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, sites, .. } = engine;
    let world = world::find(cx).ok_or_else(|| world::missing(cx))?.id;
    let (built, count) = (sites.register.count(world), cx.content.sites.count);
    let values: [(&str, &dyn Display); 3] =
        [("built", &built), ("count", &count), ("world", &cx.server.world_name(world))];
    if built >= count {
        return Err(cx.line(Key::SitesFull, &values));
    }
    let (survey, audience) = (&mut sites.survey, Audience::from(call.actor));
    let was_running = survey.progress(world).is_running(&cx.content.sites);
    survey.progress(world).order();
    cx.put(survey.progress(world));
    if audience != Audience::Console && !survey.audience.contains(&audience) {
        survey.audience.push(audience);
    }
    let key = if was_running { Key::SitesRunning } else { Key::SitesStarted };
    Ok([cx.line(key, &values)].into_iter().chain(survey.counts.lines(cx)).collect())
}

/// Takes an archetype, a page, or both.
pub(crate) fn list(engine: &mut Engine, call: Call<'_>) -> Answer {
    let cx = &engine.cx;
    let (page, name) = match *call.args {
        [name, page] => (Some(page), Some(name)),
        [page] if page.parse::<i64>().is_ok() => (Some(page), None),
        _ => (None, call.args.first().copied()),
    };
    let archetype = name.map(|name| archetype(cx, name)).transpose()?;
    let is_listed = |site: &&Site| archetype.is_none_or(|it| it == site.archetype);
    let sites: Vec<_> = engine.sites.iter().filter(is_listed).collect();
    if sites.is_empty() {
        return Err(cx.line(Key::SitesListNone, &[]));
    }
    let pages = sites.len().div_ceil(PAGE_LINES);
    let page = page.map_or(Ok(1), |it| args::number(cx, it, 1..=pages as i32))? as usize;
    let mut lines = vec![header(cx, &sites, page, pages)];
    lines
        .extend(sites.iter().skip((page - 1) * PAGE_LINES).take(PAGE_LINES).map(|it| line(cx, it)));
    if page < pages {
        let name = archetype.map(|it| format!("{} ", it.name())).unwrap_or_default();
        lines.push(cx.text(Key::SitesListMore, &[("arguments", &format!("{name}{}", page + 1))]));
    }
    Ok(lines)
}

fn archetype(cx: &Context, name: &str) -> Result<Archetype, String> {
    Archetype::named(name).ok_or_else(|| {
        let names = Archetype::ALL.map(Archetype::name).join(", ");
        cx.line(Key::SitesNoArchetype, &[("typed", &text::quoted(name)), ("names", &names)])
    })
}

fn header(cx: &Context, sites: &[&Site], page: usize, pages: usize) -> String {
    let [catacombs, shrines, observatories] =
        Archetype::ALL.map(|it| sites.iter().filter(|site| site.archetype == it).count());
    let values: [(&str, &dyn Display); 6] = [
        ("count", &sites.len()),
        ("catacombs", &catacombs),
        ("shrines", &shrines),
        ("observatories", &observatories),
        ("page", &page),
        ("pages", &pages),
    ];
    cx.line(Key::SitesListHeader, &values)
}

fn line(cx: &Context, site: &Site) -> String {
    let plan = &site.plan;
    let kind = match &site.kind {
        Kind::Carved => cx.text(Key::SitesCarved, &[]),
        Kind::Adopted { structure } => {
            cx.text(Key::SitesAdopted, &[("structure", &text::vanilla(structure))])
        }
    };
    let finds = plan.tell.finds.len() + plan.floors.iter().map(|it| it.finds.len()).sum::<usize>();
    let values: [(&str, &dyn Display); 8] = [
        ("id", &site.id),
        ("archetype", &site.archetype.name()),
        ("position", &site.centre),
        ("world", &cx.server.world_name(site.world)),
        ("kind", &kind),
        ("strata", &plan.floors.len()),
        ("finds", &finds),
        ("refused", &plan.refused_finds),
    ];
    cx.text(Key::SitesListLine, &values)
}

pub(crate) fn list_offers(_: &Engine, call: Call<'_>) -> Vec<String> {
    let names = Archetype::ALL.map(|it| it.name().to_owned());
    if call.args.len() <= 1 { names.into() } else { Vec::new() }
}

/// To the tell, or to a stratum.
pub(crate) fn tp(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, sites, rescue, .. } = engine;
    let typed = call.args.first().ok_or_else(|| call.usage(cx))?;
    let site = id(typed).and_then(|id| sites.get(id));
    let site = site.ok_or_else(|| cx.line(Key::SitesNoSite, &[("typed", &text::quoted(typed))]))?;
    let floors = &site.plan.floors;
    let stratum = call.args.get(1).map(|it| args::number(cx, it, 0..=floors.len() as i32 - 1));
    let pos = stratum.transpose()?.map_or(site.plan.tell.stand, |it| floors[it as usize].stand);
    let (player, _) = call.player(cx)?;
    if cx.server.world(site.world).is_none() {
        return Err(cx.line(Key::SitesWorldNotLoaded, &[("id", &site.id)]));
    }
    cx.act(Action::Teleport { entity: player.into(), place: site.place(pos), facing: None });
    rescue.expect(player);
    Ok(vec![cx.line(Key::SitesTp, &[("id", &site.id)])])
}

pub(crate) fn tp_offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match *call.args {
        [] | [_] => engine.sites.iter().map(|site| site.id.to_string()).collect(),
        [typed, _] => {
            let floors =
                id(typed).and_then(|id| engine.sites.get(id)).map(|it| it.plan.floors.len());
            (0..floors.unwrap_or(0)).map(|stratum| stratum.to_string()).collect()
        }
        _ => Vec::new(),
    }
}

fn id(typed: &str) -> Option<SiteId> {
    typed.strip_prefix('#').unwrap_or(typed).parse().ok().map(SiteId)
}
