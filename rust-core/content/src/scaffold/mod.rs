//! A new template's folder, as `/qr save`, `/qr import` and `quarry new` write it.

mod draft;
mod id;
mod yard;

use std::fs;
use std::io;
use std::path::Path;

use quarry_protocol::{BlockPos, Catalog};
use quarry_structure::{StructureError, StructureFile};

use self::draft::Draft;
pub use self::id::{IdFault, TemplateId};
use crate::folder::Location;
use crate::{Diagnostic, Loaded, bundled, load_with, read};

/// A name that the loader skips, in the folder that the template is then moved within.
const STAGING_FOLDER: &str = ".saving";

#[derive(Debug)]
pub struct NewTemplate {
    pub id: TemplateId,
    /// With one, the ruin grows by itself.
    pub profile: Option<String>,
    pub source: Source,
}

#[derive(Debug)]
pub enum Source {
    /// A small yard, to be replaced.
    Starter,
    /// From a world, where its builder can mend a sign and save again.
    Saved(Vec<u8>),
    /// From a file, which has to be taken as it is.
    Imported(Vec<u8>),
}

#[derive(Debug)]
pub struct Created {
    /// From the plugin's folder.
    pub files: Vec<String>,
    pub size: BlockPos,
    /// The marker signs that count.
    pub markers: usize,
    pub caveats: Vec<Caveat>,
    /// The warnings and notes that it loads with.
    pub diagnostics: Vec<Diagnostic>,
}

/// Where the ruin will not be what its maker sees or expects.
#[derive(Debug)]
pub enum Caveat {
    /// This many barriers and blocks of bedrock are instructions.
    MarkerBlocks(usize),
    /// The server lacks these, and `replace-blocks` makes them air.
    UnknownBlocks(Vec<String>),
    /// For these errors, `marker-signs` is off.
    SignsAreText(Vec<Diagnostic>),
    /// `generation.director.weights` lists other templates, and not this one.
    NotWeighted,
}

#[derive(Debug)]
pub enum CreateError {
    /// By this folder or id.
    Taken(String),
    Structure(StructureError),
    /// It would not load.
    Invalid(Vec<Diagnostic>),
    Io(io::Error),
}

type Files = Vec<(String, Vec<u8>)>;

impl NewTemplate {
    /// Writes the whole folder or nothing, and only a template that loads. It touches no other.
    pub fn create(self, folder: &Path, catalog: &Catalog) -> Result<Created, CreateError> {
        let root = Location::root(folder);
        if let Some(owner) = owner_of(&self.id, &root) {
            return Err(CreateError::Taken(owner));
        }
        let (bytes, is_imported) = match self.source {
            Source::Starter => (yard::file().map_err(CreateError::Structure)?, false),
            Source::Saved(bytes) => (bytes, false),
            Source::Imported(bytes) => (bytes, true),
        };
        let file = quarry_structure::read(&bytes).map_err(CreateError::Structure)?;
        let mut draft = Draft::new(&self.id, self.profile.as_deref(), &file, catalog);
        let home = format!("{}/{}/", root.child("templates").shown(), self.id);
        let try_out =
            |draft: &Draft<'_>| Trial::new(draft.files(&home, &bytes), &home, folder, catalog);

        let (mut trial, mut caveats) = (try_out(&draft), Vec::new());
        let signs_file = format!("{home}{}", draft.structure_name());
        if is_imported && trial.errors().any(|error| error.file == signs_file) {
            caveats.push(Caveat::SignsAreText(trial.errors().cloned().collect()));
            draft.has_marker_signs = false;
            trial = try_out(&draft);
        }
        if trial.errors().next().is_some() {
            return Err(CreateError::Invalid(trial.errors().cloned().collect()));
        }
        caveats.extend(self::caveats(&draft, &file, &trial.loaded, &root));
        // The folder may be anyone's, so nothing in it is written over.
        bundled::install_schemas(folder, |_, _| false).map_err(CreateError::Io)?;
        write(folder, &home, &trial.files).map_err(CreateError::Io)?;
        Ok(Created {
            files: trial.files.into_iter().map(|(path, _)| path).collect(),
            size: file.structure.size(),
            markers: if draft.has_marker_signs { file.markers.len() } else { 0 },
            caveats,
            diagnostics: trial.loaded.diagnostics,
        })
    }
}

/// The folder as it would load, with only the new template's diagnostics.
struct Trial {
    files: Files,
    loaded: Loaded,
}

impl Trial {
    fn new(files: Files, home: &str, folder: &Path, catalog: &Catalog) -> Self {
        let mut loaded = load_with(folder, catalog, &files);
        loaded.diagnostics.retain(|diagnostic| diagnostic.file.starts_with(home));
        Self { files, loaded }
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.loaded.diagnostics.iter().filter(|diagnostic| diagnostic.is_error())
    }
}

fn owner_of(id: &TemplateId, root: &Location) -> Option<String> {
    let entries = root.child("templates").entries().unwrap_or_default();
    let folder = entries.iter().find(|entry| id.is_like(entry.name()));
    let by_id = || read::template_ids(root).into_iter().find(|other| id.is_like(other));
    folder.map(|folder| folder.shown().to_owned()).or_else(by_id)
}

fn caveats(
    draft: &Draft<'_>,
    file: &StructureFile,
    loaded: &Loaded,
    root: &Location,
) -> Vec<Caveat> {
    let counts = file.structure.counts().into_iter();
    let marked = counts.filter(|(state, _)| matches!(state.id(), "barrier" | "bedrock"));
    let marked: usize = marked.map(|(_, count)| count).sum();
    let is_marked = marked > 0 && read::ConfigFile::open(root).is_on("generation", "marker-blocks");
    let weights = &loaded.content.config.generation.weights;
    let is_left_out = !weights.is_empty() && !weights.contains_key(&draft.id.key());
    let unknown = &draft.unknown_blocks;
    let found = [
        is_marked.then_some(Caveat::MarkerBlocks(marked)),
        (!unknown.is_empty()).then(|| Caveat::UnknownBlocks(unknown.iter().cloned().collect())),
        (draft.profile.is_some() && is_left_out).then_some(Caveat::NotWeighted),
    ];
    found.into_iter().flatten().collect()
}

/// A crash leaves at most the staging folder, which the next save clears.
fn write(folder: &Path, home: &str, files: &Files) -> io::Result<()> {
    let target = folder.join(home.trim_end_matches('/'));
    let staging = target.with_file_name(STAGING_FOLDER);
    if staging.exists() {
        fs::remove_dir_all(&staging)?;
    }
    let write = |(path, bytes): &(String, Vec<u8>)| {
        bundled::write(&staging.join(&path[home.len()..]), bytes)
    };
    let moved = files.iter().try_for_each(write).and_then(|()| fs::rename(&staging, target));
    moved.inspect_err(|_| _ = fs::remove_dir_all(&staging))
}
