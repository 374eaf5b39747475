//! The walk over the plugin's folder.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use quarry_protocol::Catalog;

use crate::folder::Location;
use crate::names::Names;
use crate::read::{self, ConfigFile, Context, LootTables, Profiles, Standing};
use crate::{Content, Diagnostic, Severity, Template};

const NOT_YET: &str = "this version does not yet act on it";
const UNUSED: &str = "it belongs to QinhRuins, and this plugin has no use for it";
const IDLE_FILES: [(&str, &str); 4] =
    [("affixes.yml", NOT_YET), ("palettes", NOT_YET), ("pack.yml", UNUSED), ("scripts", UNUSED)];

#[derive(Debug)]
pub struct Loaded {
    /// Everything that has no error.
    pub content: Content,
    /// File by file, and by line within a file.
    pub diagnostics: Vec<Diagnostic>,
}

impl Loaded {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// Reads `folder`, checking names against `catalog`.
pub fn load(folder: &Path, catalog: &Catalog) -> Loaded {
    let (root, names) = (Location::root(folder), Names::new(catalog));
    let mut diagnostics = Vec::new();
    if let Err(error) = root.entries() {
        let message = format!("the folder cannot be read: {error}");
        diagnostics.push(Diagnostic::new(Severity::Error, &folder.to_string_lossy(), message));
    }
    let (config, config_place) = (ConfigFile::open(&root), diagnostics.len());
    let messages = read::messages(&root, config.language(&root).as_ref(), &mut diagnostics);
    let tables = LootTables::read(&root.child("loottables"), &names, &mut diagnostics);
    let profiles = Profiles::read(&root.child("generators"), &names, &mut diagnostics);
    let marker_blocks = config.marker_blocks();
    let context = Context { names: &names, tables: &tables, profiles: &profiles, marker_blocks };
    let (templates, standings) = templates(&root.child("templates"), &context, &mut diagnostics);
    let (config, config_problems) = config.finish(&standings);
    diagnostics.splice(config_place..config_place, config_problems);
    for (name, why) in IDLE_FILES {
        let file = root.child(name);
        if file.exists() && !file.entries().is_ok_and(|entries| entries.is_empty()) {
            diagnostics.push(file.problem(Severity::Note, why));
        }
    }
    let content = Content {
        config,
        templates,
        palettes: BTreeMap::new(),
        loot_tables: tables.into_valid(),
        messages,
    };
    Loaded { content, diagnostics }
}

fn templates(
    folder: &Location,
    context: &Context<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> (BTreeMap<String, Arc<Template>>, BTreeMap<String, Standing>) {
    let (mut templates, mut folders_by_id) = (BTreeMap::new(), BTreeMap::new());
    for entry in folder.children(diagnostics) {
        if entry.name().starts_with('_') {
            continue;
        }
        if entry.is_folder() {
            let template = read::template(&entry, context, &mut folders_by_id, diagnostics);
            templates.extend(template.map(|template| (template.id.clone(), Arc::new(template))));
        } else if entry.yaml_stem().is_some() || entry.name().ends_with(".nbt") {
            let problem = entry.problem(Severity::Warning, "this file is not read");
            diagnostics.push(problem.with_help("Each template has a folder: templates/<id>/"));
        }
    }
    let standing = |id: String| match templates.get(&id) {
        Some(template) if template.placement.is_some() => (id, Standing::Grows),
        Some(_) => (id, Standing::Idle),
        None => (id, Standing::Broken),
    };
    let standings = folders_by_id.into_keys().map(standing).collect();
    (templates, standings)
}
