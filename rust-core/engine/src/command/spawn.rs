//! `spawn`.

use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{BlockPos, Bounds, Place, Rotation};
use rand::RngExt;

use super::{Answer, Call, args};
use crate::Engine;
use crate::build::Order;
use crate::context::Context;
use crate::random::Seed;
use crate::server::World;
use crate::text::{self, Key};

/// Where the game's worlds end.
const HORIZON: i32 = 29_999_984;
/// Beyond any world's height, which is then checked with a better message.
const SKY: i32 = 100_000;

pub(super) fn spawn(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, anchors, builder, .. } = engine;
    let (name, rest) = call.args.split_first().ok_or_else(|| call.usage(cx))?;
    let template = template(cx, name)?;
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
    let rotation = match degrees {
        Some(typed) => rotation(cx, typed)?,
        None if template.random_rotation => {
            let seed = Seed::new(cx.identity.seed, "rotation").with_number(anchors.next_id().0);
            Rotation::ALL[seed.generator().random_range(0..4_u8) as usize]
        }
        None => Rotation::None,
    };
    let here = call.player(cx).ok().map(|(_, place)| place);
    let world = match (world, here) {
        (Some(name), _) => world_named(cx, name)?,
        (None, Some(here)) => cx.server.world(here.world).ok_or_else(|| call.usage(cx))?,
        (None, None) => cx.server.worlds().first().ok_or_else(|| call.usage(cx))?,
    };
    let bounds = bounds(cx, corner, here, rotation.turn_size(template.structure.size()))?;
    check_height(cx, world, bounds)?;
    let world = world.id;
    if let Some(id) =
        anchors.overlapping(world, bounds).into_iter().find(|id| anchors[*id].stands())
    {
        return Err(cx.line(Key::SpawnOverlap, &[("id", &id)]));
    }
    let ruin = template.display.clone();
    let id = builder.build(
        cx,
        anchors,
        Order { template, world, bounds, rotation, audience: call.actor.into() },
    );
    Ok(vec![cx.line(Key::SpawnStarted, &[("ruin", &ruin), ("id", &id), ("position", &bounds.min)])])
}

fn template(cx: &Context, name: &str) -> Result<Arc<Template>, String> {
    let templates = &cx.content.templates;
    let loose = |id: &str| id.to_lowercase().replace('-', "_");
    let exact = templates.get(&name.to_lowercase());
    let Some(template) =
        exact.or_else(|| templates.values().find(|it| loose(&it.id) == loose(name)))
    else {
        let typed = text::quoted(name);
        return Err(match quarry_content::closest(name, templates.keys().map(String::as_str)) {
            Some(like) => {
                cx.line(Key::SpawnNoTemplateSuggest, &[("typed", &typed), ("suggestion", &like)])
            }
            None => cx.line(Key::SpawnNoTemplate, &[("typed", &typed)]),
        });
    };
    match &template.missing_plugin {
        Some(plugin) => {
            Err(cx.line(Key::SpawnNeedsPlugin, &[("template", &template.id), ("plugin", plugin)]))
        }
        None => Ok(Arc::clone(template)),
    }
}

fn rotation(cx: &Context, typed: &str) -> Result<Rotation, String> {
    let rotation = typed.parse().ok().and_then(Rotation::from_degrees);
    rotation.ok_or_else(|| cx.line(Key::SpawnBadRotation, &[("typed", &text::quoted(typed))]))
}

fn world_named<'a>(cx: &'a Context, name: &str) -> Result<&'a World, String> {
    let worlds = cx.server.worlds();
    worlds.iter().find(|world| world.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = worlds.iter().map(|world| world.name.as_str()).collect();
        cx.line(Key::SpawnNoWorld, &[("typed", &text::quoted(name)), ("worlds", &names.join(", "))])
    })
}

/// With no corner, the ruin is centred on the player, its lowest layer the ground under their feet.
fn bounds(
    cx: &Context,
    corner: Option<[&str; 3]>,
    here: Option<Place>,
    size: BlockPos,
) -> Result<Bounds, String> {
    let here = here.map(|place| place.pos);
    let min = match (corner, here) {
        (Some([x, y, z]), _) => BlockPos::new(
            args::coordinate(cx, x, here.map(|pos| pos.x), -HORIZON..=HORIZON - size.x)?,
            args::coordinate(cx, y, here.map(|pos| pos.y), -SKY..=SKY)?,
            args::coordinate(cx, z, here.map(|pos| pos.z), -HORIZON..=HORIZON - size.z)?,
        ),
        (None, Some(pos)) => BlockPos::new(
            (pos.x - size.x / 2).clamp(-HORIZON, HORIZON - size.x),
            pos.y.saturating_sub(1),
            (pos.z - size.z / 2).clamp(-HORIZON, HORIZON - size.z),
        ),
        (None, None) => return Err(cx.line(Key::SpawnNeedsPosition, &[])),
    };
    Ok(Bounds::with_size(min, size))
}

fn check_height(cx: &Context, world: &World, Bounds { min, max }: Bounds) -> Result<(), String> {
    if world.min_y <= min.y && max.y <= world.max_y {
        return Ok(());
    }
    Err(cx.line(
        Key::SpawnOutOfWorld,
        &[
            ("low", &min.y),
            ("high", &max.y),
            ("world", &world.name),
            ("min", &world.min_y),
            ("max", &world.max_y),
        ],
    ))
}
