//! A template's folder, and its `template.yml`.

use std::collections::BTreeMap;
use std::time::Duration;

use quarry_structure::Structure;

use super::{Context, blueprint, chest, foundation, mask, profile, structure};
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::suggest::closest;
use crate::text::placeholders;
use crate::yaml::{Field, Schema};
use crate::{Diagnostic, Severity, Template, Titles};

const STRUCTURE_FILE: &str = "structure.nbt";

const SCHEMA: Schema = Schema {
    read: &[
        ("", "id display respawn adoption"),
        ("structure", "file rotation command-blocks"),
        ("structure", "target-mask source-skip source-mask replace-blocks"),
        ("generation", "profile"),
        ("generation", profile::KEYS),
        ("generation.y-band", profile::BAND_KEYS),
        ("generation.flatness", profile::FLATNESS_KEYS),
        ("generation.spawn-region", profile::REGION_KEYS),
        ("generation.probability", profile::PROBABILITY_KEYS),
        ("foundation", "enabled max-depth ignore-water blend-radius match-terrain materials"),
        ("reward", "clear-table repeat"),
        ("session", "cleanup-on-empty"),
        ("titles", "enter-new enter-explored clear"),
    ],
    not_yet: &[
        ("", "icon guide_item"),
        ("structure", "palette builder"),
        ("loot", "mode container-table container-tables"),
        ("entry", "min-players max-players required-classes min-growth cost cooldown"),
        ("guide-item", "ref material name lore model-data consumable"),
    ],
    unused: &[("session", "mode time-limit")],
};

