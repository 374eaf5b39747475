//! A template's structure file, made ready to place on this server.

use std::collections::BTreeSet;

use quarry_structure::{BlockState, Edit, Structure, StructureFile, limits};

use super::Context;
use crate::diagnostic::listed;
use crate::folder::Location;
use crate::names::short;
use crate::{Diagnostic, Severity};

/// Minecraft 26.3. A newer file is only refused if it has a block that the server lacks.
const NEWEST_DATA_VERSION: i32 = 5023;

pub(super) fn read(
    file: &Location,
    context: &Context<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Structure> {
    let parsed = file.read(limits::FILE_BYTES).and_then(|bytes| {
        quarry_structure::read(&bytes).map_err(|error| {
            Box::new(file.problem(Severity::Error, error.to_string()).with_help(error.help()))
        })
    });
    let StructureFile { mut structure, data_version, entities } =
        parsed.map_err(|problem| diagnostics.push(*problem)).ok()?;
    let mut report = |severity, message: &str, help: &str| {
        diagnostics.push(file.problem(severity, message).with_help(help));
    };

    let (mut unknown, mut has_commands) = (BTreeSet::new(), false);
    structure.edit_palette(|state| match state.name.as_str() {
        "minecraft:barrier" if context.marker_blocks => Edit::Replace(BlockState::air()),
        "minecraft:bedrock" if context.marker_blocks => Edit::Remove,
        _ if state.is_command_block() => {
            has_commands = true;
            Edit::Replace(BlockState::air())
        }
        name => {
            let placed = state.for_server(data_version, |name| context.names.blocks.contains(name));
            unknown.extend(placed.is_none().then(|| short(name).to_owned()));
            placed.map_or(Edit::Keep, Edit::Rename)
        }
    });

    let newer = data_version.filter(|&version| version > NEWEST_DATA_VERSION);
    let newer =
        newer.map(|version| format!("it is from a newer Minecraft (data version {version})"));
    if !unknown.is_empty() {
        let cause = newer.map_or(String::new(), |newer| format!("; {newer}"));
        let message = format!("the server has no block {}{cause}", listed(unknown));
        report(Severity::Error, &message, "Replace those blocks, or update the server");
        return None;
    }
    if let Some(newer) = newer {
        let help = "The server has all of its blocks, but signs and containers may come out empty";
        report(Severity::Warning, &newer, help);
    }
    if has_commands {
        let help = "A structure file could otherwise run any command on the server";
        report(Severity::Warning, "its command blocks are placed as air", help);
    }
    if structure.palette().is_empty() {
        let help = "Every cell is structure void, or bedrock, which marks terrain to keep";
        report(Severity::Warning, "it places no block", help);
    }
    if entities > 0 {
        let message = format!("its entities ({entities}) are not placed");
        report(Severity::Note, &message, "Mobs go in blueprint.yml, as spawn points");
    }
    Some(structure)
}
