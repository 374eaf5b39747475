//! A draft is checked by the content reader, and then replaces its file.

use quarry_content::{Problem, Review, Sheet};
use quarry_protocol::{AnchorState, LogLevel, PlayerId};

use super::desk::{Desk, switches};
use super::entry;
use crate::command::{Answer, Call};
use crate::context::{Audience, Context};
use crate::reload::PROBLEMS_IN_CHAT;
use crate::slow::FileDone;
use crate::text::{self, Key};
use crate::{Engine, FileJob, reload};

pub(super) const WAIVERS: [&str; 2] = ["anyway", "overwrite"];

#[derive(Debug)]
pub(super) enum Purpose {
    Check,
    /// Only the problems of the entry of this name are told.
    Entry(String),
    Save {
        despite_warnings: bool,
        overwrites: bool,
    },
}

/// The fact that a draft has been checked.
#[derive(Debug)]
pub(super) struct Reviewed {
    player: PlayerId,
    template: String,
    sheet: Sheet,
    purpose: Purpose,
    review: Result<Review, String>,
}

#[derive(Debug)]
pub(super) struct Writing {
    player: PlayerId,
    template: String,
    path: String,
    sheet: Sheet,
}

/// The fact that the reload after this player's save is over, however it went.
#[derive(Debug)]
pub(super) struct Reloaded(pub PlayerId);

pub(super) fn check(desk: &mut Desk<'_>, _: Call<'_>) -> Answer {
    review(desk, Purpose::Check);
    desk.answer(Key::EditorChecking, &[])
}

pub(super) fn save(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let [despite_warnings, overwrites] = switches(desk.cx, call.args, WAIVERS)?;
    review(desk, Purpose::Save { despite_warnings, overwrites });
    desk.answer(Key::EditorChecking, &[])
}

pub(super) fn review(desk: &mut Desk<'_>, purpose: Purpose) {
    let (player, template) = (desk.draft.editor, desk.draft.template.clone());
    let sheet = desk.draft.sheet.clone();
    desk.cx.read_folder(move |folder, catalog| {
        let review = Review::of(folder, catalog, &template, sheet.text());
        Reviewed { player, template, sheet, purpose, review }
    });
}

pub(super) fn reviewed(engine: &mut Engine, reviewed: &Reviewed) {
    let Reviewed { player, template, sheet, purpose, review } = reviewed;
    let (cx, audience) = (&mut engine.cx, Audience::Player(*player));
    let review = match review {
        Ok(review) => review,
        Err(reason) => {
            return cx.tell(
                audience,
                Key::EditorUnreadable,
                &[("template", template), ("reason", reason)],
            );
        }
    };
    let named = review.problems.iter().map(|it| (subject(sheet, &review.path, it), it));
    let mut named: Vec<_> = named.collect();
    match purpose {
        Purpose::Entry(name) => named.retain(|(subject, _)| subject.as_ref() == Some(name)),
        Purpose::Save { .. } => named.retain(|(_, it)| it.is_new || it.diagnostic.is_error()),
        Purpose::Check => {}
    }
    let (count, errors) =
        (named.len(), named.iter().filter(|it| it.1.diagnostic.is_error()).count());
    tell_problems(cx, audience, named);
    match *purpose {
        Purpose::Entry(_) => {}
        Purpose::Check => {
            cx.tell(
                audience,
                Key::EditorChecked,
                &[("errors", &errors), ("warnings", &(count - errors))],
            );
        }
        Purpose::Save { .. } if errors > 0 => cx.tell(audience, Key::EditorHasErrors, &[]),
        Purpose::Save { despite_warnings: false, .. } if count > 0 => {
            cx.tell(audience, Key::EditorHasWarnings, &[]);
        }
        Purpose::Save { overwrites, .. } => write(engine, reviewed, review, overwrites),
    }
}

/// The entry that a problem is with. The admin does not see the file, so its lines mean nothing.
fn subject(sheet: &Sheet, path: &str, Problem { diagnostic, .. }: &Problem) -> Option<String> {
    let (section, index) = sheet.entry_at(diagnostic.line.filter(|_| diagnostic.file == path)?)?;
    Some(entry::at(sheet, section, index)?.name)
}

