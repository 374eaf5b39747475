//! `why`, `gentest`, `scatter` and `genstruct`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use quarry_content::{Generation, Template};
use quarry_protocol::{BlockPos, Place};

use super::{Answer, Call, args, spawn};
use crate::Engine;
use crate::context::Context;
use crate::generation::{self, Batch, Commission, Corner, Counts, Errand, Hands, Site};
use crate::text::{self, Key};

const GENTEST_SPOTS: u32 = 20;
const SCATTER_SPOTS_PER_RUIN: u32 = 15;

pub(super) fn why(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (cx, tally) = (&engine.cx, &engine.director.tally);
    let summary = |template: &Template| {
        let counts = tally.by_template.get(&template.id).cloned().unwrap_or_default();
        let line = cx.text(
            Key::WhyTemplate,
            &[("template", &template.id), ("grown", &counts.grown), ("refused", &counts.refused())],
        );
        (line, counts)
    };
    let mut lines = vec![cx.line(Key::WhyHeader, &[("count", &engine.director.under_way())])];
    lines.extend((!cx.content.config.generation.enabled).then(|| cx.text(Key::WhyDisabled, &[])));
    if let Some(name) = call.args.first() {
        let template = args::template(cx, name)?;
        let world = call.player(cx).ok().and_then(|(_, place)| cx.server.world(place.world));
        let (line, counts) = summary(&template);
        lines.push(line);
        lines.extend(generation::obstacle(cx, &template, world).map(|key| cx.text(key, &[])));
        lines.extend(counts.lines(cx));
    } else {
        let growing = cx.content.templates.values().filter(|template| template.placement.is_some());
        lines.extend(growing.map(|template| summary(template).0));
    }
    if tally.unassigned.refused() > 0 {
        lines.push(cx.text(Key::WhyUnassigned, &[]));
        lines.extend(tally.unassigned.lines(cx));
    }
    Ok(lines)
}

/// Tries the spots that live generation would, and builds what passes.
pub(super) fn gentest(engine: &mut Engine, call: Call<'_>) -> Answer {
    let live = engine.cx.content.config.generation.live.clone().or(Generation::default().live);
    let radius = live.map_or(0..=0, |live| live.radius);
    start_batch(engine, call, call.args.first(), radius, (GENTEST_SPOTS, GENTEST_SPOTS))
}

pub(super) fn scatter(engine: &mut Engine, call: Call<'_>) -> Answer {
    let cx = &engine.cx;
    let [radius, count, ..] = *call.args else { return Err(call.usage(cx)) };
    let radius = args::number(cx, radius, 32..=20_000)?.unsigned_abs();
    let count = args::number(cx, count, 1..=200)?.unsigned_abs();
    start_batch(
        engine,
        call,
        call.args.get(2),
        0..=radius,
        (count, (count * SCATTER_SPOTS_PER_RUIN).max(30)),
    )
}

fn start_batch(
    engine: &mut Engine,
    call: Call<'_>,
    template: Option<&&str>,
    radius: RangeInclusive<u32>,
    (wanted, spots): (u32, u32),
) -> Answer {
    let cx = &engine.cx;
    let centre = centre(cx, call)?;
    let template = template.map(|name| args::template(cx, name)).transpose()?;
    if let Some(key) =
        template.as_ref().and_then(|it| generation::obstacle(cx, it, cx.server.world(centre.world)))
    {
        return Err(cx.line(key, &[]));
    }
    let (audience, counts, farthest) = (call.actor.into(), Counts::default(), *radius.end());
    let batch = Batch {
        audience,
        centre,
        radius,
        template,
        wanted: wanted.into(),
        spots_left: spots,
        counts,
        hands: Hands::default(),
    };
    let key = if engine.director.add_batch(batch) {
        Key::GenerationBatchStarted
    } else {
        Key::GenerationBatchRunning
    };
    Ok(vec![cx.line(key, &[("spots", &spots), ("radius", &farthest)])])
}

/// The player, or for the console the middle of the first world.
fn centre(cx: &Context, call: Call<'_>) -> Result<Place, String> {
    let first =
        || cx.server.worlds().first().map(|it| Place { world: it.id, pos: BlockPos::default() });
    call.player(cx).map(|(_, place)| place).or_else(|refusal| first().ok_or(refusal))
}

pub(super) fn genstruct(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, anchors, builder, commissions, .. } = engine;
    let (name, rest) = call.args.split_first().ok_or_else(|| call.usage(cx))?;
    let Some(template) = cx.content.palette(name) else {
        let known = palettes(cx).collect::<Vec<_>>().join(", ");
        return Err(cx.line(
            Key::GenstructNoPalette,
            &[("typed", &text::quoted(name)), ("palettes", &known)],
        ));
    };
    let (mut errand, mut seed) = (Errand::Build, None);
    for word in rest.iter().filter(|word| !word.eq_ignore_ascii_case("seed")) {
        match word.parse::<i64>() {
            Ok(number) => seed = Some(number.cast_unsigned()),
            Err(_) if word.eq_ignore_ascii_case("dry") => errand = Errand::Describe,
            Err(_) => return Err(call.usage(cx)),
        }
    }
    let place = match errand {
        Errand::Describe => centre(cx, call)?,
        Errand::Build | Errand::Plan(_) => spawn::under_the_player(cx, call)?,
    };
    spawn::check_plugins(cx, template)?;
    let (audience, template) = (call.actor.into(), Arc::clone(template));
    let commission = Commission {
        audience,
        template,
        place,
        corner: Corner::Middle,
        rotation: None,
        seed,
        errand,
    };
    Ok(commissions.begin(&mut Site { cx, anchors, builder }, commission))
}

pub(super) fn palettes(cx: &Context) -> impl Iterator<Item = &str> {
    cx.content.palette_names()
}
