//! The walk over the plugin's folder.

use std::collections::BTreeMap;
use std::path::Path;

use quarry_protocol::Catalog;

use crate::folder::Location;
use crate::names::Names;
use crate::read::{self, ConfigFile, Context, Library, LootTables, Profiles};
use crate::{Content, Diagnostic, Severity};

const NOT_YET: &str = "this version does not yet act on it";
const UNUSED: &str = "it belongs to QinhRuins, and this plugin has no use for it";
const IDLE_FILES: [(&str, &str); 3] =
    [("affixes.yml", NOT_YET), ("pack.yml", UNUSED), ("scripts", UNUSED)];

#[derive(Debug)]
pub struct Loaded {
    /// Everything that has no error.
    pub content: Content,
    /// File by file, and by line within a file.
    pub diagnostics: Vec<Diagnostic>,
    /// From the name of each folder in `templates/` to its id, even if it has errors.
    pub ids_by_folder: BTreeMap<String, String>,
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
    let Library { templates, palettes, standings, ids_by_folder } =
        Library::read(&root, &context, &mut diagnostics);
    let (config, config_problems) = config.finish(&standings);
    diagnostics.splice(config_place..config_place, config_problems);
    for (name, why) in IDLE_FILES {
        let file = root.child(name);
        if file.exists() && !file.entries().is_ok_and(|entries| entries.is_empty()) {
            diagnostics.push(file.problem(Severity::Note, why));
        }
    }
    let content =
        Content { config, templates, palettes, loot_tables: tables.into_valid(), messages };
    Loaded { content, diagnostics, ids_by_folder }
}
