//! The id and position of a blueprint's entry.

use std::collections::BTreeMap;

use quarry_protocol::BlockPos;

use crate::diagnostic::quoted;
use crate::yaml::Field;

/// `lowest_y` is -1 for a mob, which may stand on the ground under the structure.
pub(super) fn position(
    entry: Field<'_>,
    size: Option<BlockPos>,
    lowest_y: i32,
) -> Option<BlockPos> {
    let coordinate = |key, lowest, side: fn(BlockPos) -> i32| {
        let field = entry.require(key)?;
        let value = field.whole(-30_000_000..=30_000_000)?;
        let Some(size) = size.filter(|&size| !(lowest..side(size)).contains(&value)) else {
            return Some(value);
        };
        let BlockPos { x, y, z } = size;
        field
            .error(format!("`{key}: {value}` is outside the structure, which is {x} x {y} x {z}"))
            .help(format!(
                "Count from its lowest corner: `{key}` is {lowest} to {}",
                side(size) - 1
            ));
        None
    };
    let x = coordinate("x", 0, |size| size.x);
    let y = coordinate("y", lowest_y, |size| size.y);
    let z = coordinate("z", 0, |size| size.z);
    Some(BlockPos::new(x?, y?, z?))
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
            let id = format!("{what}@{},{},{}", pos.x, pos.y, pos.z);
            let count = self.made_up.entry(id.clone()).or_default();
            *count += 1;
            let id = if *count == 1 { id } else { format!("{id}#{count}") };
            return self.claim(entry, id);
        };
        self.claim(field, id.to_owned())
    }

    fn claim(&mut self, at: Field<'_>, id: String) -> String {
        if let Some(line) = self.lines.insert(id.clone(), at.line()) {
            at.error(format!("the id {} is repeated", quoted(&id)))
                .help(format!("It is also on line {line}. Give each entry an id of its own"));
        }
        id
    }
}
