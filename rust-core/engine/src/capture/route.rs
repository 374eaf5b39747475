//! What captures hear from the root.

use quarry_protocol::{Event, Query, Root, Verdict};

use super::create::{self, Creation};
use super::import::{self, Imported, Shelves};
use super::markers::{self, Added, Listed};
use super::{Captures, audience};
use crate::context::Audience;
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::permission;
use crate::reload::Purpose;
use crate::text::Key;

impl Feature for Captures {
    fn content_changed(Engine { cx, captures, .. }: &mut Engine) {
        captures.shelves.refresh(cx);
        let is_live = |id: &String, _: &mut _| cx.content.templates.contains_key(id);
        let live: Vec<_> = captures.written.extract_if(.., is_live).collect();
        for (id, admin) in live {
            let text = cx.text(Key::CaptureReady, &[("id", &id)]);
            captures.report(cx, admin, vec![text]);
        }
    }

    fn event(Engine { cx, captures, .. }: &mut Engine, event: &Event) {
        if let Event::PlayerJoined { player, .. } = *event {
            for text in captures.unheard.remove(&player).into_iter().flatten() {
                cx.say(Audience::Player(player), cx.prefixed(text));
            }
        }
        captures.jobs.values_mut().flatten().for_each(|(reading, _)| reading.hear(cx, event));
    }

    fn fact(Engine { cx, captures, reload, .. }: &mut Engine, fact: &Fact) {
        let imported = fact.get::<Imported>().map(Result::as_ref);
        let creation = fact.get::<Creation>().or(imported.and_then(Result::ok));
        let (admin, lines, has_written) = if let Some(creation) = creation {
            if creation.result.is_ok() {
                captures.written.insert(creation.id.key(), creation.admin);
            }
            (creation.admin, create::news(cx, creation), creation.result.is_ok())
        } else if let Some(Err(missing)) = imported {
            (missing.admin, vec![import::news(cx, missing)], false)
        } else if let Some(listed) = fact.get::<Listed>() {
            (listed.admin, markers::listing(cx, listed), false)
        } else if let Some(added) = fact.get::<Added>() {
            (added.admin, markers::news(cx, added), added.has_written())
        } else {
            if let Some(shelves) = fact.get::<Shelves>() {
                captures.shelves = shelves.clone();
            }
            return;
        };
        captures.end(cx, admin, lines);
        if has_written {
            let audience = audience(cx, admin);
            reload.ask(cx, audience, Purpose::Reload);
        }
    }

    /// Completion cannot wait for the disk, so a file that was just uploaded shows at the next key.
    fn ask(Engine { cx, captures, .. }: &mut Engine, query: &Query) -> Option<Verdict> {
        if let Query::Complete { actor, root: Root::Qr, args } = query
            && args.first().is_some_and(|name| name.eq_ignore_ascii_case("import"))
            && permission::has(actor, "quarryruins.command.import")
        {
            captures.shelves.refresh(cx);
        }
        None
    }

    fn tick(Engine { cx, captures, .. }: &mut Engine) {
        captures.selections.tick(cx);
        captures.jobs.values_mut().flatten().for_each(|(reading, _)| reading.tick(cx));
        captures.collect(cx);
    }

    fn stop(Engine { cx, captures, .. }: &mut Engine) {
        if !captures.jobs.is_empty() {
            cx.warn(cx.text(Key::CaptureStopped, &[]));
        }
    }
}
