//! Blueprint chests, and the blocks that players click to open them.

use std::collections::BTreeMap;

use quarry_protocol::BlockPos;
use quarry_structure::{BlockState, Structure};

use super::LootTables;
use super::place::{Ids, position};
use crate::text::loose;
use crate::yaml::{Field, whole_number};
use crate::{Chest, Goal, Unlock};

const SIDES: [(&str, i32, i32); 4] =
    [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];

/// `goal` is `None` if it has an error.
pub(super) fn read(
    root: Field<'_>,
    tables: &LootTables<'_>,
    size: Option<BlockPos>,
    goal: Option<&Goal>,
) -> Vec<Chest> {
    let entries: Vec<_> = root.list("loot-chests").into_iter().filter_map(Field::section).collect();
    if let Some(entry) = entries.iter().find(|entry| entry.given("unlock-stage").is_none())
        && matches!(goal, Some(Goal::Stages(_) | Goal::Gate(_)))
    {
        entry
            .note("a chest with no `unlock-stage` opens on the clear, where QinhRuins assumes 1")
            .help("Write `unlock-stage: cleared`, or the number of a stage");
    }
    let (mut ids, mut lines_by_pos) = (Ids::default(), BTreeMap::new());
    let chests = entries.into_iter().filter_map(|entry| {
        let switch = |key| entry.given(key).and_then(Field::switch).unwrap_or(true);
        let (per_player_once, growth_scaled) = (switch("per-player-once"), switch("growth-scaled"));
        let pos = position(entry, size, 0);
        if let Some(line) = pos.and_then(|pos| lines_by_pos.insert(pos, entry.line())) {
            entry.error(format!("the chest on line {line} is in the same place"));
        }
        let id = ids.take(entry, "chest", pos.unwrap_or_default());
        let table = entry.require("loot-table").and_then(|field| tables.resolve(field));
        let unlock = entry.given("unlock-stage").map_or(Some(Unlock::Cleared), |f| unlock(f, goal));
        Some(Chest {
            id,
            pos: pos?,
            table: table?,
            unlock: unlock?,
            per_player_once,
            growth_scaled,
        })
    });
    chests.collect()
}

fn unlock(field: Field<'_>, goal: Option<&Goal>) -> Option<Unlock> {
    let word = field.word()?;
    if matches!(loose(word).as_str(), "cleared" | "clear") {
        return Some(Unlock::Cleared);
    }
    let Some(stage) = whole_number(word).and_then(|number| u32::try_from(number).ok()) else {
        field
            .error("`unlock-stage` must be `cleared` or the number of a stage")
            .suggest(word, ["cleared"]);
        return None;
    };
    let once_cleared = match goal? {
        Goal::Stages(stages) => stages.len() as u32 + 1,
        Goal::Explore | Goal::Gate(_) => 2,
    };
    if stage > once_cleared {
        field
            .error(format!("this chest could never open: the ruin does not reach stage {stage}"))
            .help(format!("Use `cleared`, which counts as {once_cleared}, or a lower number"));
    }
    Some(Unlock::Stage(stage))
}

/// Puts a chest wherever there would be nothing to click. Any other block stays, and is the chest.
pub(super) fn give_blocks(structure: &mut Structure, chests: &[Chest]) {
    for &Chest { pos, .. } in chests {
        if is_open(structure, pos) {
            let is_wet = structure.state(pos).is_some_and(is_water);
            let properties = [
                ("facing", facing(structure, pos)),
                ("type", "single"),
                ("waterlogged", if is_wet { "true" } else { "false" }),
            ];
            let chest = BlockState::from_parts("chest", properties).expect("these are plain words");
            structure.set(pos, &chest);
        }
    }
}

/// An open side, the one towards the middle if it can.
fn facing(structure: &Structure, pos: BlockPos) -> &'static str {
    let inward = structure.bounds().centre() - pos;
    let best = SIDES.iter().max_by_key(|&&(_, x, z)| {
        (is_open(structure, pos.offset(x, 0, z)), x * inward.x + z * inward.z)
    });
    best.map_or("north", |(side, ..)| side)
}

fn is_open(structure: &Structure, pos: BlockPos) -> bool {
    structure.state(pos).is_none_or(|state| state.is_air() || is_water(state))
}

fn is_water(state: &BlockState) -> bool {
    state.name == "minecraft:water"
}
