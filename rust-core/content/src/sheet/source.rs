//! A template's blueprint as it is on disk, and what would be wrong if it had another text.

use std::path::Path;

use quarry_protocol::{BlockPos, Catalog};

use super::Sheet;
use crate::compose::Base;
use crate::folder::Location;
use crate::{Diagnostic, Recipe, Severity, limits, load, load_with};

/// What a blueprint that is not there yet starts with.
const HEADING: &str = "# yaml-language-server: $schema=../../schemas/blueprint.schema.json\n";

#[derive(Debug)]
pub struct BlueprintSource {
    /// From the plugin's folder.
    pub path: String,
    pub sheet: Sheet,
}

#[derive(Debug)]
pub struct Review {
    pub path: String,
    /// What the file holds now. `None` if it cannot be read.
    pub on_disk: Option<Sheet>,
    /// The errors and warnings of the template, and those that the text brings about elsewhere.
    pub problems: Vec<Problem>,
}

#[derive(Debug)]
pub struct Problem {
    pub diagnostic: Diagnostic,
    /// The folder does not have it as it is now.
    pub is_new: bool,
}

impl BlueprintSource {
    /// The error is a reason, to follow a colon.
    pub fn read(folder: &Path, template: &str) -> Result<Self, String> {
        let file = file_of(folder, template)?;
        Ok(Self { sheet: sheet_in(&file)?, path: file.shown().to_owned() })
    }
}

impl Review {
    /// Reads the whole folder as if the template's blueprint had this text, and writes nothing.
    pub fn of(
        folder: &Path,
        catalog: &Catalog,
        template: &str,
        text: &str,
    ) -> Result<Self, String> {
        let file = file_of(folder, template)?;
        let path = file.shown().to_owned();
        let mut found = load_with(folder, catalog, &[(path.clone(), text.into())]).diagnostics;
        found.retain(|it| it.severity != Severity::Note);
        let before = if found.is_empty() { Vec::new() } else { load(folder, catalog).diagnostics };
        let problems = found.into_iter().map(|diagnostic| Problem {
            is_new: !before.iter().any(|old| is_same(old, &diagnostic)),
            diagnostic,
        });
        let own_folder = path.strip_suffix(file.name()).unwrap_or(&path);
        let problems =
            problems.filter(|it| it.is_new || it.diagnostic.file.starts_with(own_folder));
        Ok(Self { problems: problems.collect(), on_disk: sheet_in(&file).ok(), path })
    }
}

impl Recipe {
    /// Whether a ruin of this size is sure to have [`crate::Composed::corner`] at its own corner.
    pub fn counts_from_corner(&self, size: BlockPos) -> bool {
        match &self.base {
            Base::File(structure) => structure.size() == size,
            Base::Builder { .. } => self.plan.slots.is_empty(),
            Base::Rooms(_) => false,
        }
    }
}

/// Though lines may have been added above it.
fn is_same(a: &Diagnostic, b: &Diagnostic) -> bool {
    (&a.file, &a.message, a.source_line()) == (&b.file, &b.message, b.source_line())
}

fn file_of(folder: &Path, template: &str) -> Result<Location, String> {
    let folders = Location::root(folder).child("templates").entries().unwrap_or_default();
    let has_id = |folder: &Location| {
        let (root, _) = folder.yaml_child("template").document().plain();
        root.word("id").unwrap_or(folder.name()).to_lowercase() == template
    };
    let mut folders =
        folders.into_iter().filter(|it| it.is_folder() && !it.name().starts_with('_'));
    let found = folders.find(has_id).map(|folder| folder.yaml_child("blueprint"));
    found.ok_or_else(|| "its folder is no longer in templates/".to_owned())
}

fn sheet_in(file: &Location) -> Result<Sheet, String> {
    let read = if file.exists() { file.read(limits::FILE_BYTES) } else { Ok(HEADING.into()) };
    let bytes = read.map_err(|problem| format!("{}: {}", problem.file, problem.message))?;
    // The reader guesses at any other encoding, and a save would make a wrong guess last.
    let is_utf16 = matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] | [_, 0, ..]);
    if !is_utf16 && str::from_utf8(&bytes).is_err() {
        return Err(format!("{} is not UTF-8; save it as UTF-8 first", file.shown()));
    }
    Sheet::parse(&bytes).ok_or_else(|| format!("{} has an error; /qr check shows it", file.shown()))
}
