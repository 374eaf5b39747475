//! How each kind of block answers its neighbours. Cells are asked in order, so those below, to
//! the north and to the west are already settled.

use quarry_protocol::BlockPos;

use super::{Change, Scene, Shape};
use crate::Side;

/// No property has this key.
pub(super) const NAME: &str = "";

const TALL_PLANTS: [&str; 6] =
    ["sunflower", "lilac", "tall_grass", "large_fern", "rose_bush", "peony"];

pub(super) fn change(scene: &Scene<'_>, pos: BlockPos) -> Option<Change> {
    let (above, below) = (pos.offset(0, 1, 0), pos.offset(0, -1, 0));
    let shape = scene.shape(pos);
    Some(match shape {
        Shape::Fence | Shape::NetherFence | Shape::Pane => {
            sides(|side| switch(joins(shape, scene.shape(side.of(pos)), side)))
        }
        Shape::Wall => wall(scene, pos),
        Shape::Gate(facing) => {
            let is_wall = |turns| scene.shape(facing.clockwise(turns).of(pos)) == Shape::Wall;
            vec![("in_wall", switch(is_wall(1) || is_wall(3)))]
        }
        Shape::Stairs { facing, is_top } => vec![("shape", corner(scene, pos, facing, is_top))],
        Shape::Chest(facing) => vec![("type", chest_half(scene, pos, facing)?)],
        Shape::Door { is_upper: false } => door(scene, pos, above)?,
        Shape::Door { is_upper: true } => door(scene, below, pos)?,
        Shape::TallPlant { is_upper: true } => {
            vec![(NAME, TALL_PLANTS.into_iter().find(|&plant| plant == scene.id(below))?)]
        }
        Shape::Turf if matches!(scene.id(above), "snow" | "snow_block") => vec![("snowy", "true")],
        Shape::Wire => wire(scene, pos),
        Shape::Tripwire if scene.id(pos) == "tripwire" => {
            sides(|side| switch(scene.shape(side.of(pos)) == shape))
        }
        Shape::Chorus if scene.id(pos) == "chorus_plant" => {
            let mut change = sides(|side| switch(scene.shape(side.of(pos)) == shape));
            let is_rooted = scene.shape(below) == shape || scene.id(below) == "end_stone";
            change
                .extend([("up", switch(scene.shape(above) == shape)), ("down", switch(is_rooted))]);
            change
        }
        Shape::Vine if matches!(scene.shape(above), Shape::Cube | Shape::Turf | Shape::Aloof) => {
            vec![("up", "true")]
        }
        _ if scene.id(pos) == "note_block" => vec![("instrument", instrument(scene.id(below)))],
        _ => return None,
    })
}

