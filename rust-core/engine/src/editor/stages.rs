//! The stages of a draft, with their names and kills.

use quarry_content::{Goal, Section, Sheet, Yaml, limits};

use super::brush::Kind;
use super::command::word;
use super::desk::{Desk, choose};
use super::entry::{self, Entry, stage_number};
use super::list;
use crate::command::{Answer, Call, args};
use crate::text::{self, Key};

/// Each missing stage is one more pass over the text, and so many at once are a slip.
const MOST_NEW_STAGES: u32 = 16;

pub(super) fn stage(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    if has_gate(&desk.draft.sheet) {
        return Err(desk.cx.line(Key::EditorHasGate, &[]));
    }
    let most = (count(&desk.draft.sheet) + MOST_NEW_STAGES).min(limits::STAGES);
    let number = args::number(desk.cx, word(desk, call, 0)?, 1..=most as i32)?.unsigned_abs();
    let sheet = filled(&desk.draft.sheet, number);
    let is_it = |it: &Entry| {
        it.section == Section::Stages
            && it.index.is_some_and(|at| stage_number(&it.yaml, at) == number)
    };
    let mut stage =
        entry::own(&sheet).into_iter().find(is_it).ok_or_else(|| call.usage(desk.cx))?;
    if let Some(typed) = call.args.get(1) {
        let is_name = choose(desk.cx, typed, [("name", true), ("kills", false)])?;
        let (first, old) = (word(desk, call, 2)?, stage.yaml.clone());
        stage.yaml = match (is_name, &call.args[2..]) {
            (true, [_]) if first.eq_ignore_ascii_case("none") => old.lacking("name"),
            (true, words) => old.with("name", words.join(" ")),
            (false, [_]) if first.eq_ignore_ascii_case("all") => old.with("kills", "all"),
            (false, [mob, kills]) => with_kills(desk, old, mob, kills)?,
            (false, _) => return Err(call.usage(desk.cx)),
        };
    }
    desk.draft.change(&stage.name, stage.rewritten(&sheet, Some(&stage.yaml)));
    desk.answer(Key::EditorChanged, &[("entry", &list::describe(desk.cx, &stage))])
}

/// A stage that is left with no mob of its own needs them all.
fn with_kills(desk: &Desk<'_>, stage: Yaml, mob: &str, typed: &str) -> Result<Yaml, String> {
    let mob = Kind::Mob.read(desk.cx, mob)?;
    let is_other = |(key, _): &&(String, Yaml)| {
        !text::vanilla(&key.to_lowercase())
            .replace('-', "_")
            .eq_ignore_ascii_case(&mob.replace('-', "_"))
    };
    let others = stage.get("kills").items().iter().flat_map(Yaml::pairs).filter(is_other);
    let kills = others.fold(Yaml::Empty, |it, (key, value)| it.holding(key, value.clone()));
    let kills = match typed.to_lowercase().as_str() {
        "0" if kills == Yaml::Empty => Yaml::text("all"),
        "0" => kills,
        "all" => kills.with(&mob, "all"),
        _ => kills.with(&mob, Kind::Number(limits::KILLS).read(desk.cx, typed)?),
    };
    Ok(stage.holding("kills", kills))
}

/// The sheet with the stages that a spawn point in this one needs, if it lacks any. Without them
/// every mob would come at once. A gate, or a builder's own goal, is not replaced unasked.
pub(super) fn needed_for(desk: &Desk<'_>, sheet: &Sheet, stage: u32) -> Option<Sheet> {
    let template = desk.cx.content.template(&desk.draft.template)?;
    let is_builders = template.blueprint.goal != Goal::Explore
        && count(&desk.draft.base) == 0
        && count(sheet) == 0;
    with_stages_to(sheet, stage).filter(|_| !is_builders)
}

/// Likewise, for a template that is one file.
pub(crate) fn with_stages_to(sheet: &Sheet, stage: u32) -> Option<Sheet> {
    let is_new = (count(sheet).max(1) + 1..=count(sheet) + MOST_NEW_STAGES).contains(&stage);
    (is_new && !has_gate(sheet)).then(|| filled(sheet, stage))
}

/// Stages have to count up from 1 with no gap.
pub(super) fn check_last(desk: &Desk<'_>, stage: &Entry) -> Result<(), String> {
    let last = count(&desk.draft.sheet);
    if stage.index.is_some_and(|index| stage_number(&stage.yaml, index) < last) {
        return Err(desk.cx.line(Key::EditorNotLastStage, &[("last", &last)]));
    }
    Ok(())
}

fn filled(sheet: &Sheet, last: u32) -> Sheet {
    (count(sheet) + 1..=last).fold(sheet.clone(), |sheet, number| {
        sheet.added(Section::Stages, &Yaml::map([("stage", number)]).with("kills", "all"))
    })
}

fn count(sheet: &Sheet) -> u32 {
    sheet.entries(Section::Stages).len() as u32
}

fn has_gate(sheet: &Sheet) -> bool {
    let gate = sheet.root().get("boss-gate");
    *gate != Yaml::Empty && gate.switch("enabled") != Some(false)
}
