//! The id and position of a blueprint's entry.

use std::collections::BTreeMap;

use quarry_protocol::BlockPos;

use crate::diagnostic::quoted;
use crate::yaml::Field;

/// The box that positions count from.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub size: BlockPos,
    /// It is all there is of each ruin.
    pub is_fixed: bool,
}

/// `lowest_y` is -1 for a mob, which may stand on the ground under the structure.
pub(super) fn position(
    entry: Field<'_>,
    extent: Option<Extent>,
    lowest_y: i32,
) -> Option<BlockPos> {
    let coordinate = |key, lowest, side: fn(BlockPos) -> i32| {
        let field = entry.require(key)?;
        let value = field.whole(-30_000_000..=30_000_000)?;
        let is_outside = |extent: &Extent| !(lowest..side(extent.size)).contains(&value);
        let Some(Extent { size, is_fixed }) = extent.filter(is_outside) else { return Some(value) };
        let BlockPos { x, y, z } = size;
        let message =
            format!("`{key}: {value}` is outside the structure, which is {x} x {y} x {z}");
        if !is_fixed {
            field.warn(message).help("In a ruin that does not reach there, it moves to the edge");
            return Some(value);
        }
        let highest = side(size) - 1;
        field
            .error(message)
            .help(format!("Count from its lowest corner: `{key}` is {lowest} to {highest}"));
        None
    };
    let x = coordinate("x", 0, |size| size.x);
    let y = coordinate("y", lowest_y, |size| size.y);
    let z = coordinate("z", 0, |size| size.z);
    Some(BlockPos::new(x?, y?, z?))
}

/// `sp3` or `c2`, as QinhRuins' editor makes them from the length of the list.
pub(super) fn is_counted_id(id: &str) -> bool {
    id.strip_prefix("sp").or(id.strip_prefix('c')).is_some_and(|it| it.parse::<u32>().is_ok())
}

/// The ids that are taken, each with its line.
#[derive(Default)]
pub(super) struct Ids {
    lines: BTreeMap<String, usize>,
    /// How often each made-up id was asked for.
    made_up: BTreeMap<String, usize>,
}

impl Ids {
    /// Stored progress refers to ids, so one that the owner leaves out is made from `what` the
    /// entry is and where: it then survives a change in the order of the list.
    pub fn take(&mut self, entry: Field<'_>, what: &str, pos: BlockPos) -> String {
        let written = entry.given("id").and_then(|field| Some((field, field.word()?)));
        let Some((field, id)) = written else {
            let id = self.numbered(format!("{what}@{},{},{}", pos.x, pos.y, pos.z));
            return self.claim(entry, id);
        };
        let own = if is_counted_id(id) { self.numbered(id.to_owned()) } else { id.to_owned() };
        if own != id {
            field
                .warn(format!(
                    "the id {} is repeated, so this entry is {}",
                    quoted(id),
                    quoted(&own)
                ))
                .help(
                    "QinhRuins' editor does that after a removal. Give each entry an id of its own",
                );
        }
        self.claim(field, own)
    }

    fn numbered(&mut self, id: String) -> String {
        let count = self.made_up.entry(id.clone()).or_default();
        *count += 1;
        if *count == 1 { id } else { format!("{id}#{count}") }
    }

    fn claim(&mut self, at: Field<'_>, id: String) -> String {
        if let Some(line) = self.lines.insert(id.clone(), at.line()) {
            at.error(format!("the id {} is repeated", quoted(&id)))
                .help(format!("It is also on line {line}. Give each entry an id of its own"));
        }
        id
    }
}