fn switch(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

fn sides(value: impl Fn(Side) -> &'static str) -> Change {
    Side::ALL.map(|side| (side.name(), value(side))).into()
}

fn joins(own: Shape, other: Shape, side: Side) -> bool {
    match (own, other) {
        (Shape::Pane, Shape::Wall) | (Shape::Wall, Shape::Pane) => true,
        (_, Shape::Gate(facing)) => own != Shape::Pane && !is_along(facing, side),
        _ => own == other || other.is_sturdy(side.opposite()),
    }
}

fn is_along(one: Side, other: Side) -> bool {
    one == other || one == other.opposite()
}

fn wall(scene: &Scene<'_>, pos: BlockPos) -> Change {
    let joined = |pos: BlockPos, side: Side| joins(Shape::Wall, scene.shape(side.of(pos)), side);
    let has_post = |pos| {
        let [north, east, south, west] = Side::ALL.map(|side| joined(pos, side));
        north != south || east != west || !north && !east
    };
    let top = pos.offset(0, 1, 0);
    let above = scene.shape(top);
    let is_covered = |side| match above {
        Shape::Wall | Shape::Pane => joins(above, scene.shape(Side::of(side, top)), side),
        other => matches!(other, Shape::Cube | Shape::Turf | Shape::Aloof),
    };
    let mut change = sides(|side| match (joined(pos, side), is_covered(side)) {
        (false, _) => "none",
        (true, false) => "low",
        (true, true) => "tall",
    });
    let carries = match above {
        Shape::Wall => has_post(top),
        other => matches!(other, Shape::Fence | Shape::NetherFence | Shape::Other),
    };
    change.push(("up", switch(has_post(pos) || carries)));
    change
}

fn corner(scene: &Scene<'_>, pos: BlockPos, facing: Side, is_top: bool) -> &'static str {
    let stairs = |side: Side| match scene.shape(side.of(pos)) {
        Shape::Stairs { facing, is_top: other } if other == is_top => Some(facing),
        _ => None,
    };
    let across = |side| stairs(side).filter(|&other| !is_along(other, facing));
    let is_left = |other| other == facing.clockwise(3);
    // A stair that continues a straight run makes no corner.
    if let Some(behind) = across(facing).filter(|other| stairs(other.opposite()) != Some(facing)) {
        return if is_left(behind) { "outer_left" } else { "outer_right" };
    }
    match across(facing.opposite()).filter(|&other| stairs(other) != Some(facing)) {
        Some(before) if is_left(before) => "inner_left",
        Some(_) => "inner_right",
        None => "straight",
    }
}

/// A left half joins the cell that is clockwise from its front.
fn chest_half(scene: &Scene<'_>, pos: BlockPos, facing: Side) -> Option<&'static str> {
    let halves = [(facing.clockwise(1), "left", "right"), (facing.clockwise(3), "right", "left")];
    let partner_is = |side: Side, half| {
        let at = side.of(pos);
        scene.id(at) == scene.id(pos)
            && scene.facing(at) == Some(facing)
            && scene.has(at, "type", half)
    };
    let answered = halves.iter().find(|&&(side, _, other)| partner_is(side, other));
    let is_later = |side| matches!(side, Side::East | Side::South);
    let free = || halves.iter().find(|&&(side, ..)| is_later(side) && partner_is(side, "single"));
    answered.or_else(free).map(|&(_, half, _)| half)
}

/// The lower half held the facing and whether it is open, and the upper the hinge and the power.
fn door(scene: &Scene<'_>, lower: BlockPos, upper: BlockPos) -> Option<Change> {
    let is_whole = scene.shape(lower) == Shape::Door { is_upper: false }
        && scene.shape(upper) == Shape::Door { is_upper: true };
    Some(vec![
        ("facing", scene.facing(lower).filter(|_| is_whole)?.name()),
        ("open", switch(scene.has(lower, "open", "true"))),
        ("hinge", if scene.has(upper, "hinge", "right") { "right" } else { "left" }),
        ("powered", switch(scene.has(upper, "powered", "true"))),
    ])
}

fn wire(scene: &Scene<'_>, pos: BlockPos) -> Change {
    let is_cube = |pos| matches!(scene.shape(pos), Shape::Cube | Shape::Turf);
    let is_wire = |pos| scene.shape(pos) == Shape::Wire;
    let link = |side: Side| {
        let at = side.of(pos);
        match scene.shape(at) {
            Shape::Wire | Shape::Power(None) => "side",
            Shape::Power(Some(facing)) if is_along(facing, side) => "side",
            _ if is_cube(at) && is_wire(at.offset(0, 1, 0)) && !is_cube(pos.offset(0, 1, 0)) => {
                "up"
            }
            _ if !is_cube(at) && is_wire(at.offset(0, -1, 0)) => "side",
            _ => "none",
        }
    };
    // Wire that joins nothing across its line runs the whole length of its cell.
    sides(|side| match link(side) {
        "none" if link(side.clockwise(1)) == "none" && link(side.clockwise(3)) == "none" => "side",
        link => link,
    })
}

fn instrument(below: &str) -> &'static str {
    const BY_WORD: [(&str, &str); 9] = [
        ("gold_block", "bell"),
        ("clay", "flute"),
        ("packed_ice", "chime"),
        ("bone_block", "xylophone"),
        ("wool", "guitar"),
        ("glass sea_lantern", "hat"),
        ("sand gravel powder", "snare"),
        ("planks log wood bookshelf", "bass"),
        ("stone bricks ore terracotta concrete obsidian netherrack ite quartz_block", "basedrum"),
    ];
    let found = BY_WORD.iter().find(|(ends, _)| ends.split(' ').any(|end| below.ends_with(end)));
    found.map_or("harp", |&(_, instrument)| instrument)
}
