//! `markers`: lists the marker signs of a selection, or adds a standing ruin's to its blueprint.

use quarry_content::{BlueprintSource, Diagnostic, Review, Section, Yaml};
use quarry_protocol::{Blocks, Bounds};
use quarry_structure::{Marker, MarkerKind, StructureFile, captured_file};

use super::create::problems;
use super::reading::Reading;
use super::{Admin, Goal};
use crate::command::{Answer, Call};
use crate::context::Context;
use crate::disk::Disk;
use crate::text::{self, Key};
use crate::{Anchor, Engine, FileJob};

const SIGNS_IN_CHAT: usize = 20;

/// The fact that ends a listing.
#[derive(Debug)]
pub(super) struct Listed {
    pub admin: Admin,
    bounds: Bounds,
    result: Result<(Vec<Marker>, Vec<String>), String>,
}

/// The fact that ends an addition.
#[derive(Debug)]
pub(super) struct Added {
    pub admin: Admin,
    template: String,
    result: Result<usize, Refusal>,
}

#[derive(Debug)]
enum Refusal {
    Failed(String),
    Invalid(Vec<Diagnostic>),
}

pub(crate) fn markers(engine: &mut Engine, call: Call<'_>) -> Answer {
    let anchor =
        (!call.args.is_empty()).then(|| call.standing_anchor(engine).cloned()).transpose()?;
    let (Engine { cx, captures, .. }, admin) = (engine, call.actor.player);
    if anchor.is_none() && !captures.selections.is_whole(admin) {
        return Ok(legend(cx));
    }
    captures.check_idle(cx, call.actor)?;
    let (world, bounds, goal) = match anchor {
        Some(anchor) if anchor.has_layout => {
            return Err(cx.line(Key::CaptureMarkersComposed, &[("template", &anchor.template)]));
        }
        Some(anchor) => (anchor.world, anchor.frame, Goal::AddMarkers(Box::new(anchor))),
        None => {
            let (world, bounds) = captures.selections.of(cx, admin)?;
            captures.selections.show(cx, admin);
            (world, bounds, Goal::ListMarkers)
        }
    };
    captures.jobs.insert(admin, Some((Reading::new(cx, world, bounds)?, goal)));
    Ok(vec![cx.line(Key::CaptureMarkersLooking, &[])])
}

fn legend(cx: &Context) -> Vec<String> {
    cx.text(Key::CaptureMarkersLegend, &[]).lines().map(str::to_owned).collect()
}

/// The markers, and a sentence for each sign that goes wrong. Read as a template's file would be,
/// so that the two agree.
fn signs(bounds: Bounds, reads: &[Blocks]) -> Result<(Vec<Marker>, Vec<String>), String> {
    let file = captured_file(bounds, reads).and_then(|file| quarry_structure::read(&file));
    let StructureFile { markers, marker_problems, .. } = file.map_err(|error| error.to_string())?;
    let sentences = marker_problems.into_iter().map(|mut problem| {
        problem.pos = problem.pos + bounds.min;
        format!("{problem}. {}", problem.help)
    });
    Ok((markers, sentences.collect()))
}

pub(super) fn list(cx: &mut Context, admin: Admin, bounds: Bounds, reads: Vec<Blocks>) {
    cx.compute(move || Listed { admin, bounds, result: signs(bounds, &reads) });
}

pub(super) fn listing(cx: &Context, Listed { bounds, result, .. }: &Listed) -> Vec<String> {
    let (markers, faults) = match result {
        Ok(found) => found,
        Err(reason) => return vec![cx.text(Key::CaptureFailed, &[("reason", reason)])],
    };
    let heading = cx.text(Key::CaptureMarkersFound, &[("count", &markers.len())]);
    let faults =
        faults.iter().map(|it| cx.text(Key::ContentError, &[("problem", &text::plain(it))]));
    let sound = markers.iter().map(|Marker { pos, kind, .. }| {
        let (position, what) = (*pos + bounds.min, text::plain(&kind.to_string()));
        cx.text(Key::CaptureMarkersLine, &[("position", &position), ("marker", &what)])
    });
    let help = if markers.is_empty() { legend(cx) } else { Vec::new() };
    [heading].into_iter().chain(faults.chain(sound).take(SIGNS_IN_CHAT)).chain(help).collect()
}

