//! Which template gets a spot.

use std::sync::Arc;

use quarry_content::{Placement, Template};
use quarry_protocol::Place;
use rand::{Rng, RngExt};

use super::{Site, Tally, spacing};
use crate::context::Context;
use crate::random;
use crate::server::World;
use crate::terrain::{Refusal, Sample, Seat, require};
use crate::text::Key;

/// What keeps a template from growing at all, or in this world.
pub(crate) fn obstacle(cx: &Context, template: &Template, world: Option<&World>) -> Option<Key> {
    let Some(placement) = &template.placement else {
        return Some(if template.missing_plugin.is_some() {
            Key::WhyNeedsPlugin
        } else {
            Key::WhyNoProfile
        });
    };
    let suits = |world: &World| {
        (placement.environments.is_empty() || placement.environments.contains(&world.environment))
            && (placement.worlds.is_empty()
                || placement.worlds.contains(&world.name.to_lowercase()))
    };
    if !world.map_or_else(|| cx.server.worlds().iter().any(suits), suits) {
        return Some(Key::WhyWrongWorld);
    }
    (weight(cx, template, placement) <= 0.0).then_some(Key::WhyNoWeight)
}

pub(super) fn competitors<'a>(
    cx: &'a Context,
    world: &'a World,
) -> impl Iterator<Item = &'a Arc<Template>> {
    cx.content
        .templates
        .values()
        .filter(move |template| obstacle(cx, template, Some(world)).is_none())
}

fn weight(cx: &Context, template: &Template, placement: &Placement) -> f64 {
    let config = &cx.content.config.generation;
    match config.weights.get(&template.id) {
        _ if !config.director => placement.probability,
        Some(weight) => *weight,
        None if config.weights.is_empty() => placement.weight,
        None => 0.0,
    }
}

/// All that can be said against a template from one column.
pub(super) fn consider(
    site: &Site<'_>,
    template: &Template,
    (place, sample): (Place, Sample<'_>),
    rng: &mut impl Rng,
) -> Result<Seat, Refusal> {
    let placement = template.placement.as_ref().ok_or(Key::ReasonNoTemplate)?;
    if let Some(region) = &placement.region {
        let inside = region.x.contains(&place.pos.x) && region.z.contains(&place.pos.z);
        require(inside != region.exclude, Key::ReasonRegion)?;
    }
    let seat = sample.seat(placement, rng)?;
    spacing::check_spacing(site.cx, site.anchors, template, place)?;
    Ok(seat)
}

/// Of the templates that suit the spot, those with the lowest priority number draw by weight.
pub(super) fn pick(
    site: &Site<'_>,
    tally: &mut Tally,
    spot: (Place, Sample<'_>),
    rng: &mut impl Rng,
) -> Option<(Arc<Template>, Seat)> {
    let cx = &*site.cx;
    let mut suitable = Vec::new();
    for template in competitors(cx, cx.server.world(spot.0.world)?) {
        match (consider(site, template, spot, rng), &template.placement) {
            (Ok(seat), Some(placement)) => suitable.push((template, placement, seat)),
            (Err(refusal), _) => tally.of(&template.id).refuse(refusal),
            (Ok(_), None) => {}
        }
    }
    let first = suitable.iter().map(|(_, placement, _)| placement.priority).min()?;
    for (template, ..) in suitable.extract_if(.., |(_, placement, _)| placement.priority != first) {
        tally.of(&template.id).refuse(Key::ReasonPriority.into());
    }
    let (template, _, seat) = random::weighted(
        &suitable,
        |(template, placement, _)| weight(cx, template, placement),
        rng,
    )?;
    Some((Arc::clone(template), seat.clone()))
}

pub(super) fn roll_spawn_chance(template: &Template, rng: &mut impl Rng) -> Result<(), Refusal> {
    require(
        template.placement.as_ref().is_some_and(|it| rng.random::<f64>() < it.spawn_chance),
        Key::ReasonChance,
    )
}
