//! `quarry check`.

use std::path::Path;

use quarry_content::{Severity, bundled};

use crate::Exit;
use crate::output::{complain, counted, say};

pub fn run(folder: &Path) -> Exit {
    if let Err(error) = folder.read_dir() {
        complain(format!("error: cannot read the folder {}: {error}", folder.display()));
        return Exit::Failed;
    }
    let loaded = quarry_content::load(folder, &bundled::catalog());
    for diagnostic in &loaded.diagnostics {
        say(format!("{}\n", diagnostic.render()));
    }
    let count = |severity| loaded.diagnostics.iter().filter(|it| it.severity == severity).count();
    say(format!(
        "Loaded {} and {}: {}, {}, {}.",
        counted(loaded.content.templates.len(), "template"),
        counted(loaded.content.loot_tables.len(), "loot table"),
        counted(count(Severity::Error), "error"),
        counted(count(Severity::Warning), "warning"),
        counted(count(Severity::Note), "note"),
    ));
    if loaded.content.templates.is_empty() && !folder.join("templates").exists() {
        say("There is no templates/ here. Give the plugin's folder, such as plugins/QuarryRuins.");
    }
    if loaded.has_errors() { Exit::Failed } else { Exit::Passed }
}
