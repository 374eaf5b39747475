//! The blocks that an admin picks for a mechanism, and where a trigger or an action is.

use quarry_content::{Section, Yaml, limits};
use quarry_protocol::{BlockPos, Bounds};

use crate::command::{Answer, Call};
use crate::editor::desk::Desk;
use crate::editor::entry::{self, Entry};
use crate::text::Key;

/// Only the last two are ever used.
const MOST_PICKED: usize = 8;

pub(in crate::editor) fn pick(desk: &mut Desk<'_>, block: BlockPos) -> Answer {
    let pos = within_reach(desk, block)?;
    let picked = &mut desk.draft.picked;
    picked.push(pos);
    picked.drain(..picked.len().saturating_sub(MOST_PICKED));
    desk.answer(Key::EditorPicked, &[("number", &desk.draft.picked.len()), ("position", &block)])
}

pub(super) fn list(desk: &mut Desk<'_>, _: Call<'_>) -> Answer {
    if desk.draft.picked.is_empty() {
        return desk.answer(Key::EditorNonePicked, &[]);
    }
    let lens = desk.lens()?;
    let lines = desk.draft.picked.iter().zip(1..).map(|(pos, number)| {
        desk.cx.line(Key::EditorPicked, &[("number", &number), ("position", &lens.in_world(*pos))])
    });
    Ok(lines.collect())
}

pub(super) fn clear(desk: &mut Desk<'_>, _: Call<'_>) -> Answer {
    desk.draft.picked.clear();
    desk.answer(Key::EditorNonePicked, &[])
}

/// The last block that was picked, or else the one that is aimed at, as the mechanism counts.
pub(super) fn block(desk: &Desk<'_>, mechanism: &Yaml) -> Result<BlockPos, String> {
    let pos = match desk.draft.picked.last() {
        Some(pos) => *pos,
        None => within_reach(desk, desk.block(None, 1)?)?,
    };
    Ok(pos - origin_in(desk, mechanism)?)
}

/// Adds `from` and `to`: the last two blocks that were picked, or the only one.
pub(super) fn with_corners(desk: &Desk<'_>, mechanism: &Yaml, part: Yaml) -> Result<Yaml, String> {
    let (from, to) = match desk.draft.picked[..] {
        [] => return Err(desk.cx.line(Key::EditorNeedsCorners, &[])),
        [only] => (only, only),
        [.., from, to] => (from, to),
    };
    let origin = origin_in(desk, mechanism)?;
    Ok(part
        .holding("from", Yaml::Empty.at(from - origin))
        .holding("to", Yaml::Empty.at(to - origin)))
}

/// Of a trigger or an action.
pub(in crate::editor) fn area(part: &Yaml) -> Option<Bounds> {
    let corner = |key| part.get(key).position().map(Bounds::of_block);
    part.position().map(Bounds::of_block).or_else(|| Some(corner("from")?.union(corner("to")?)))
}

/// What the mechanism's positions count from. `None` if no entry has the id that it names.
pub(in crate::editor) fn origin(mechanism: &Yaml, entries: &[Entry]) -> Option<BlockPos> {
    let Some(id) = mechanism.word("origin") else { return Some(BlockPos::default()) };
    let named = entries.iter().filter(|it| it.yaml.word("id").unwrap_or(&it.name) == id);
    let placed = named.filter(|it| it.yaml.position().is_some());
    placed.min_by_key(|it| it.section != Section::Chests)?.yaml.position()
}

fn origin_in(desk: &Desk<'_>, mechanism: &Yaml) -> Result<BlockPos, String> {
    let fixed = entry::fixed(desk.cx, desk.draft, desk.lens()?);
    let found = origin(mechanism, &[entry::own(&desk.draft.sheet), fixed].concat());
    found.ok_or_else(|| desk.cx.line(Key::EditorNoOrigin, &[]))
}

fn within_reach(desk: &Desk<'_>, block: BlockPos) -> Result<BlockPos, String> {
    desk.locate(block, desk.lens()?.anchor.frame.grown(limits::MECHANISM_REACH))
}
