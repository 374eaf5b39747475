//! The commands that a blueprint runs.

use super::spot::point;
use crate::SpawnCommand;
use crate::diagnostic::quoted;
use crate::suggest::closest;
use crate::text::placeholders;
use crate::yaml::Field;

const SPAWN_PLACEHOLDERS: [&str; 13] = [
    "x",
    "y",
    "z",
    "world",
    "ruin",
    "structName",
    "uuid",
    "minX",
    "minY",
    "minZ",
    "maxX",
    "maxY",
    "maxZ",
];

pub(in crate::read) fn spawn_commands(root: Field<'_>) -> Vec<SpawnCommand> {
    let entries = root.list("spawn-commands").into_iter().filter_map(Field::section);
    let read = entries.filter_map(|entry| {
        let has_position = ["x", "y", "z"].iter().any(|axis| entry.given(axis).is_some());
        let pos = if has_position { point(entry) } else { Some(Default::default()) };
        let field = entry.require("command")?;
        let command = line(field)?;
        check_spawn_command(field, &command);
        Some(SpawnCommand { pos: pos?, command })
    });
    read.collect()
}

/// Other words in angle brackets may be another plugin's markup, so only near misses are reported.
pub(in crate::read) fn check_spawn_command(at: Field<'_>, command: &str) {
    let names = command.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    for name in names.filter(|name| !SPAWN_PLACEHOLDERS.contains(name)) {
        let is_miscased = SPAWN_PLACEHOLDERS.iter().any(|it| it.eq_ignore_ascii_case(name));
        // A short word is near anything: `<gold>` is no `<world>`.
        let is_misspelt = name.len() > 4 && closest(name, SPAWN_PLACEHOLDERS).is_some();
        if is_miscased || is_misspelt || name == "player" {
            at.warn(format!("{} is not filled in", quoted(&format!("<{name}>")))).help(
                "There are <x> <y> <z> <world> <ruin> <structName> <uuid>, and <minX> to <maxZ>",
            );
        }
    }
}

/// A mechanism's command.
pub(super) fn read(field: Field<'_>) -> Option<String> {
    let command = line(field)?;
    for name in placeholders(&command).filter(|&name| name != "player") {
        field
            .warn(format!("{} is not filled in", quoted(&format!("{{{name}}}"))))
            .help("A mechanism's command has only `{player}`");
    }
    Some(command)
}

fn line(field: Field<'_>) -> Option<String> {
    let written = field.word()?;
    let command = written.strip_prefix('/').unwrap_or(written).trim_start();
    if command.is_empty() || command.contains(char::is_control) {
        field.error("a command must be one line").help("Give each command an entry of its own");
        return None;
    }
    Some(command.to_owned())
}
