//! `/qr editor`.

use super::brush::MODES;
use super::desk::{self, Desk};
use super::history::Way;
use super::{complete, list, mech, open, points, save, stages, wand};
use crate::Engine;
use crate::command::{Answer, Call, Table, commands};
use crate::text::Key;

#[rustfmt::skip]
static COMMANDS: Table = Table { path: "qr editor", node: None, commands: commands! {
    "start" "<template> [here] [force]" 3 EditorHelpStart open::start, complete::template;
    "mode" "spawn|chest|core|mech" 1 EditorHelpMode |e, c| at_desk(e, c, points::mode), |_, c| complete::first(c, MODES.map(|it| it.0));
    "set" "<field> <value>" 99 EditorHelpSet |e, c| at_desk(e, c, points::set), complete::set;
    "add" "[x y z]" 3 EditorHelpAdd |e, c| at_desk(e, c, points::add), complete::position;
    "edit" "<id> <field> <value>" 99 EditorHelpEdit |e, c| at_desk(e, c, points::edit), complete::edit;
    "move" "<id> [x y z]" 4 EditorHelpMove |e, c| at_desk(e, c, points::relocate), complete::entry;
    "remove" "[id]" 1 EditorHelpRemove |e, c| at_desk(e, c, points::remove), complete::entry;
    "stage" "<n> [name <text>|kills all|kills <mob> <count>]" 99 EditorHelpStage |e, c| at_desk(e, c, stages::stage), complete::stage;
    "mech" "..." 99 EditorHelpMech |e, c| mech::COMMANDS.run(e, c), |e, c| mech::COMMANDS.offers(e, c);
    "list" "[page]" 1 EditorHelpList |e, c| at_desk(e, c, list::list);
    "undo" "" 0 EditorHelpUndo |e, c| at_desk(e, c, |desk, _| step(desk, Way::Back));
    "redo" "" 0 EditorHelpRedo |e, c| at_desk(e, c, |desk, _| step(desk, Way::Forward));
    "wand" "" 0 EditorHelpWand give_wand;
    "check" "" 0 EditorHelpCheck |e, c| at_desk(e, c, save::check);
    "save" "[anyway] [overwrite]" 2 EditorHelpSave |e, c| at_desk(e, c, save::save), |_, _| save::WAIVERS.map(str::to_owned).to_vec();
    "cancel" "[template]" 1 EditorHelpCancel open::cancel, complete::draft;
} };

pub(crate) fn editor(engine: &mut Engine, call: Call<'_>) -> Answer {
    COMMANDS.run(engine, call)
}

pub(crate) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    COMMANDS.offers(engine, call)
}

pub(super) fn at_desk(
    engine: &mut Engine,
    call: Call<'_>,
    work: fn(&mut Desk<'_>, Call<'_>) -> Answer,
) -> Answer {
    let (player, _) = call.player(&engine.cx)?;
    desk::sit(engine, player, |desk| work(desk, call))
}

/// An argument that has to be there.
pub(super) fn word<'a>(desk: &Desk<'_>, call: Call<'a>, index: usize) -> Result<&'a str, String> {
    call.args.get(index).copied().ok_or_else(|| call.usage(desk.cx))
}

/// Three coordinates, or none.
pub(super) fn position<'a>(
    desk: &Desk<'_>,
    call: Call<'_>,
    typed: &[&'a str],
) -> Result<Option<[&'a str; 3]>, String> {
    match *typed {
        [] => Ok(None),
        [x, y, z] => Ok(Some([x, y, z])),
        _ => Err(call.usage(desk.cx)),
    }
}

fn step(desk: &mut Desk<'_>, way: Way) -> Answer {
    let (done, none) = match way {
        Way::Back => (Key::EditorUndone, Key::EditorNothingToUndo),
        Way::Forward => (Key::EditorRedone, Key::EditorNothingToRedo),
    };
    let gone = desk.draft.history.go(way, desk.draft.sheet.text());
    let (text, name) = gone.ok_or_else(|| desk.cx.line(none, &[]))?;
    desk.draft.sheet = text.into();
    desk.answer(done, &[("name", &name)])
}

fn give_wand(Engine { cx, grants, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(cx)?;
    wand::give(cx, grants, player)
}
