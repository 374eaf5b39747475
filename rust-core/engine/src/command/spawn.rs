//! `spawn`.

use quarry_content::{Layer, Template};
use quarry_protocol::{BlockPos, HORIZON, Place, Rotation};

use super::{Answer, Call, args};
use crate::Engine;
use crate::context::Context;
use crate::generation::{Commission, Corner, Errand, Site};
use crate::server::World;
use crate::text::{self, Key};

/// Beyond any world's height, which is then checked with a better message.
const SKY: i32 = 100_000;

pub(super) fn spawn(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, anchors, builder, commissions, .. } = engine;
    let (name, rest) = call.args.split_first().ok_or_else(|| call.usage(cx))?;
    let template = args::template(cx, name)?;
    check_plugins(cx, &template)?;
    let is_world = |name: &str| name.parse::<i64>().is_err() || world_named(cx, name).is_ok();
    let (corner, world, degrees) = match *rest {
        [] => (None, None, None),
        [degrees] => (None, None, Some(degrees)),
        [x, y, z] => (Some([x, y, z]), None, None),
        [x, y, z, world] if is_world(world) => (Some([x, y, z]), Some(world), None),
        [x, y, z, degrees] => (Some([x, y, z]), None, Some(degrees)),
        [x, y, z, world, degrees] => (Some([x, y, z]), Some(world), Some(degrees)),
        _ => return Err(call.usage(cx)),
    };
    let rotation = degrees.map(|typed| rotation(cx, typed)).transpose()?;
    let (place, corner) = match corner {
        Some(corner) => (typed_place(cx, call, corner, world)?, Corner::Lowest),
        None if call.actor.player.is_none() => return Err(cx.line(Key::SpawnNeedsPosition, &[])),
        None => (sunk(under_the_player(cx, call)?, &template), Corner::Middle),
    };
    let audience = call.actor.into();
    let commission = Commission {
        audience,
        template,
        place,
        corner,
        rotation,
        seed: None,
        errand: Errand::Build,
    };
    Ok(commissions.begin(&mut Site { cx, anchors, builder }, commission))
}

pub(crate) fn check_plugins(cx: &Context, template: &Template) -> Result<(), String> {
    let refusal =
        |plugin| cx.line(Key::SpawnNeedsPlugin, &[("template", &template.id), ("plugin", plugin)]);
    template.missing_plugin.as_ref().map_or(Ok(()), |plugin| Err(refusal(plugin)))
}

pub(super) fn under_the_player(cx: &Context, call: Call<'_>) -> Result<Place, String> {
    call.player(cx).map(|(_, place)| Place { pos: place.pos.offset(0, -1, 0), ..place })
}

/// A ruin that grows sunk into the ground is placed so by hand, too.
pub(crate) fn sunk(ground: Place, template: &Template) -> Place {
    let lift = template.placement.as_ref().and_then(|placement| match &placement.layer {
        Layer::Surface(band) => Some(band.end().saturating_add(placement.y_offset)),
        _ => None,
    });
    Place {
        pos: ground.pos.offset(0, lift.map_or(0, |lift| lift.saturating_add(1).min(0)), 0),
        ..ground
    }
}

fn rotation(cx: &Context, typed: &str) -> Result<Rotation, String> {
    let rotation = typed.parse().ok().and_then(Rotation::from_degrees);
    rotation.ok_or_else(|| cx.line(Key::SpawnBadRotation, &[("typed", &text::quoted(typed))]))
}

pub(crate) fn typed_place(
    cx: &Context,
    call: Call<'_>,
    [x, y, z]: [&str; 3],
    world: Option<&str>,
) -> Result<Place, String> {
    let here = call.player(cx).ok().map(|(_, place)| place);
    let world = match (world, here) {
        (Some(name), _) => world_named(cx, name)?.id,
        (None, Some(here)) => here.world,
        (None, None) => cx.server.worlds().first().ok_or_else(|| call.usage(cx))?.id,
    };
    let pos = BlockPos::new(
        args::coordinate(cx, x, here.map(|it| it.pos.x), -HORIZON..=HORIZON)?,
        args::coordinate(cx, y, here.map(|it| it.pos.y), -SKY..=SKY)?,
        args::coordinate(cx, z, here.map(|it| it.pos.z), -HORIZON..=HORIZON)?,
    );
    Ok(Place { world, pos })
}

fn world_named<'a>(cx: &'a Context, name: &str) -> Result<&'a World, String> {
    let worlds = cx.server.worlds();
    worlds.iter().find(|world| world.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = worlds.iter().map(|world| world.name.as_str()).collect();
        cx.line(Key::SpawnNoWorld, &[("typed", &text::quoted(name)), ("worlds", &names.join(", "))])
    })
}
