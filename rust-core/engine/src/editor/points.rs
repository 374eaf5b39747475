//! Spawn points, chests and cores are added, changed, moved and removed.

use quarry_content::{Section, Sheet, Yaml};
use quarry_protocol::{BlockPos, Bounds};

use super::brush::{Field, MODES};
use super::command::{position, word};
use super::desk::{Desk, choose};
use super::entry::{self, Entry};
use super::{list, mech, stages};
use crate::command::{Answer, Call};
use crate::text::{self, Key};

pub(super) fn mode(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    desk.draft.brush.mode = choose(desk.cx, word(desk, call, 0)?, MODES)?;
    Ok(vec![list::next(desk.cx, &desk.draft.brush, desk.draft.brush.mode)])
}

pub(super) fn set(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let field = Field::named(desk.cx, word(desk, call, 0)?, None)?;
    word(desk, call, 1)?;
    desk.draft.brush.set(desk.cx, field, &call.args[1..])?;
    Ok(vec![list::next(desk.cx, &desk.draft.brush, field.section)])
}

pub(super) fn add(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let typed = position(desk, call, call.args)?;
    let block = desk.block(typed, i32::from(desk.draft.brush.mode == Section::SpawnPoints))?;
    add_at(desk, block)
}

pub(super) fn add_at(desk: &mut Desk<'_>, block: BlockPos) -> Answer {
    let section = desk.draft.brush.mode;
    if section == Section::Mechanisms {
        return mech::pick(desk, block);
    }
    let pos = inside(desk, section, block)?;
    let mut new = Yaml::Empty;
    if section != Section::Cores {
        // It takes the place of a sign's entry, whose claims are stored under that id.
        let fixed = entry::fixed(desk.cx, desk.draft, desk.lens()?);
        let own = entry::own(&desk.draft.sheet);
        let covered =
            fixed.iter().filter(|it| it.section == section && it.yaml.position() == Some(pos));
        let mut ids = covered.filter_map(|it| it.yaml.word("id"));
        let id = ids.find(|id| own.iter().all(|it| it.name != *id)).map(str::to_owned);
        new = new.with("id", id.unwrap_or_else(|| entry::fresh_id(desk, section)));
    }
    let paint = desk.draft.brush.paint(section);
    let new =
        paint.pairs().iter().fold(new.at(pos), |it, (key, value)| it.holding(key, value.clone()));
    check_free(desk, section, &new, None)?;
    let (sheet, index) =
        (desk.draft.sheet.added(section, &new), desk.draft.sheet.entries(section).len());
    finish(desk, Key::EditorAdded, (section, index), sheet)
}

pub(super) fn edit(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let entry = desk.entry(word(desk, call, 0)?)?;
    if !matches!(entry.section, Section::SpawnPoints | Section::Chests) {
        return Err(desk.cx.line(Key::EditorNoFields, &[("name", &entry.name)]));
    }
    let field = Field::named(desk.cx, word(desk, call, 1)?, Some(entry.section))?;
    word(desk, call, 2)?;
    let new = field.written(desk.cx, entry.yaml.clone(), &call.args[2..])?;
    rewrite(desk, &entry, &new)
}

pub(super) fn relocate(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let entry = desk.entry(word(desk, call, 0)?)?;
    let Some(old) = entry.yaml.position() else {
        return Err(desk.cx.line(Key::EditorNoPlace, &[("name", &entry.name)]));
    };
    let typed = position(desk, call, &call.args[1..])?;
    let block = desk.block(typed, i32::from(entry.section == Section::SpawnPoints))?;
    let mut new = entry.yaml.clone().at(inside(desk, entry.section, block)?);
    // Its id was made from its place, and a new one would let everyone open it again.
    if entry.section == Section::Chests && new.word("id").is_none() {
        new = new.with("id", format_args!("chest@{},{},{}", old.x, old.y, old.z));
    }
    check_free(desk, entry.section, &new, entry.index)?;
    rewrite(desk, &entry, &new)
}

pub(super) fn remove(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    match call.args.first() {
        Some(typed) => take_out(desk, &desk.entry(typed)?),
        None => remove_at(desk, desk.block(None, 1)?),
    }
}

/// The newest of those in that block.
pub(super) fn remove_at(desk: &mut Desk<'_>, block: BlockPos) -> Answer {
    let lens = desk.lens()?;
    let is_there = |it: &Entry| it.yaml.position() == Some(lens.in_blueprint(block));
    if let Some(entry) = entry::own(&desk.draft.sheet).into_iter().rfind(is_there) {
        return take_out(desk, &entry);
    }
    Err(match entry::fixed(desk.cx, desk.draft, lens).into_iter().find(is_there) {
        Some(fixed) => desk.cx.line(Key::EditorFixed, &[("typed", &text::quoted(&fixed.name))]),
        None => desk.cx.line(Key::EditorNothingThere, &[("position", &block)]),
    })
}

fn take_out(desk: &mut Desk<'_>, entry: &Entry) -> Answer {
    match entry.section {
        Section::Stages => stages::check_last(desk, entry)?,
        Section::Mechanisms => mech::removing(desk.draft, entry),
        _ => {}
    }
    desk.draft.change(&entry.name, entry.rewritten(&desk.draft.sheet, None));
    desk.answer(Key::EditorRemoved, &[("entry", &list::describe(desk.cx, entry))])
}

fn rewrite(desk: &mut Desk<'_>, entry: &Entry, new: &Yaml) -> Answer {
    let sheet = entry.rewritten(&desk.draft.sheet, Some(new));
    finish(desk, Key::EditorChanged, (entry.section, entry.index.unwrap_or_default()), sheet)
}

/// Takes the sheet, with the stages that its changed entry needs, and tells of that entry.
fn finish(
    desk: &mut Desk<'_>,
    key: Key,
    (section, index): (Section, usize),
    sheet: Sheet,
) -> Answer {
    let Some(entry) = entry::at(&sheet, section, index) else { return Ok(Vec::new()) };
    let mut lines = vec![desk.cx.line(key, &[("entry", &list::describe(desk.cx, &entry))])];
    let stage = entry.yaml.number("stage").filter(|_| section == Section::SpawnPoints);
    let staged = stage.and_then(|stage| stages::needed_for(desk, &sheet, stage));
    if staged.is_some() {
        lines.push(desk.cx.line(Key::EditorStagesMade, &[("stage", &stage.unwrap_or(1))]));
    }
    desk.draft.change(&entry.name, staged.unwrap_or(sheet));
    Ok(lines)
}

/// A mob may stand on the ground under the structure.
fn inside(desk: &Desk<'_>, section: Section, block: BlockPos) -> Result<BlockPos, String> {
    let frame = desk.lens()?.anchor.frame;
    let below = i32::from(section == Section::SpawnPoints);
    desk.locate(block, Bounds { min: frame.min.offset(0, -below, 0), ..frame })
}

/// One block can have the spawn points of several mobs or stages.
fn check_free(
    desk: &Desk<'_>,
    section: Section,
    new: &Yaml,
    own: Option<usize>,
) -> Result<(), String> {
    let is_twin = |it: &Entry| {
        let is_same =
            |key| it.yaml.word(key).map(str::to_lowercase) == new.word(key).map(str::to_lowercase);
        it.section == section
            && it.index != own
            && it.yaml.position() == new.position()
            && is_same("mob")
            && is_same("stage")
    };
    let twin = entry::own(&desk.draft.sheet).into_iter().find(is_twin);
    twin.map_or(Ok(()), |it| Err(desk.cx.line(Key::EditorTaken, &[("name", &it.name)])))
}
