//! A draft begins, changes hands and ends.

use std::fmt::Display;

use quarry_content::{BlueprintSource, Sheet};
use quarry_protocol::PlayerId;

use super::brush::Brush;
use super::desk::switches;
use super::draft::Draft;
use super::history::History;
use super::{Editors, model, wand};
use crate::Engine;
use crate::command::{Answer, Call, args};
use crate::context::{Audience, Context};
use crate::text::Key;

pub(super) const SWITCHES: [&str; 2] = ["here", "force"];
/// Each change reads the whole text again, on the server's thread.
const MOST_BYTES: usize = 128 << 10;

/// The fact that the file has been read.
#[derive(Debug)]
pub(super) struct Opened {
    player: PlayerId,
    template: String,
    /// A ruin is to be built for it where the player stands.
    builds: bool,
    is_forced: bool,
    source: Result<BlueprintSource, String>,
}

pub(super) fn start(Engine { cx, editors, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(cx)?;
    let template = args::template(cx, call.args.first().ok_or_else(|| call.usage(cx))?)?.id.clone();
    let [builds, is_forced] = switches(cx, &call.args[1..], SWITCHES)?;
    editors.check_open_to(cx, player, &template, is_forced)?;
    cx.read_folder(move |folder, _| {
        let source = BlueprintSource::read(folder, &template);
        Opened { player, template, builds, is_forced, source }
    });
    Ok(Vec::new())
}

/// Its own, or a named one that nobody online is editing.
pub(super) fn cancel(Engine { cx, editors, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let draft = match call.args.first() {
        Some(typed) => editors.draft_of(&typed.to_lowercase()),
        None => call.actor.player.and_then(|player| editors.drafts.get(&player)),
    };
    let draft = draft.ok_or_else(|| cx.line(Key::EditorNone, &[]))?;
    if Some(draft.editor) != call.actor.player && cx.server.player(draft.editor).is_some() {
        return Err(busy(cx, draft));
    }
    let line = cx.line(Key::EditorCancelled, &[("template", &draft.template)]);
    editors.close(cx, draft.editor);
    Ok(vec![line])
}

impl Editors {
    pub(super) fn close(&mut self, cx: &mut Context, player: PlayerId) -> Option<Draft> {
        let draft = self.drafts.remove(&player)?;
        cx.forget::<Draft>(draft.template.clone());
        self.undrawn.insert(player);
        Some(draft)
    }

    fn check_open_to(
        &self,
        cx: &Context,
        player: PlayerId,
        template: &str,
        is_forced: bool,
    ) -> Result<(), String> {
        let own = self.drafts.get(&player).filter(|it| it.template != template && it.is_changed());
        if let Some(own) = own {
            return Err(cx.line(Key::EditorFinishFirst, &[("template", &own.template)]));
        }
        let is_at_work = |it: &&Draft| it.editor != player && cx.server.player(it.editor).is_some();
        let other = self.draft_of(template).filter(|_| !is_forced).filter(is_at_work);
        other.map_or(Ok(()), |draft| Err(busy(cx, draft)))
    }

    /// The template's draft is the player's from now on. One with no change begins again.
    fn take_up(&mut self, cx: &mut Context, player: PlayerId, template: &str, file: &Sheet) {
        let owner = self.draft_of(template).map(|draft| draft.editor);
        let old = owner.and_then(|owner| self.close(cx, owner));
        self.close(cx, player);
        let (audience, name) = (Audience::Player(player), cx.server.player_name(player));
        let about = |name| [("template", &template as &dyn Display), ("player", name)];
        if let Some(owner) = owner.filter(|it| *it != player && cx.server.player(*it).is_some()) {
            cx.tell(Audience::Player(owner), Key::EditorTakenOver, &about(&name));
        }
        cx.tell(audience, Key::EditorStarted, &about(&name));
        if let Some(old) = old.as_ref().filter(|it| it.is_changed()) {
            cx.tell(audience, Key::EditorResumed, &about(&old.editor_name));
            if ![old.base.text(), old.sheet.text()].contains(&file.text()) {
                cx.tell(audience, Key::EditorFileChanged, &[]);
            }
        }
        let draft = match old {
            Some(old) if old.is_changed() || old.base.text() == file.text() => old,
            old => Draft {
                template: template.to_owned(),
                editor: player,
                editor_name: String::new(),
                model: old.and_then(|old| old.model),
                base: file.clone(),
                sheet: file.clone(),
                history: History::default(),
                brush: Brush::new(cx),
                rig: None,
                picked: Vec::new(),
                last_wave: None,
            },
        };
        self.drafts.insert(player, Draft { editor: player, editor_name: name, ..draft });
        self.touch(player);
    }
}

fn busy(cx: &Context, draft: &Draft) -> String {
    cx.line(Key::EditorBusy, &[("template", &draft.template), ("player", &draft.editor_name)])
}

pub(super) fn opened(engine: &mut Engine, opened: &Opened) {
    if let Err(refusal) = begin(engine, opened) {
        engine.cx.say(Audience::Player(opened.player), refusal);
    }
}

/// Anything may have happened while the file was read.
fn begin(engine: &mut Engine, opened: &Opened) -> Result<(), String> {
    let (Engine { cx, editors, grants, .. }, player) = (&mut *engine, opened.player);
    let Some(place) = cx.server.player(player).map(|it| it.state.place) else { return Ok(()) };
    let template = args::template(cx, &opened.template)?;
    editors.check_open_to(cx, player, &template.id, opened.is_forced)?;
    let unreadable =
        |reason| cx.line(Key::EditorUnreadable, &[("template", &template.id), ("reason", reason)]);
    let source = opened.source.as_ref().map_err(|reason| unreadable(reason))?;
    if source.sheet.text().len() > MOST_BYTES {
        return Err(
            cx.line(Key::EditorTooLarge, &[("file", &source.path), ("most", &(MOST_BYTES >> 10))])
        );
    }
    editors.take_up(cx, player, &template.id, &source.sheet);
    wand::offer(cx, grants, player);
    if opened.builds {
        return model::commission(engine, player, place, template);
    }
    let model = model::find(engine, player, place, &template);
    let Engine { cx, editors, .. } = engine;
    editors.drafts.entry(player).and_modify(|draft| draft.model = model);
    let refusal = || cx.line(Key::EditorNoRuin, &[("template", &template.id)]);
    let anchor = model.ok_or_else(refusal)?.anchor;
    cx.tell(Audience::Player(player), Key::EditorShownIn, &[("id", &anchor)]);
    Ok(())
}
