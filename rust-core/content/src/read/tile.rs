//! One entry of a palette's `tiles`.

use quarry_protocol::BlockPos;

use super::shelf::Shelf;
use super::variant::note_unused_goal;
use crate::compose::{Base, Connector, Role, Tile};
use crate::diagnostic::quoted;
use crate::limits;
use crate::yaml::Field;

const ROLES: [(&str, Role); 2] = [("room", Role::Room), ("cap", Role::Cap)];

const SIDES: [(&str, BlockPos); 6] = [
    ("NORTH", BlockPos::new(0, 0, -1)),
    ("SOUTH", BlockPos::new(0, 0, 1)),
    ("EAST", BlockPos::new(1, 0, 0)),
    ("WEST", BlockPos::new(-1, 0, 0)),
    ("UP", BlockPos::new(0, 1, 0)),
    ("DOWN", BlockPos::new(0, -1, 0)),
];

/// It does not turn until the palette says so.
pub(super) fn read(entry: Field<'_>, shelf: &Shelf) -> Option<Tile> {
    entry.section()?;
    let number = |key, allowed| entry.given(key)?.number(allowed);
    let weight = number("weight", 0.0..=1e9).unwrap_or(1.0);
    let repetition_penalty = entry.given("repetition-penalty").and_then(penalty).unwrap_or(0.0);
    let no_repeat = entry.given("no-repeat").and_then(Field::switch).unwrap_or(false);
    let mut role = entry.given("role").and_then(|field| field.choice(&ROLES)).unwrap_or(Role::Room);
    let (min_count, max_count) = counts(entry, role);

    let field = entry.require("template")?;
    let piece = shelf.template(field)?;
    let Base::File(structure) = &piece.recipe.base else {
        field
            .error(format!("{} has no structure file, so it cannot be a room", quoted(&piece.id)))
            .help("A room's size must be the same each time. It can hold `variants`");
        return None;
    };
    note_unused_goal(field, &piece);
    let entries = entry.list("connectors");
    if entries.len() > limits::CONNECTORS {
        entry.error(format!("this tile has more than {} connectors", limits::CONNECTORS));
        return None;
    }
    let connectors: Vec<_> = entries.iter().map(|&it| connector(it, structure.size())).collect();
    let connectors = connectors.into_iter().collect::<Option<Vec<_>>>()?;
    if role == Role::Cap && connectors.len() != 1 {
        entry
            .warn(format!("a cap has one connector, not {}, so this is a room", connectors.len()))
            .help("List the template once for each side that it can close, or let it `rotate`");
        role = Role::Room;
    }
    Some(Tile {
        structure: structure.clone(),
        piece,
        weight,
        min_count,
        max_count,
        role,
        connectors,
        repetition_penalty,
        no_repeat,
        turns: false,
    })
}

pub(super) fn is_centred(tile: &Tile) -> bool {
    let size = tile.structure.size();
    tile.connectors.iter().all(|&Connector { pos, step }| match step {
        BlockPos { x: 0, y: 0, .. } => pos.x * 2 + 1 == size.x,
        BlockPos { y: 0, .. } => pos.z * 2 + 1 == size.z,
        _ => true,
    })
}

fn counts(entry: Field<'_>, role: Role) -> (u32, u32) {
    let max = entry.given("max-count").and_then(|field| field.whole(1..=1_000_000));
    let Some(field) = entry.given("min-count") else { return (0, max.unwrap_or(99)) };
    let min = field.whole(0..=limits::ROOMS).unwrap_or(0);
    if max.is_some_and(|max| max < min) {
        field.error("`min-count` is above `max-count`");
    } else if role == Role::Cap && min > 0 {
        field.error("a cap cannot have a `min-count`").help("Make it a room with one connector");
    }
    (min, max.unwrap_or(min.max(99)))
}

fn penalty(field: Field<'_>) -> Option<f64> {
    let penalty = field.number(-1e9..=1e9)?;
    if penalty > 0.0 {
        field
            .note("`repetition-penalty` is added to the weight, so this makes repeats more common")
            .help("A negative number makes them rarer");
    }
    Some(penalty)
}

fn connector(entry: Field<'_>, size: BlockPos) -> Option<Connector> {
    let step = entry.section()?.require("side")?.choice(&SIDES)?;
    let coordinate = |key, step: i32, length: i32| {
        let face = (step != 0).then_some(if step < 0 { 0 } else { length - 1 });
        let Some(field) = entry.given(key) else { return Some(face.unwrap_or(0)) };
        let value = field.whole(-30_000_000..=30_000_000)?;
        if let Some(face) = face.filter(|&face| face != value) {
            field
                .warn(format!("`{key}: {value}` is not on this side, so it counts as {face}"))
                .help("A connector is a cell in the room's outermost layer");
        } else if !(0..length).contains(&value) {
            let BlockPos { x, y, z } = size;
            field
                .error(format!("`{key}: {value}` is outside the room, which is {x} x {y} x {z}"))
                .help(format!("Count from its lowest corner: `{key}` is 0 to {}", length - 1));
            return None;
        }
        Some(face.unwrap_or(value))
    };
    let x = coordinate("x", step.x, size.x);
    let y = coordinate("y", step.y, size.y);
    let z = coordinate("z", step.z, size.z);
    Some(Connector { pos: BlockPos::new(x?, y?, z?), step })
}
