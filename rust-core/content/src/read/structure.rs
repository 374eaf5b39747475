//! A template's structure file, made ready to place on this server.

use std::collections::BTreeSet;

use quarry_structure::{BlockState, Edit, Marker, Structure, StructureFile, limits};

use super::Context;
use crate::diagnostic::listed;
use crate::folder::Location;
use crate::names::short;
use crate::{Diagnostic, Severity};

/// Minecraft 26.3. A newer file is only refused if it has a block that the server lacks.
const NEWEST_DATA_VERSION: i32 = 5023;

const COMMANDS_HELP: &str =
    "If you trust the file to run any command, set `structure.command-blocks: true`";

/// What a template asks of its file.
pub(super) struct Options<'a> {
    /// Whether they are placed, and signs and spawners that run commands keep their data.
    pub command_blocks: bool,
    /// Whether barriers and bedrock are instructions, and not blocks.
    pub marker_blocks: bool,
    pub marker_signs: bool,
    /// Masks and replacements. Asked first about each state, under its name on this server if it
    /// has one, so that a template can be rid of a block that the server lacks.
    pub edit: &'a dyn Fn(&BlockState) -> Edit,
}

pub(super) fn open(file: &Location, diagnostics: &mut Vec<Diagnostic>) -> Option<StructureFile> {
    let parsed = file.read(limits::FILE_BYTES).and_then(|bytes| {
        quarry_structure::read(&bytes).map_err(|error| {
            Box::new(file.problem(Severity::Error, error.to_string()).with_help(error.help()))
        })
    });
    parsed.map_err(|problem| diagnostics.push(*problem)).ok()
}

/// Each marker's sign has become its [`Marker::block`], whatever the masks say.
pub(super) fn prepare(
    (file, parsed): (&Location, StructureFile),
    context: &Context<'_>,
    options: &Options<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Structure, Vec<Marker>)> {
    let StructureFile {
        mut structure,
        data_version,
        mut markers,
        mut marker_problems,
        mut commands,
        dropped,
        ..
    } = parsed;
    if !options.marker_signs {
        markers.clear();
        marker_problems.clear();
    }
    let mut report = |severity, message: &str, help: &str| {
        diagnostics.push(file.problem(severity, message).with_help(help));
    };

    for problem in &marker_problems {
        report(Severity::Error, &problem.to_string(), problem.help);
    }

    let marked = |marker: &Marker| Some((marker.pos, marker.block(structure.state(marker.pos)?)));
    let marked: Vec<_> = markers.iter().filter_map(marked).collect();
    let (mut unknown, mut has_commands) = (BTreeSet::new(), false);
    structure.edit_palette(|stored| {
        let known = stored.for_server(data_version, |name| context.names.blocks.contains(name));
        let state = known.as_ref().unwrap_or(stored);
        match ((options.edit)(state), state.id()) {
            (Edit::Keep, "barrier") if options.marker_blocks => Edit::Replace(BlockState::air()),
            (Edit::Keep, "bedrock") if options.marker_blocks => Edit::Remove,
            (Edit::Keep, _) if state.is_command_block() && !options.command_blocks => {
                has_commands = true;
                Edit::Replace(BlockState::air())
            }
            (Edit::Keep, _) => {
                unknown.extend(known.is_none().then(|| short(&stored.name).to_owned()));
                known.map_or(Edit::Keep, Edit::Rename)
            }
            (edit, _) => edit,
        }
    });
    if !marked.is_empty() {
        marked.iter().for_each(|(pos, block)| structure.set(*pos, block));
        structure.edit_palette(|_| Edit::Keep);
    }

    let newer = data_version.filter(|&version| version > NEWEST_DATA_VERSION);
    let newer =
        newer.map(|version| format!("it is from a newer Minecraft (data version {version})"));
    if !unknown.is_empty() {
        let cause = newer.map_or(String::new(), |newer| format!("; {newer}"));
        let message = format!("the server has no block {}{cause}", listed(unknown));
        let help = "Name others for them under `structure.replace-blocks`, or update the server";
        report(Severity::Error, &message, help);
        return None;
    }
    if let Some(newer) = newer {
        let help = "The server has all of its blocks, but signs and containers may come out empty";
        report(Severity::Warning, &newer, help);
    }
    if has_commands {
        report(Severity::Warning, "its command blocks are placed as air", COMMANDS_HELP);
    }
    commands.retain(|&pos| !options.command_blocks && structure.remove_block_entity(pos).is_some());
    if let Some(first) = commands.first() {
        let count = commands.len();
        let message = format!(
            "signs and spawners that run commands ({count}, the first at {first}) are placed blank"
        );
        report(Severity::Warning, &message, COMMANDS_HELP);
    }
    if structure.palette().is_empty() {
        let help = "Every cell is structure void, or bedrock, which marks terrain to keep";
        report(Severity::Warning, "it places no block", help);
    }
    if !dropped.list().is_empty() {
        let message = format!("not placed: its {}", dropped.list().join(", "));
        let help = "A ruin is blocks and their data. Mobs go in blueprint.yml, or on marker signs";
        report(Severity::Note, &message, help);
    }
    marker_problems.is_empty().then_some((structure, markers))
}
