//! Blueprint chests.

use std::collections::BTreeMap;

use quarry_protocol::Bounds;
use quarry_structure::Structure;

use super::place::{Extent, Ids, is_counted_id, position};
use super::{LootTables, play};
use crate::text::loose;
use crate::yaml::{Field, whole_number};
use crate::{Chest, Goal, Unlock};

/// `goal` is `None` if it has an error, or is not known here. So are `blocks`, which come with the
/// columns that variants can be put in.
pub(super) fn read(
    root: Field<'_>,
    tables: &LootTables<'_>,
    (extent, blocks): (Option<Extent>, Option<(&Structure, &[Bounds])>),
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
        let pos = position(entry, extent, 0);
        if let Some(line) = pos.and_then(|pos| lines_by_pos.insert(pos, entry.line())) {
            let message = format!("the chest on line {line} is in the same place");
            // QinhRuins' editor adds one for each click.
            if entry.given("id").and_then(Field::word).is_some_and(is_counted_id) {
                entry.warn(message).help("This one is left out");
                return None;
            }
            entry.error(message);
        }
        if let Some((pos, (blocks, varying))) = pos.zip(blocks)
            && !varying.iter().any(|column| column.contains(pos))
        {
            play::check_chest(entry, pos, blocks);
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
    Some(at_stage(field, stage, goal))
}

pub(super) fn at_stage(field: Field<'_>, stage: u32, goal: Option<&Goal>) -> Unlock {
    if let Some(once_cleared) = goal.map(Goal::stage_once_cleared).filter(|&last| stage > last) {
        field
            .error(format!("this chest could never open: the ruin does not reach stage {stage}"))
            .help(format!("Use `cleared`, which counts as {once_cleared}, or a lower number"));
    }
    Unlock::Stage(stage)
}
