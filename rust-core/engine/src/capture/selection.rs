//! `pos1` and `pos2`, and the box between them in particles.

use std::collections::BTreeMap;

use quarry_protocol::{Action, BlockPos, Bounds, Particles, Place, PlayerId, Point, WorldId};

use super::{Admin, reading};
use crate::Engine;
use crate::command::spawn::typed_place;
use crate::command::{Answer, Call};
use crate::context::Context;
use crate::text::{self, Key};

const SHOWN_TICKS: u64 = 120 * 20;
const REDRAW_TICKS: u64 = 10;
/// A client draws no particle that is farther.
const SIGHT_BLOCKS: i32 = 32;
const COLOR: u32 = 0x55_ff_ff;

#[derive(Debug, Default)]
pub(super) struct Selections {
    corners: BTreeMap<Admin, [Option<Place>; 2]>,
    /// The tick from which each has been shown theirs.
    shown: BTreeMap<PlayerId, u64>,
}

pub(crate) fn pos1(engine: &mut Engine, call: Call<'_>) -> Answer {
    set_corner(engine, call, 0)
}

pub(crate) fn pos2(engine: &mut Engine, call: Call<'_>) -> Answer {
    set_corner(engine, call, 1)
}

fn set_corner(Engine { cx, captures, .. }: &mut Engine, call: Call<'_>, index: usize) -> Answer {
    let place = match *call.args {
        [] => call.player(cx).map_err(|_| call.usage(cx))?.1,
        [x, y, z] => typed_place(cx, call, [x, y, z], None)?,
        [x, y, z, world] => typed_place(cx, call, [x, y, z], Some(world))?,
        _ => return Err(call.usage(cx)),
    };
    if let Some(world) =
        cx.server.world(place.world).filter(|it| !it.holds(Bounds::of_block(place.pos)))
    {
        return Err(cx.line(Key::CaptureOutside, &[("min", &world.min_y), ("max", &world.max_y)]));
    }
    let (selections, admin) = (&mut captures.selections, call.actor.player);
    selections.corners.entry(admin).or_default()[index] = Some(place);
    selections.show(cx, admin);
    let set = cx.line(Key::CaptureCorner, &[("number", &(index + 1)), ("position", &place.pos)]);
    let state = match selections.of(cx, admin) {
        Err(_) if !selections.is_whole(admin) => {
            cx.line(Key::CaptureNextCorner, &[("number", &(2 - index))])
        }
        Err(refusal) => refusal,
        Ok((_, bounds)) => reading::oversize(cx, bounds).unwrap_or_else(|| {
            cx.line(Key::CaptureSelected, &[("size", &text::size(bounds.size()))])
        }),
    };
    Ok(vec![set, state])
}

impl Selections {
    pub fn is_whole(&self, admin: Admin) -> bool {
        self.corners.get(&admin).is_some_and(|corners| corners.iter().all(Option::is_some))
    }

    /// The box, or the line that says why there is none.
    pub fn of(&self, cx: &Context, admin: Admin) -> Result<(WorldId, Bounds), String> {
        let Some(&[Some(first), Some(second)]) = self.corners.get(&admin) else {
            return Err(cx.line(Key::CaptureNoSelection, &[]));
        };
        if first.world != second.world {
            let [first, second] = [first, second].map(|it| cx.server.world_name(it.world));
            return Err(cx.line(Key::CaptureTwoWorlds, &[("first", &first), ("second", &second)]));
        }
        Ok((first.world, Bounds::of_block(first.pos).union(Bounds::of_block(second.pos))))
    }

    pub fn show(&mut self, cx: &Context, admin: Admin) {
        self.shown.extend(admin.map(|player| (player, cx.tick + 1)));
    }

    pub fn hide(&mut self, admin: Admin) {
        self.shown.retain(|player, _| Some(*player) != admin);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.shown.retain(|&player, since| {
            let age = cx.tick.saturating_sub(*since);
            let Some(eye) = cx.server.player(player).map(|it| it.state.place) else { return false };
            if age.is_multiple_of(REDRAW_TICKS) {
                let corners = self.corners.get(&Some(player)).into_iter().flatten().flatten();
                let here =
                    corners.filter(|it| it.world == eye.world).map(|it| Bounds::of_block(it.pos));
                here.reduce(Bounds::union).into_iter().for_each(|it| draw(cx, player, eye, it));
            }
            age < SHOWN_TICKS
        });
    }
}

fn draw(cx: &mut Context, viewer: PlayerId, eye: Place, bounds: Bounds) {
    let sight = Bounds::of_block(eye.pos).grown(SIGHT_BLOCKS);
    let seen =
        edges(bounds).filter_map(|edge| edge.intersection(sight)).flat_map(Bounds::positions);
    let point = |BlockPos { x, y, z }| Point { x: x.into(), y: y.into(), z: z.into() };
    let particles = Particles {
        viewer: Some(viewer),
        world: eye.world,
        particle: "minecraft:dust".to_owned(),
        points: seen.map(point).collect(),
        count: 1,
        spread: 0.0,
        color: COLOR,
        size: 1.0,
    };
    if !particles.points.is_empty() {
        cx.act(Action::ShowParticles { particles });
    }
}

/// The twelve lines around the box's blocks, as rows of the corners of blocks.
fn edges(Bounds { min, max }: Bounds) -> impl Iterator<Item = Bounds> {
    let (ends, at) = ([min, max.offset(1, 1, 1)], BlockPos::new);
    let [low, high] = ends;
    let pairs = ends.into_iter().flat_map(move |a| ends.map(|b| (a, b)));
    pairs.flat_map(move |(a, b)| {
        [
            Bounds { min: at(low.x, a.y, b.z), max: at(high.x, a.y, b.z) },
            Bounds { min: at(a.x, low.y, b.z), max: at(a.x, high.y, b.z) },
            Bounds { min: at(a.x, b.y, low.z), max: at(a.x, b.y, high.z) },
        ]
    })
}