pub(super) fn add(cx: &mut Context, admin: Admin, anchor: Anchor, reads: Vec<Blocks>) {
    cx.with_disk(move |disk| {
        let result = write(disk, &anchor, &reads);
        Added { admin, template: anchor.template.to_string(), result }
    });
}

/// Gives how many entries are new. With none, the file stays as it is.
fn write(disk: &dyn Disk, anchor: &Anchor, reads: &[Blocks]) -> Result<usize, Refusal> {
    let (mut markers, faults) = signs(anchor.frame, reads).map_err(Refusal::Failed)?;
    if let Some(fault) = faults.into_iter().next() {
        return Err(Refusal::Failed(fault));
    }
    markers.iter_mut().for_each(|it| it.pos = anchor.source_of(anchor.frame.min + it.pos));
    let (folder, catalog) = (disk.own_folder(), disk.catalog());
    let BlueprintSource { path, mut sheet } =
        BlueprintSource::read(folder, &anchor.template).map_err(Refusal::Failed)?;
    let mut count = 0;
    for (section, entry) in markers.iter().map(entry) {
        if sheet.entries(section).iter().all(|other| other.position() != entry.position()) {
            sheet = sheet.added(section, &entry);
            count += 1;
        }
    }
    if count == 0 {
        return Ok(0);
    }
    let review = Review::of(folder, catalog, &anchor.template, sheet.text());
    let problems = review.map_err(Refusal::Failed)?.problems.into_iter();
    let errors: Vec<_> = problems.map(|it| it.diagnostic).filter(Diagnostic::is_error).collect();
    if !errors.is_empty() {
        return Err(Refusal::Invalid(errors));
    }
    disk.write(&path, &FileJob::Replace(sheet.text().into())).map_err(Refusal::Failed)?;
    Ok(count)
}

fn entry(&Marker { pos, ref kind, .. }: &Marker) -> (Section, Yaml) {
    let at = |pos| Yaml::map([("", ""); 0]).at(pos);
    match kind {
        MarkerKind::Mob { mob, count, level, stage } => {
            let point = at(pos.offset(0, -1, 0)).with("mob", mob).with("count", count);
            (Section::SpawnPoints, point.with("level", level).with("stage", stage))
        }
        MarkerKind::Chest { table, unlock_stage } => {
            let stage = unlock_stage.map_or("cleared".to_owned(), |stage| stage.to_string());
            (Section::Chests, at(pos).with("loot-table", table).with("unlock-stage", stage))
        }
        MarkerKind::Core => (Section::Cores, at(pos)),
        MarkerKind::Command(command) => (Section::SpawnCommands, at(pos).with("command", command)),
    }
}

impl Added {
    pub fn has_written(&self) -> bool {
        self.result.as_ref().is_ok_and(|&count| count > 0)
    }
}

pub(super) fn news(cx: &Context, Added { template, result, .. }: &Added) -> Vec<String> {
    match result {
        Ok(0) => [vec![cx.text(Key::CaptureMarkersNothingNew, &[])], legend(cx)].concat(),
        Ok(count) => {
            vec![cx.text(Key::CaptureMarkersAdded, &[("count", count), ("template", template)])]
        }
        Err(Refusal::Failed(reason)) => {
            vec![cx.text(Key::CaptureFailed, &[("reason", &text::plain(reason))])]
        }
        Err(Refusal::Invalid(errors)) => problems(cx, Key::CaptureInvalid, errors),
    }
}
