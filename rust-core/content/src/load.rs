//! The walk over the plugin's folder.

use std::collections::BTreeMap;
use std::path::Path;

use quarry_protocol::Catalog;

use crate::folder::Location;
use crate::names::Names;
use crate::read::{self, ConfigFile, Context, Library, LootTables, Profiles};
use crate::{Content, Diagnostic, Severity};

const UNUSED: &str = "it belongs to QinhRuins, and this plugin has no use for it";
const UNUSED_FILES: [&str; 2] = ["pack.yml", "scripts"];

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
    load_with(folder, catalog, &[])
}

/// As [`load`], as if each file of `overlay` had been written first. Its paths are from `folder`,
/// with `/` between their parts.
pub fn load_with(folder: &Path, catalog: &Catalog, overlay: &[(String, Vec<u8>)]) -> Loaded {
    let root = Location::overlaid(folder, overlay);
    let names = Names::new(catalog, read::template_ids(&root));
    let mut diagnostics = Vec::new();
    if let Err(error) = root.entries() {
        let message = format!("the folder cannot be read: {error}");
        diagnostics.push(Diagnostic::new(Severity::Error, &folder.to_string_lossy(), message));
    }
    let (config, config_place) = (ConfigFile::open(&root), diagnostics.len());
    let messages = read::messages(&root, config.language(&root).as_ref(), &mut diagnostics);
    let tables = LootTables::read(&root.child("loottables"), &names, &mut diagnostics);
    let profiles = Profiles::read(&root.child("generators"), &names, &mut diagnostics);
    let context = Context {
        config: config.root(),
        names: &names,
        tables: &tables,
        profiles: &profiles,
        marker_blocks: config.is_on("generation", "marker-blocks"),
        protection: config.is_on("protection", "enabled"),
    };
    let Library { templates, palettes, standings, ids_by_folder } =
        Library::read(&root, &context, &mut diagnostics);
    let spawners = read::spawner::settings(&root, &context, &mut diagnostics);
    let companions = read::companion::settings(&root, &context, &mut diagnostics);
    let mut sites = read::site::settings(&root, &context, &mut diagnostics);
    sites.enabled &= !config.may_hide(&["ancient"], "enabled");
    let digs = read::dig::settings(&root, &context, &mut diagnostics);
    let mechanisms = read::mechanism::settings(&root, &context, &mut diagnostics);
    let vessel = read::vessel::settings(&root, &context, &mut diagnostics);
    let guide = read::guide::settings(&root, &context, &mut diagnostics);
    let entry = read::entry::settings(&root, &context, &mut diagnostics);
    let realm = read::realm::settings(&root, &context, &mut diagnostics);
    let (config, config_problems) = config.finish(&standings);
    diagnostics.splice(config_place..config_place, config_problems);
    for name in UNUSED_FILES {
        let file = root.child(name);
        if file.exists() && !file.entries().is_ok_and(|entries| entries.is_empty()) {
            diagnostics.push(file.problem(Severity::Note, UNUSED));
        }
    }
    let content = Content {
        config,
        templates,
        palettes,
        loot_tables: tables.into_valid(),
        spawners,
        companions,
        sites,
        digs,
        mechanisms,
        vessel,
        guide,
        entry,
        realm,
        messages: messages.into_iter().collect(),
    };
    Loaded { content, diagnostics, ids_by_folder }
}
