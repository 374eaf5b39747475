//! `/qr editor mech`. The mechanism that is open is in the draft like any other entry, so each
//! step on it is stored and can be undone.

mod action;
mod spot;
mod trigger;

use quarry_content::{Section, Yaml, limits};
use serde::{Deserialize, Serialize};

pub(super) use self::spot::{area, origin, pick};
use super::brush::Kind;
use super::command::{at_desk, word};
use super::desk::{Desk, choose};
use super::draft::Draft;
use super::entry::{self, Entry};
use super::{complete, list, save};
use crate::command::{Answer, Call, Table, args, commands};
use crate::text::{self, Key};

const LONGEST_ID: usize = 48;
const FLAGS: [&str; 4] = ["once", "cooldown", "require-stage", "radius"];

#[rustfmt::skip]
pub(super) static COMMANDS: Table = Table { path: "qr editor mech", node: None, commands: commands! {
    "new" "<id>" 1 EditorHelpMechNew |e, c| at_desk(e, c, new);
    "edit" "<id>" 1 EditorHelpMechEdit |e, c| at_desk(e, c, edit), complete::mechanism;
    "trigger" "interact|break|redstone|region|stage <n>|timer <interval>" 2 EditorHelpMechTrigger |e, c| at_desk(e, c, trigger::set), |_, c| complete::first(c, trigger::words());
    "action" "<type> [key=value ...]" 99 EditorHelpMechAction |e, c| at_desk(e, c, action::add), action::offers;
    "drop" "<action number>" 1 EditorHelpMechDrop |e, c| at_desk(e, c, action::remove);
    "flag" "once|cooldown|require-stage|radius [value]" 2 EditorHelpMechFlag |e, c| at_desk(e, c, flag), |_, c| complete::first(c, FLAGS);
    "show" "" 0 EditorHelpMechShow |e, c| at_desk(e, c, show);
    "points" "" 0 EditorHelpMechPoints |e, c| at_desk(e, c, spot::list);
    "clearpoints" "" 0 EditorHelpMechClearpoints |e, c| at_desk(e, c, spot::clear);
    "done" "" 0 EditorHelpMechDone |e, c| at_desk(e, c, done);
    "discard" "" 0 EditorHelpMechDiscard |e, c| at_desk(e, c, discard);
} };

/// The mechanism that is open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Rig {
    name: String,
    /// `None` for a new one.
    before: Option<Yaml>,
}

/// Those with no id are called by their order, which a removal changes.
pub(super) fn removing(draft: &mut Draft, mechanism: &Entry) {
    draft.rig.take_if(|rig| rig.name == mechanism.name || mechanism.yaml.word("id").is_none());
}

fn new(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let (id, sheet) = (word(desk, call, 0)?, &desk.draft.sheet);
    let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    if !is_plain || id.len() > LONGEST_ID {
        return Err(desk
            .cx
            .line(Key::EditorBadId, &[("typed", &text::quoted(id)), ("most", &LONGEST_ID)]));
    }
    if entry::own(sheet).iter().any(|it| it.name.eq_ignore_ascii_case(id)) {
        return Err(desk.cx.line(Key::EditorIdTaken, &[("name", &id)]));
    }
    desk.draft.change(id, sheet.added(Section::Mechanisms, &Yaml::map([("id", id)])));
    open(desk, Rig { name: id.to_owned(), before: None })
}

fn edit(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let Entry { name, section, yaml, .. } = desk.entry(word(desk, call, 0)?)?;
    if section != Section::Mechanisms {
        return Err(desk.cx.line(Key::EditorNoMechanism, &[("name", &name)]));
    }
    Ok([open(desk, Rig { name, before: Some(yaml) })?, show(desk, call)?].concat())
}

