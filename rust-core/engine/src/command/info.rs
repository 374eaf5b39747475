//! `near` and `info`.

use quarry_content::Goal;
use quarry_protocol::{AnchorState, Place};

use super::{Answer, Call, args};
use crate::text::{self, Key};
use crate::{Anchor, Engine, Land, fight};

const DEFAULT_RADIUS: i32 = 256;
const GREATEST_RADIUS: i32 = 10_000;
const MOST_LINES: usize = 10;

pub(super) fn near(engine: &mut Engine, call: Call<'_>) -> Answer {
    let cx = &engine.cx;
    let (_, place) = call.player(cx)?;
    let radius = call
        .args
        .first()
        .map_or(Ok(DEFAULT_RADIUS), |it| args::number(cx, it, 1..=GREATEST_RADIUS))?;
    let anchors = nearest(engine, place, radius.unsigned_abs());
    if anchors.is_empty() {
        return Err(cx.line(Key::NearNone, &[("radius", &radius)]));
    }
    let mut lines =
        vec![cx.line(Key::NearHeader, &[("radius", &radius), ("count", &anchors.len())])];
    lines.extend(anchors.iter().take(MOST_LINES).map(|anchor| {
        let centre = anchor.frame.centre();
        cx.text(
            Key::NearLine,
            &[
                ("id", &anchor.id),
                ("ruin", &display(engine, anchor)),
                ("position", &centre),
                ("distance", &centre.distance(place.pos).round()),
                ("state", &anchor.state.name()),
            ],
        )
    }));
    if anchors.len() > MOST_LINES {
        lines.push(cx.text(Key::CommandMore, &[("count", &(anchors.len() - MOST_LINES))]));
    }
    Ok(lines)
}

/// The standing anchors within the radius: one that holds the place first, then by distance.
pub(crate) fn nearest(engine: &Engine, place: Place, radius: u32) -> Vec<&Anchor> {
    let near = engine.anchors.near(place, radius).into_iter().map(|id| &engine.anchors[id]);
    let mut anchors: Vec<_> = near.filter(|anchor| anchor.stands()).collect();
    anchors.sort_by_cached_key(|anchor| anchor.remoteness(place.pos));
    anchors
}

pub(super) fn info(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (engine, cx) = (&*engine, &engine.cx);
    let anchor = if call.args.is_empty() {
        let place = call.player(cx).map_err(|_| cx.line(Key::InfoNoneHere, &[]))?.1;
        let found = nearest(engine, place, cx.content.config.activation_radius);
        *found.first().ok_or_else(|| cx.line(Key::InfoNoneHere, &[]))?
    } else {
        call.anchor(engine)?
    };
    let locked = anchor.is_locked(cx.content.config.protection);
    let lock = cx.text(if locked { Key::InfoLocked } else { Key::InfoUnlocked }, &[]);
    let (ruin, world) = (display(engine, anchor), cx.server.world_name(anchor.world));
    let (bounds, degrees) = (anchor.bounds, anchor.rotation.degrees());
    let mut lines = vec![
        cx.line(
            Key::InfoHeader,
            &[("id", &anchor.id), ("ruin", &ruin), ("template", &anchor.template)],
        ),
        cx.text(Key::InfoState, &[("state", &anchor.state.name()), ("lock", &lock)]),
        cx.text(
            Key::InfoPlace,
            &[("min", &bounds.min), ("max", &bounds.max), ("world", &world), ("degrees", &degrees)],
        ),
    ];
    match anchor.land {
        Land::Surveying | Land::Building => lines.push(cx.text(Key::InfoBuilding, &[])),
        Land::Restoring => lines.push(cx.text(Key::InfoRestoring, &[])),
        Land::Built => {
            lines.extend(goal(engine, anchor).into_iter().chain(fighters(engine, anchor)))
        }
        Land::Restored | Land::Abandoned => {}
    }
    Ok(lines)
}

fn goal(engine: &Engine, anchor: &Anchor) -> Vec<String> {
    let (cx, progress) = (&engine.cx, engine.fights.progress(anchor.id));
    match engine.fights.template(cx, anchor).map(|template| &template.blueprint.goal) {
        None if cx.content.template(&anchor.template).is_none() => {
            vec![cx.text(Key::InfoMissingTemplate, &[])]
        }
        _ if anchor.adopted => vec![cx.text(Key::InfoAdopted, &[])],
        Some(_) if anchor.state == AnchorState::Cleared => Vec::new(),
        None | Some(Goal::Explore) => Vec::new(),
        Some(Goal::Gate(gate)) => {
            let (kills, required) = progress.toward_gate(gate);
            vec![cx.text(Key::InfoGate, &[("kills", &kills), ("required", &required)])]
        }
        Some(Goal::Stages(stages)) => {
            let (_, stage) = fight::stage_of(stages, anchor.stage);
            let name = fight::stage_name(cx, stage);
            let header = cx.text(Key::InfoStage, &[("stage", &stage.number), ("name", &name)]);
            let quotas = stage.kills.iter().map(|(mob, required)| {
                let kills = progress.kills_of(mob).min(*required);
                cx.text(
                    Key::InfoKills,
                    &[("mob", &text::spoken(mob)), ("kills", &kills), ("required", required)],
                )
            });
            [header].into_iter().chain(quotas).collect()
        }
    }
}

fn fighters(engine: &Engine, anchor: &Anchor) -> Vec<String> {
    let cx = &engine.cx;
    let (count, living) = (engine.ledger.members(anchor.id).len(), engine.ledger.living(anchor.id));
    let mobs =
        (count > 0).then(|| cx.text(Key::InfoMobs, &[("count", &count), ("living", &living)]));
    let mut shares: Vec<_> = engine.fights.progress(anchor.id).shares.iter().collect();
    shares.sort_by(|a, b| b.damage.total_cmp(&a.damage));
    let shares = shares.into_iter().take(MOST_LINES).map(|share| {
        let player = cx.server.player_name(share.player);
        cx.text(
            Key::InfoShare,
            &[("player", &player), ("damage", &share.damage.round()), ("kills", &share.kills)],
        )
    });
    mobs.into_iter().chain(shares).collect()
}

fn display<'a>(engine: &'a Engine, anchor: &'a Anchor) -> &'a str {
    let template = engine
        .fights
        .template(&engine.cx, anchor)
        .or_else(|| engine.cx.content.template(&anchor.template));
    template.map_or(&anchor.template, |template| &template.display)
}
