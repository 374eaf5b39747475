//! Finds and reads files in the plugin's folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use crate::text::loose;
use crate::yaml::Document;
use crate::{Diagnostic, Severity, limits};

/// A file or folder, which need not exist.
#[derive(Clone)]
pub(crate) struct Location {
    path: PathBuf,
    /// From the plugin's folder, as diagnostics show it.
    shown: String,
    /// Files that count in place of what is on disk, by their paths from the plugin's folder.
    overlay: Rc<[(String, Vec<u8>)]>,
}

impl Location {
    pub fn root(folder: &Path) -> Self {
        Self::overlaid(folder, &[])
    }

    pub fn overlaid(folder: &Path, overlay: &[(String, Vec<u8>)]) -> Self {
        let composed = |(path, bytes): &(String, Vec<u8>)| (path.nfc().collect(), bytes.clone());
        let overlay = overlay.iter().map(composed).collect();
        Self { path: folder.to_owned(), shown: String::new(), overlay }
    }

    pub fn shown(&self) -> &str {
        if self.shown.is_empty() { "." } else { &self.shown }
    }

    pub fn name(&self) -> &str {
        self.shown.rsplit('/').next().unwrap_or_default()
    }

    /// Its name without `.yml` or `.yaml`, if it has one of those.
    pub fn yaml_stem(&self) -> Option<&str> {
        let (stem, extension) = self.name().rsplit_once('.')?;
        matches!(extension.to_ascii_lowercase().as_str(), "yml" | "yaml").then_some(stem)
    }

    /// A broken link exists, so that reading it is reported.
    pub fn exists(&self) -> bool {
        self.laid_file().is_some()
            || self.laid_children().next().is_some()
            || !self.path.symlink_metadata().is_err_and(|it| it.kind() == ErrorKind::NotFound)
    }

    pub fn is_folder(&self) -> bool {
        self.laid_children().next().is_some() || self.path.is_dir()
    }

    fn laid_file(&self) -> Option<&[u8]> {
        self.overlay.iter().find(|(path, _)| *path == self.shown).map(|(_, bytes)| &bytes[..])
    }

    fn laid_children(&self) -> impl Iterator<Item = &str> {
        self.overlay.iter().filter_map(|(path, _)| match self.shown.as_str() {
            "" => path.split('/').next(),
            folder => path.strip_prefix(folder)?.strip_prefix('/')?.split('/').next(),
        })
    }

    /// Letter case is ignored, so that a folder made on Windows loads on Linux.
    pub fn child(&self, name: &str) -> Self {
        let exact = self.join(name.as_ref());
        if exact.exists() {
            return exact;
        }
        let found = self.entries().unwrap_or_default();
        found.into_iter().find(|entry| entry.name().eq_ignore_ascii_case(name)).unwrap_or(exact)
    }

    /// `<stem>.yml`, or else `<stem>.yaml` if that exists.
    pub fn yaml_child(&self, stem: &str) -> Self {
        let usual = self.child(&format!("{stem}.yml"));
        if usual.exists() {
            return usual;
        }
        Some(self.child(&format!("{stem}.yaml"))).filter(Self::exists).unwrap_or(usual)
    }

    /// `None` if `relative` is absolute or leaves the plugin's folder.
    pub fn resolve(&self, relative: &str) -> Option<Self> {
        if relative.starts_with(['/', '\\']) || relative.contains(':') {
            return None;
        }
        relative.split(['/', '\\']).try_fold(self.clone(), |at, part| match part {
            "" | "." => Some(at),
            ".." if at.shown.is_empty() => None,
            ".." => Some(Self {
                path: at.path.parent()?.to_owned(),
                shown: at.shown.rsplit_once('/').map_or("", |(parent, _)| parent).to_owned(),
                overlay: at.overlay,
            }),
            _ => Some(at.child(part)),
        })
    }

    /// By name, without those that start with `.`. A missing folder has none.
    pub fn children(&self, diagnostics: &mut Vec<Diagnostic>) -> Vec<Self> {
        if !self.exists() {
            return Vec::new();
        }
        self.entries().unwrap_or_else(|error| {
            diagnostics
                .push(self.problem(Severity::Error, format!("the folder cannot be read: {error}")));
            Vec::new()
        })
    }

    /// Its YAML files, each with the loose spelling of its name, which no two share.
    pub fn yaml_children(&self, diagnostics: &mut Vec<Diagnostic>) -> Vec<(String, Self)> {
        let mut files: Vec<(String, Self)> = Vec::new();
        for file in self.children(diagnostics) {
            let Some(name) = file.yaml_stem().map(loose) else {
                if file.name().ends_with(".txt") && file.name().contains(".yml") {
                    let problem = file.problem(Severity::Warning, "this file is not read");
                    diagnostics.push(problem.with_help("Take `.txt` off its name"));
                }
                continue;
            };
            if let Some((_, first)) = files.iter().find(|(taken, _)| *taken == name) {
                let message = format!("{} has the same name", first.shown());
                diagnostics.push(file.problem(Severity::Error, message).with_help("Rename one"));
            } else {
                files.push((name, file));
            }
        }
        files
    }

    pub fn entries(&self) -> io::Result<Vec<Self>> {
        let mut entries: Vec<_> = self.laid_children().map(|it| self.join(it.as_ref())).collect();
        if entries.is_empty() || self.path.exists() {
            for entry in fs::read_dir(&self.path)? {
                entries.push(self.join(&entry?.file_name()));
            }
        }
        entries.retain(|entry| !entry.name().starts_with('.'));
        entries.sort_by(|a, b| a.shown.cmp(&b.shown));
        entries.dedup_by(|a, b| a.path == b.path);
        Ok(entries)
    }

    fn join(&self, name: &std::ffi::OsStr) -> Self {
        let separator = if self.shown.is_empty() { "" } else { "/" };
        // macOS stores an accent apart from its letter, and nobody types it so.
        let composed: String = name.to_string_lossy().nfc().collect();
        let shown = format!("{}{separator}{composed}", self.shown);
        Self { path: self.path.join(name), shown, overlay: self.overlay.clone() }
    }

    pub fn read(&self, limit_bytes: usize) -> Result<Vec<u8>, Box<Diagnostic>> {
        self.read_within(limit_bytes as u64).map_err(|error| {
            Box::new(self.problem(Severity::Error, format!("the file cannot be read: {error}")))
        })
    }

    fn read_within(&self, limit_bytes: u64) -> io::Result<Vec<u8>> {
        let too_large = || io::Error::other(format!("it is larger than {} MiB", limit_bytes >> 20));
        if let Some(bytes) = self.laid_file() {
            return (bytes.len() as u64 <= limit_bytes)
                .then(|| bytes.to_vec())
                .ok_or_else(too_large);
        }
        let metadata = fs::metadata(&self.path)?;
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::other("it is a folder or a device, not a file"));
        }
        if metadata.len() > limit_bytes {
            return Err(too_large());
        }
        let mut bytes = Vec::new();
        File::open(&self.path)?.take(limit_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A missing file is an empty one.
    pub fn document(&self) -> Document {
        let bytes = if self.exists() { self.read(limits::FILE_BYTES) } else { Ok(Vec::new()) };
        match bytes {
            Ok(bytes) => Document::parse(self.shown(), &bytes),
            Err(problem) => Document::unreadable(*problem),
        }
    }

    pub fn problem(&self, severity: Severity, message: impl AsRef<str>) -> Diagnostic {
        Diagnostic::new(severity, self.shown(), message)
    }
}
