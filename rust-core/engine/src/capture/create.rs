//! `save`, and what an admin hears of a new template.

use quarry_content::{
    Caveat, CreateError, Created, Diagnostic, IdFault, NewTemplate, Source, TemplateId,
};
use quarry_protocol::{Blocks, Bounds};
use quarry_structure::captured_file;

use super::reading::Reading;
use super::{Admin, Goal};
use crate::Engine;
use crate::command::{Answer, Call};
use crate::context::Context;
use crate::text::{self, Key};

const PROBLEMS_IN_CHAT: usize = 5;

/// The fact that ends a save.
#[derive(Debug)]
pub(super) struct Creation {
    pub admin: Admin,
    pub id: TemplateId,
    pub result: Result<Created, CreateError>,
}

pub(crate) fn save(Engine { cx, captures, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (id, profile) = id_and_profile(cx, call, call.args)?;
    captures.check_idle(cx, call.actor)?;
    let (world, bounds) = captures.selections.of(cx, call.actor.player)?;
    let reading = Reading::new(cx, world, bounds)?;
    let line = cx.line(Key::CaptureSaving, &[("id", &id), ("size", &text::size(bounds.size()))]);
    captures.selections.hide(call.actor.player);
    captures.jobs.insert(call.actor.player, Some((reading, Goal::Save { id, profile })));
    Ok(vec![line])
}

/// What else has the id is known only to the disk, which is asked just before the write.
pub(super) fn id_and_profile(
    cx: &Context,
    call: Call<'_>,
    args: &[&str],
) -> Result<(TemplateId, Option<String>), String> {
    let typed = args.first().ok_or_else(|| call.usage(cx))?;
    let id = TemplateId::new(typed).map_err(|fault| {
        let key = match fault {
            IdFault::Signs | IdFault::TooLong => Key::CaptureBadId,
            IdFault::Reserved => Key::CaptureReservedId,
        };
        cx.line(key, &[("typed", &text::quoted(typed)), ("most", &TemplateId::MOST_CHARS)])
    })?;
    if let Some(owner) = cx.content.templates.keys().find(|other| id.is_like(other)) {
        return Err(cx.line(Key::CaptureTaken, &[("id", &id), ("owner", owner)]));
    }
    Ok((id, args.get(1).map(|&profile| profile.to_owned())))
}

pub(super) fn write(
    cx: &mut Context,
    admin: Admin,
    (id, profile): (TemplateId, Option<String>),
    bounds: Bounds,
    reads: Vec<Blocks>,
) {
    cx.read_folder(move |folder, catalog| {
        let file = captured_file(bounds, &reads).map_err(CreateError::Structure);
        let new =
            file.map(|file| NewTemplate { id: id.clone(), profile, source: Source::Saved(file) });
        Creation { admin, result: new.and_then(|new| new.create(folder, catalog)), id }
    });
}

pub(super) fn news(cx: &Context, Creation { id, result, .. }: &Creation) -> Vec<String> {
    let failed = |reason: &dyn std::fmt::Display| {
        vec![cx.text(Key::CaptureFailed, &[("reason", &text::plain(&reason.to_string()))])]
    };
    let created = match result {
        Ok(created) => created,
        Err(CreateError::Taken(owner)) => {
            return vec![
                cx.text(Key::CaptureTaken, &[("id", id), ("owner", &text::quoted(owner))]),
            ];
        }
        Err(CreateError::Structure(error)) => return failed(&format!("{error}. {}", error.help())),
        Err(CreateError::Io(error)) => return failed(error),
        Err(CreateError::Invalid(errors)) => return problems(cx, Key::CaptureInvalid, errors),
    };
    let size = text::size(created.size);
    let written =
        cx.text(Key::CaptureWritten, &[("id", id), ("size", &size), ("markers", &created.markers)]);
    let caveats = created.caveats.iter().flat_map(|caveat| match caveat {
        Caveat::MarkerBlocks(count) => vec![cx.text(Key::CaptureMarkerBlocks, &[("count", count)])],
        Caveat::UnknownBlocks(names) => {
            let first = text::quoted(&names[0]);
            vec![cx.text(Key::CaptureUnknownBlocks, &[("count", &names.len()), ("first", &first)])]
        }
        Caveat::SignsAreText(errors) => problems(cx, Key::CaptureSignsAreText, errors),
        Caveat::NotWeighted => vec![cx.text(Key::CaptureNotWeighted, &[("id", id)])],
    });
    [written].into_iter().chain(caveats).collect()
}

/// The first few under a heading, without their places in files that were not written.
pub(super) fn problems(cx: &Context, heading: Key, errors: &[Diagnostic]) -> Vec<String> {
    let line = |Diagnostic { message, help, .. }: &Diagnostic| {
        let problem =
            help.as_ref().map_or_else(|| message.clone(), |it| format!("{message}. {it}"));
        cx.text(Key::ContentError, &[("problem", &text::plain(&problem))])
    };
    let heading = cx.text(heading, &[("count", &errors.len())]);
    [heading].into_iter().chain(errors.iter().take(PROBLEMS_IN_CHAT).map(line)).collect()
}
