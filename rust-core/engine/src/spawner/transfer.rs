//! The way of an export to its file and back, which is all off the server's thread.

use std::collections::BTreeMap;
use std::sync::Arc;

use quarry_content::{Diagnostic, ExportedSpawner, limits};
use quarry_protocol::TaskId;

use crate::context::{Audience, Context};
use crate::slow::{FileDone, FileJob};
use crate::text::{self, Key};

/// An export with no name of its own gets this and the time, so the newest sorts last.
const UNNAMED: &str = "export-";
const LONGEST_NAME: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Transfers {
    waiting: BTreeMap<TaskId, Step>,
    /// The exports that there were when the folder was last looked at.
    pub files: Vec<String>,
}

#[derive(Debug)]
enum Step {
    /// With an audience, the newest unnamed export is then imported.
    List(Option<Audience>),
    Write(Audience, String, usize),
    Read(Audience, String),
}

/// `text` is `None` if there is too much for one file.
#[derive(Debug)]
pub(super) struct Written {
    audience: Audience,
    file: String,
    count: usize,
    text: Option<String>,
}

#[derive(Debug)]
pub(super) struct Parsed {
    pub audience: Audience,
    pub file: String,
    pub result: Result<Vec<ExportedSpawner>, Vec<Diagnostic>>,
}

impl Transfers {
    pub fn export(cx: &mut Context, audience: Audience, file: String, all: Vec<ExportedSpawner>) {
        cx.compute(move || Written {
            audience,
            file,
            count: all.len(),
            text: ExportedSpawner::write_all(&all),
        });
    }

    pub fn written(&mut self, cx: &mut Context, Written { audience, file, count, text }: &Written) {
        let Some(text) = text else {
            return cx.tell(*audience, Key::SpawnerExportTooLarge, &[("count", count)]);
        };
        let task = cx.file(file.clone(), FileJob::Create(text.clone().into_bytes()));
        self.waiting.insert(task, Step::Write(*audience, file.clone(), *count));
    }

    pub fn read(&mut self, cx: &mut Context, audience: Audience, file: String) {
        let task = cx.file(file.clone(), FileJob::Read { most_bytes: limits::FILE_BYTES as u64 });
        self.waiting.insert(task, Step::Read(audience, file));
    }

    pub fn list(&mut self, cx: &mut Context, then_import: Option<Audience>) {
        let task = cx.file(ExportedSpawner::FOLDER.to_owned(), FileJob::List);
        self.waiting.insert(task, Step::List(then_import));
    }

    pub fn file_done(&mut self, cx: &mut Context, FileDone { task, result }: &FileDone) {
        let Some(step) = self.waiting.remove(task) else { return };
        match (step, result) {
            (Step::List(audience), _) => {
                let names = String::from_utf8_lossy(result.as_deref().unwrap_or_default());
                let stems = names.lines().filter_map(|name| name.strip_suffix(".yml"));
                self.files = stems.map(str::to_owned).collect();
                audience.into_iter().for_each(|audience| self.read_newest(cx, audience));
            }
            (Step::Write(audience, file, count), Ok(_)) => {
                cx.tell(audience, Key::SpawnerExported, &[("count", &count), ("file", &file)]);
                self.list(cx, None);
            }
            (Step::Write(audience, file, _), Err(why)) => {
                cx.tell(audience, Key::SpawnerExportFailed, &[("file", &file), ("why", why)]);
            }
            (Step::Read(audience, file), Ok(bytes)) => {
                let (bytes, catalog) = (bytes.clone(), Arc::clone(&cx.server.catalog));
                cx.compute(move || {
                    let result = ExportedSpawner::read_all(&file, &bytes, &catalog);
                    Parsed { audience, file, result }
                });
            }
            (Step::Read(audience, file), Err(why)) => {
                cx.tell(audience, Key::SpawnerImportUnreadable, &[("file", &file), ("why", why)]);
                self.tell_of_files(cx, audience);
            }
        }
    }

    fn read_newest(&mut self, cx: &mut Context, audience: Audience) {
        let newest = self.files.iter().rfind(|name| name.starts_with(UNNAMED));
        match newest.and_then(|name| path(cx, name).ok()) {
            Some(file) => self.read(cx, audience, file),
            None => {
                cx.tell(audience, Key::SpawnerImportWhich, &[]);
                self.tell_of_files(cx, audience);
            }
        }
    }

    fn tell_of_files(&self, cx: &mut Context, audience: Audience) {
        let names: Vec<_> = self.files.iter().take(12).map(|name| text::quoted(name)).collect();
        if !names.is_empty() {
            cx.tell(audience, Key::SpawnerImportFiles, &[("files", &names.join(", "))]);
        }
    }
}

pub(super) fn name_for_now(cx: &Context) -> String {
    format!("{UNNAMED}{}", text::date_and_time(cx.now).replace(':', "-"))
}

/// From the plugin's folder. The name may be given as a message showed it.
pub(super) fn path(cx: &Context, typed: &str) -> Result<String, String> {
    let folder = format!("{}/", ExportedSpawner::FOLDER);
    let name = typed.strip_prefix(&folder).unwrap_or(typed);
    let extension = if name.ends_with(".yaml") { ".yaml" } else { ".yml" };
    let stem = name.strip_suffix(extension).unwrap_or(name);
    let is_plain = stem.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if !is_plain || !(1..=LONGEST_NAME).contains(&stem.chars().count()) {
        return Err(cx.line(Key::SpawnerBadFileName, &[("typed", &text::quoted(typed))]));
    }
    Ok(format!("{folder}{stem}{extension}"))
}