/// `None` if it is left out. `folders_by_id` has the ids that earlier folders took.
pub(crate) fn template(
    folder: &Location,
    context: &Context<'_>,
    folders_by_id: &mut BTreeMap<String, String>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Template> {
    let (file, blueprint_file) = (folder.yaml_child("template"), folder.yaml_child("blueprint"));
    let first = diagnostics.len();
    warn_of_strays(folder, [&file, &blueprint_file], diagnostics);
    if !file.exists() && !folder.child(STRUCTURE_FILE).exists() {
        let message = "this folder has no template.yml and no structure.nbt, and is skipped";
        let problem = folder.problem(Severity::Warning, message);
        diagnostics.push(problem.with_help("They go directly in templates/<id>/"));
        return None;
    }
    let document = file.document().checked(&SCHEMA);
    let root = document.root();
    root.section();
    let value = |section, key| root.under(section)?.given(key);

    let id = id(root, folder, folders_by_id);
    let display = root.given("display").and_then(Field::text);
    let respawn = root.given("respawn").map_or(Some(Duration::ZERO), respawn);
    let cleanup_on_empty = value("session", "cleanup-on-empty").and_then(Field::duration);
    let rotation = value("structure", "rotation").and_then(random_rotation);
    let clear_table = value("reward", "clear-table").and_then(|f| context.tables.resolve(f));
    let repeat_rewards = value("reward", "repeat").and_then(Field::switch).unwrap_or(false);
    let titles = root.under("titles").map(titles).unwrap_or_default();
    let placement = root.under("generation").and_then(|it| context.profiles.placement(it));
    let foundation = root.under("foundation").and_then(|it| foundation::read(it, context.names));
    let target_mask = root.under("structure").and_then(|it| mask::target(it, context.names));
    let adoptable = root.given("adoption").and_then(Field::switch).unwrap_or(true);
    let structure = structure(root, folder, context, diagnostics);

    // While `respawn` is unreadable, a gate gets the benefit of the doubt.
    let respawns = respawn.is_none_or(|delay| !delay.is_zero()) || root.report().is_partial();
    let size = structure.as_ref().map(Structure::size);
    diagnostics.extend(document.into_diagnostics());
    let read = blueprint::read(&blueprint_file, context, size, respawns, diagnostics);
    if diagnostics[first..].iter().any(Diagnostic::is_error) {
        return None;
    }
    let (mut structure, (blueprint, missing_plugin)) = (structure?, read?);
    chest::give_blocks(&mut structure, &blueprint.chests);
    Some(Template {
        display: display.unwrap_or_else(|| id.clone()),
        id: id.to_lowercase(),
        respawn: respawn.filter(|delay| !delay.is_zero()),
        cleanup_on_empty: cleanup_on_empty.unwrap_or(Duration::from_secs(60)),
        structure: structure.into(),
        random_rotation: rotation.unwrap_or(false),
        titles,
        clear_table,
        repeat_rewards,
        placement: placement.filter(|_| missing_plugin.is_none()),
        missing_plugin,
        blueprint,
        recipe: None,
        foundation,
        target_mask,
        adoptable,
    })
}

/// A misnamed blueprint would otherwise leave a ruin with no mobs and no word of why.
fn warn_of_strays(folder: &Location, expected: [&Location; 2], diagnostics: &mut Vec<Diagnostic>) {
    let missing = || expected.iter().filter(|file| !file.exists()).map(|file| file.name());
    for file in folder.children(diagnostics) {
        let is_text = file.yaml_stem().is_some() || file.name().ends_with(".txt");
        if let Some(meant) = closest(file.name(), missing()).filter(|_| is_text) {
            let problem = file.problem(Severity::Warning, "this file is not read");
            diagnostics.push(problem.with_help(format!("Did you mean `{meant}`?")));
        } else if file.name() == "pack.yml" {
            diagnostics.push(file.problem(Severity::Note, "this plugin has no use for it"));
        }
    }
}

fn id(root: Field<'_>, folder: &Location, folders_by_id: &mut BTreeMap<String, String>) -> String {
    let field = root.given("id");
    let id = field.and_then(Field::word).unwrap_or(folder.name());
    let at = field.unwrap_or(root);
    if id.contains(|c: char| c.is_whitespace() || c.is_control() || c == '§') {
        at.error(format!("the id {} cannot be typed in a command", quoted(id)))
            .help("Set `id` to one word, or rename the folder");
    } else if let Some(other) = folders_by_id.get(&id.to_lowercase()) {
        at.error(format!("{other} already has the id {}", quoted(id)))
            .help("Give each template an `id` of its own");
    } else {
        folders_by_id.insert(id.to_lowercase(), folder.shown().to_owned());
    }
    id.to_owned()
}

fn respawn(field: Field<'_>) -> Option<Duration> {
    match field.word()?.to_ascii_lowercase().as_str() {
        "never" | "none" | "false" | "no" | "off" => Some(Duration::ZERO),
        _ => field.duration(),
    }
}

fn random_rotation(field: Field<'_>) -> Option<bool> {
    field.choice(&[("none", false), ("random", true)])
}

fn titles(section: Field<'_>) -> Titles {
    let title = |key| {
        let field = section.get(key)?;
        let text = field.text()?;
        for name in placeholders(&text).filter(|&name| name != "ruin") {
            field
                .warn(format!("unknown placeholder {}", quoted(&format!("{{{name}}}"))))
                .help("A title has only `{ruin}`");
        }
        Some(text)
    };
    Titles {
        enter_new: title("enter-new"),
        enter_explored: title("enter-explored"),
        clear: title("clear"),
    }
}

fn structure(
    root: Field<'_>,
    folder: &Location,
    context: &Context<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Structure> {
    let value = |key| root.under("structure")?.given(key);
    let filter = root.under("structure").map(|it| mask::source(it, context.names));
    let filter = filter.unwrap_or_default();
    let command_blocks = value("command-blocks").and_then(Field::switch).unwrap_or(false);
    let field = value("file");
    let (at, name) = (field.unwrap_or(root), field.map_or(Some(STRUCTURE_FILE), Field::word)?);
    let Some(file) = folder.resolve(name) else {
        at.error(format!("{} is outside the plugin's folder", quoted(name)))
            .help("Copy the file into the template's folder, and give only its name");
        return None;
    };
    if file.exists() {
        let options = structure::Options { command_blocks, edit: &|state| filter.edit(state) };
        return Some(structure::read_marked(&file, context, &options, diagnostics)?.0);
    }
    if let Some(procedural) = value("palette").or(value("builder")) {
        procedural
            .warn("this version builds only from a structure file, so the template is left out");
    } else if field.is_some() || !root.report().is_partial() {
        let present = folder.entries().unwrap_or_default();
        let others = present.iter().filter(|file| file.yaml_stem().is_none());
        at.error(format!("the structure file {} is missing", quoted(name)))
            .suggest(name, others.map(Location::name))
            .help("Save the build with a structure block, and copy its .nbt file into this folder");
    }
    None
}
