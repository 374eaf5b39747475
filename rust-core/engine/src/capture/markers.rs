//! `markers`: lists the marker signs of a selection, or adds a standing ruin's to its blueprint.

use std::fmt::Display;
use std::sync::Arc;

use quarry_content::{BlueprintSource, Diagnostic, Review, Section, Yaml};
use quarry_protocol::{BlockPos, Blocks, Bounds};
use quarry_structure::{Marker, MarkerKind, Structure, StructureFile, captured_file};

use super::create::problems;
use super::reading::Reading;
use super::{Admin, Goal};
use crate::command::{Answer, Call};
use crate::context::Context;
use crate::disk::Disk;
use crate::text::{self, Key};
use crate::{Anchor, Engine, FileJob, editor};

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
    result: Result<Taken, Refusal>,
}

/// With their positions in the world.
#[derive(Debug, Default)]
struct Taken {
    added: Vec<Marker>,
    /// Any player may have put a sign in a ruin, so none is trusted with the console.
    commands: Vec<Marker>,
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
        Some(anchor) if structure(cx, &anchor).is_none() => {
            return Err(cx.line(Key::CaptureMarkersOutdated, &[("template", &anchor.template)]));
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

/// The template's, if the ruin is still of its size.
fn structure(cx: &Context, anchor: &Anchor) -> Option<Arc<Structure>> {
    let structure = &cx.content.template(&anchor.template)?.structure;
    (structure.size() == anchor.structure_size()).then(|| Arc::clone(structure))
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
    let sound = markers.iter().map(|it| line(cx, it, bounds.min));
    let help = if markers.is_empty() { legend(cx) } else { Vec::new() };
    [heading].into_iter().chain(faults.chain(sound).take(SIGNS_IN_CHAT)).chain(help).collect()
}

fn line(cx: &Context, Marker { pos, kind, .. }: &Marker, corner: BlockPos) -> String {
    let (position, what) = (*pos + corner, text::plain(&kind.to_string()));
    cx.text(Key::CaptureMarkersLine, &[("position", &position), ("marker", &what)])
}

pub(super) fn add(cx: &mut Context, admin: Admin, anchor: Anchor, reads: Vec<Blocks>) {
    let structure = structure(cx, &anchor);
    cx.with_disk(move |disk| {
        let changed = || Refusal::Failed("the template has changed".to_owned());
        let result = structure.ok_or_else(changed).and_then(|it| write(disk, &anchor, &it, &reads));
        Added { admin, template: anchor.template.to_string(), result }
    });
}

/// With nothing new, the file stays as it is.
fn write(
    disk: &dyn Disk,
    anchor: &Anchor,
    structure: &Structure,
    reads: &[Blocks],
) -> Result<Taken, Refusal> {
    let (markers, faults) = signs(anchor.frame, reads).map_err(Refusal::Failed)?;
    if let Some(fault) = faults.into_iter().next() {
        return Err(Refusal::Failed(fault));
    }
    let (folder, catalog) = (disk.own_folder(), disk.catalog());
    let BlueprintSource { path, mut sheet } =
        BlueprintSource::read(folder, &anchor.template).map_err(Refusal::Failed)?;
    let mut taken = Taken::default();
    for mut marker in markers {
        marker.pos = anchor.frame.min + marker.pos;
        let pos = anchor.source_of(marker.pos);
        // The template's own signs are there because its `marker-signs` is off.
        if structure.state(pos).is_some_and(|state| state.id().ends_with("sign")) {
            continue;
        }
        let Some((section, entry)) = entry(pos, &marker.kind) else {
            taken.commands.push(marker);
            continue;
        };
        if sheet.entries(section).iter().all(|other| other.position() != entry.position()) {
            sheet = sheet.added(section, &entry);
            if let MarkerKind::Mob { stage, .. } = marker.kind {
                sheet = editor::with_stages_to(&sheet, stage).unwrap_or(sheet);
            }
            taken.added.push(marker);
        }
    }
    if taken.added.is_empty() {
        return Ok(taken);
    }
    let review = Review::of(folder, catalog, &anchor.template, sheet.text());
    let problems = review.map_err(Refusal::Failed)?.problems.into_iter();
    let errors: Vec<_> = problems.map(|it| it.diagnostic).filter(Diagnostic::is_error).collect();
    if !errors.is_empty() {
        return Err(Refusal::Invalid(errors));
    }
    disk.write(&path, &FileJob::Replace(sheet.text().into())).map_err(Refusal::Failed)?;
    Ok(taken)
}

fn entry(pos: BlockPos, kind: &MarkerKind) -> Option<(Section, Yaml)> {
    let at = |pos| Yaml::map([("", ""); 0]).at(pos);
    Some(match kind {
        MarkerKind::Mob { mob, count, level, stage } => {
            let point = at(pos.offset(0, -1, 0)).with("mob", mob).with("count", count);
            (Section::SpawnPoints, point.with("level", level).with("stage", stage))
        }
        MarkerKind::Chest { table, unlock_stage } => {
            let stage = unlock_stage.map_or("cleared".to_owned(), |stage| stage.to_string());
            (Section::Chests, at(pos).with("loot-table", table).with("unlock-stage", stage))
        }
        MarkerKind::Core => (Section::Cores, at(pos)),
        MarkerKind::Command(_) => return None,
    })
}

impl Added {
    pub fn has_written(&self) -> bool {
        self.result.as_ref().is_ok_and(|taken| !taken.added.is_empty())
    }
}

pub(super) fn news(cx: &Context, Added { template, result, .. }: &Added) -> Vec<String> {
    match result {
        Ok(Taken { added, commands }) => {
            let values: [(&str, &dyn Display); 2] =
                [("count", &added.len()), ("template", template)];
            let mut lines = match added.len() {
                0 => [vec![cx.text(Key::CaptureMarkersNothingNew, &[])], legend(cx)].concat(),
                _ => vec![cx.text(Key::CaptureMarkersAdded, &values)],
            };
            let listed = |markers: &[Marker]| -> Vec<String> {
                let first = markers.iter().take(SIGNS_IN_CHAT);
                first.map(|it| line(cx, it, BlockPos::default())).collect()
            };
            lines.extend(listed(added));
            lines.extend(commands.first().map(|_| cx.text(Key::CaptureMarkersCommands, &[])));
            lines.extend(listed(commands));
            lines
        }
        Err(Refusal::Failed(reason)) => {
            vec![cx.text(Key::CaptureFailed, &[("reason", &text::plain(reason))])]
        }
        Err(Refusal::Invalid(errors)) => problems(cx, Key::CaptureInvalid, errors),
    }
}