fn tell_problems(cx: &mut Context, audience: Audience, mut named: Vec<(Option<String>, &Problem)>) {
    named.sort_by_key(|(_, problem)| problem.diagnostic.severity);
    for (subject, Problem { diagnostic, .. }) in named.iter().take(PROBLEMS_IN_CHAT) {
        let help = diagnostic.help.as_ref().map(|help| format!(". {help}")).unwrap_or_default();
        let problem = match subject {
            Some(name) => format!("{name}: {}{help}", diagnostic.message),
            None => diagnostic.to_string(),
        };
        let key = if diagnostic.is_error() { Key::ContentError } else { Key::ContentWarning };
        cx.tell(audience, key, &[("problem", &text::plain(&problem))]);
    }
    if named.len() > PROBLEMS_IN_CHAT {
        cx.tell(audience, Key::CommandMore, &[("count", &(named.len() - PROBLEMS_IN_CHAT))]);
    }
}

fn write(engine: &mut Engine, reviewed: &Reviewed, review: &Review, overwrites: bool) {
    let (Engine { cx, editors, .. }, Reviewed { player, template, sheet, .. }) =
        (&mut *engine, reviewed);
    let is_writing = editors.writing.values().any(|it| it.template == *template);
    let draft = editors.drafts.get(player).filter(|it| it.template == *template && !is_writing);
    let Some(draft) = draft else { return };
    let (audience, on_disk) = (Audience::Player(*player), review.on_disk.as_ref().map(Sheet::text));
    let writing = Writing {
        player: *player,
        template: template.clone(),
        path: review.path.clone(),
        sheet: sheet.clone(),
    };
    if draft.sheet.text() != sheet.text() {
        cx.tell(audience, Key::EditorChangedMeanwhile, &[]);
    } else if !draft.is_changed() && !overwrites {
        cx.tell(audience, Key::EditorUnchanged, &[("template", template)]);
        editors.close(cx, *player);
    } else if on_disk == Some(sheet.text()) {
        // A crash came between the write and the end of the draft. The copy must stay the old text.
        saved(engine, &writing);
    } else if on_disk != Some(draft.base.text()) && !overwrites {
        cx.tell(audience, Key::EditorFileChanged, &[]);
    } else {
        let task = cx.file(review.path.clone(), FileJob::Replace(sheet.text().into()));
        editors.writing.insert(task, writing);
    }
}

pub(super) fn written(engine: &mut Engine, done: &FileDone) {
    let Some(writing) = engine.editors.writing.remove(&done.task) else { return };
    match &done.result {
        Ok(_) => saved(engine, &writing),
        Err(reason) => engine.cx.tell(
            Audience::Player(writing.player),
            Key::EditorNotWritten,
            &[("file", &writing.path), ("reason", reason)],
        ),
    }
}

fn saved(engine: &mut Engine, Writing { player, template, path, sheet }: &Writing) {
    let Engine { cx, anchors, editors, reload, .. } = engine;
    let audience = Audience::Player(*player);
    cx.tell(audience, Key::EditorSaved, &[("file", path)]);
    cx.log(
        LogLevel::Info,
        format!("{} saved {path} from the editor.", cx.server.player_name(*player)),
    );
    if let Some(draft) = editors.drafts.values_mut().find(|it| it.template == *template) {
        let anchor = draft.lens(anchors).map(|lens| lens.anchor);
        if let Some(anchor) = anchor.filter(|it| it.has_layout || it.state == AnchorState::Cleared)
        {
            cx.tell(audience, Key::EditorTryAnother, &[("id", &anchor.id), ("template", template)]);
        }
        editors.reloading.extend(anchor.map(|it| (*player, it.id)));
        draft.base = sheet.clone();
        // What was changed while the file was written is still to be saved.
        let editor = draft.editor;
        if draft.is_changed() { editors.touch(editor) } else { drop(editors.close(cx, editor)) }
    }
    reload.ask(cx, audience, reload::Purpose::Reload);
    // The worker takes its jobs in order.
    let reloaded = Reloaded(*player);
    cx.compute(move || reloaded);
}
