//! What a player who follows a guide sees.

use std::f64::consts::FRAC_PI_4;
use std::fmt::Display;

use quarry_content::{GuideDisplay, Trail};
use quarry_protocol::{Action, BlockPos, Particles, Place, PlayerId, Point};

use super::Bearing;
use super::item::ruin_name;
use crate::Anchor;
use crate::context::Context;
use crate::text::{self, Key};

/// Clockwise.
const DIRECTIONS: [Key; 8] = [
    Key::GuideNorth,
    Key::GuideNorthEast,
    Key::GuideEast,
    Key::GuideSouthEast,
    Key::GuideSouth,
    Key::GuideSouthWest,
    Key::GuideWest,
    Key::GuideNorthWest,
];
/// A title outlasts the wait for the next by this much, so that a late tick leaves no gap.
const TITLE_SLACK_TICKS: u32 = 10;

/// A text of `config.yml`, and the message that is used where it has none.
type Wording<'a> = (&'a Option<String>, Key);

pub(crate) fn direction(cx: &Context, from: BlockPos, to: BlockPos) -> String {
    let way = to - from;
    let eighths = (f64::from(way.x).atan2(f64::from(-way.z)) / FRAC_PI_4).round() as i32;
    cx.text(DIRECTIONS[eighths.rem_euclid(8) as usize], &[])
}

pub(super) fn bearing(cx: &Context, anchor: &Anchor, from: BlockPos) -> Bearing {
    let centre = anchor.frame.centre();
    Bearing {
        ruin: ruin_name(cx, &anchor.template).to_owned(),
        distance: centre.distance(from) as u32,
        direction: direction(cx, from, centre),
        world: cx.server.world_name(anchor.world),
    }
}

pub(super) fn text(
    cx: &Context,
    (own, key): Wording<'_>,
    values: &[(&str, &dyn Display)],
) -> String {
    own.as_ref().map_or_else(|| cx.text(key, values), |own| text::fill(own, values))
}

pub(super) fn worded(cx: &Context, wording: Wording<'_>, bearing: &Bearing) -> String {
    let Bearing { ruin, distance, direction, world } = bearing;
    text(
        cx,
        wording,
        &[("ruin", ruin), ("distance", distance), ("direction", direction), ("world", world)],
    )
}

pub(super) fn way(cx: &mut Context, player: PlayerId, bearing: &Bearing) {
    let texts = &cx.content.guide.texts;
    let wordings = [
        (&texts.title, Key::GuideTitle),
        (&texts.subtitle, Key::GuideSubtitle),
        (&texts.action_bar, Key::GuideActionbar),
    ];
    let lines = wordings.map(|wording| worded(cx, wording, bearing));
    display(cx, player, lines);
}

pub(super) fn lost(cx: &mut Context, player: PlayerId, template: &str) {
    let wording = (&cx.content.guide.texts.not_found, Key::GuideNotFound);
    let line = text(cx, wording, &[("ruin", &ruin_name(cx, template))]);
    // A sentence is too wide for the title's letters.
    display(cx, player, [String::new(), line.clone(), line]);
}

fn display(cx: &mut Context, player: PlayerId, [title, subtitle, action_bar]: [String; 3]) {
    let ticks = cx.content.guide.refresh_ticks + TITLE_SLACK_TICKS;
    match cx.content.guide.display {
        GuideDisplay::Title => cx.act(Action::Caption { player, title, subtitle, ticks }),
        GuideDisplay::ActionBar => cx.notify(player, action_bar),
        GuideDisplay::None => {}
    }
}

/// From the height of the head, a block apart, towards the ruin.
pub(super) fn trail(cx: &mut Context, player: PlayerId, from: Place, to: BlockPos) {
    let head = from.pos.offset(0, 1, 0);
    let (start, way, distance) = (Point::centre_of(head), to - head, to.distance(head));
    let is_drawn = |trail: &Trail| distance >= trail.min_distance.max(1.0);
    let Some(trail) = cx.content.guide.trail.clone().filter(is_drawn) else { return };
    let point = |step: u32| {
        let along = |length: i32| f64::from(length) * f64::from(step) / distance;
        Point { x: start.x + along(way.x), y: start.y + along(way.y), z: start.z + along(way.z) }
    };
    let particles = Particles {
        viewer: Some(player),
        world: from.world,
        points: (1..=trail.points).map(point).collect(),
        count: 1,
        spread: 0.0,
        color: if distance <= trail.near_distance { trail.near_color } else { trail.far_color },
        size: trail.size,
        particle: trail.particle,
    };
    cx.act(Action::ShowParticles { particles });
}