fn open(desk: &mut Desk<'_>, rig: Rig) -> Answer {
    let lines = desk.answer(Key::EditorMechOpened, &[("name", &rig.name)]);
    (desk.draft.rig, desk.draft.brush.mode) = (Some(rig), Section::Mechanisms);
    desk.draft.picked.clear();
    lines
}

fn flag(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let mechanism = opened(desk)?;
    let flag = choose(desk.cx, word(desk, call, 0)?, FLAGS.map(|it| (it, it)))?;
    let number =
        |most| args::number(desk.cx, word(desk, call, 1)?, 0..=most).map(|it| it.to_string());
    let value = match flag {
        "once" => Kind::Switch.read(desk.cx, call.args.get(1).unwrap_or(&"true"))?,
        "cooldown" => duration(desk, word(desk, call, 1)?)?,
        "require-stage" => number(limits::STAGES as i32 + 1)?,
        _ => number(1024)?,
    };
    rewrite(desk, &mechanism, &mechanism.yaml.clone().with(flag, value))
}

fn show(desk: &mut Desk<'_>, _: Call<'_>) -> Answer {
    Ok(lines(desk, &opened(desk)?.yaml))
}

/// The reader's word on its values follows.
fn done(desk: &mut Desk<'_>, _: Call<'_>) -> Answer {
    let mechanism = opened(desk)?;
    for (part, key) in [("trigger", Key::EditorNeedsTrigger), ("actions", Key::EditorNeedsAction)] {
        if *mechanism.yaml.get(part) == Yaml::Empty {
            return Err(desk.cx.line(key, &[]));
        }
    }
    close(desk);
    save::review(desk, save::Purpose::Entry(mechanism.name.clone()));
    desk.answer(Key::EditorMechDone, &[("entry", &list::describe(desk.cx, &mechanism))])
}

fn discard(desk: &mut Desk<'_>, _: Call<'_>) -> Answer {
    let mechanism = opened(desk)?;
    let before = close(desk).and_then(|rig| rig.before);
    if before.as_ref() != Some(&mechanism.yaml) {
        desk.draft.change(&mechanism.name, mechanism.rewritten(&desk.draft.sheet, before.as_ref()));
    }
    desk.answer(Key::EditorMechDiscarded, &[("name", &mechanism.name)])
}

fn close(desk: &mut Desk<'_>) -> Option<Rig> {
    desk.draft.picked.clear();
    desk.draft.rig.take()
}

/// None is open if its `new` was undone.
fn opened(desk: &Desk<'_>) -> Result<Entry, String> {
    let name = desk.draft.rig.as_ref().map(|rig| &rig.name);
    let is_it = |it: &Entry| it.section == Section::Mechanisms && Some(&it.name) == name;
    let found = entry::own(&desk.draft.sheet).into_iter().find(is_it);
    found.ok_or_else(|| desk.cx.line(Key::EditorNoneOpen, &[]))
}

fn rewrite(desk: &mut Desk<'_>, mechanism: &Entry, new: &Yaml) -> Answer {
    desk.draft.change(&mechanism.name, mechanism.rewritten(&desk.draft.sheet, Some(new)));
    Ok(lines(desk, new))
}

fn lines(desk: &Desk<'_>, mechanism: &Yaml) -> Vec<String> {
    let fields = list::fields(&mechanism.clone().lacking("actions"));
    let actions = mechanism.get("actions").items().iter().zip(1..).map(|(action, number)| {
        desk.cx
            .text(Key::EditorMechAction, &[("number", &number), ("fields", &list::fields(action))])
    });
    [desk.cx.line(Key::EditorMechHeader, &[("fields", &fields)])]
        .into_iter()
        .chain(actions)
        .collect()
}

fn duration(desk: &Desk<'_>, typed: &str) -> Result<String, String> {
    let refusal = || desk.cx.line(Key::EditorBadDuration, &[("typed", &text::quoted(typed))]);
    Yaml::text(typed).as_duration().map(|_| typed.to_owned()).ok_or_else(refusal)
}
