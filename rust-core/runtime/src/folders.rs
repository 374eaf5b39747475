//! The plugin's folder and those beside it, as the engine's disk jobs see them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use quarry_content::Loaded;
use quarry_engine::{Disk, FileJob, Folder};
use quarry_protocol::Catalog;

use crate::files::{self, inside};

const LARGEST_FILE_BYTES: u64 = 256 << 20;
/// Deeper than any content, so that a link to a folder above it ends.
const MOST_LEVELS: u32 = 8;
const STAGING: &str = ".copying";
const REPLACED: &str = "replaced";

#[derive(Debug)]
pub(crate) struct Folders {
    pub own: PathBuf,
    pub catalog: Catalog,
}

impl Folders {
    fn root(&self, folder: Folder) -> PathBuf {
        match folder {
            Folder::Own => self.own.clone(),
            Folder::QinhRuins => self.own.with_file_name("QinhRuins"),
            Folder::QinhCoreLib => self.own.with_file_name("QinhCoreLib"),
        }
    }

    fn locate(&self, folder: Folder, path: &str) -> io::Result<PathBuf> {
        inside(&self.root(folder), path)
    }

    fn list(&self, folder: Folder, path: &str) -> io::Result<Vec<String>> {
        let mut found = Vec::new();
        walk(&self.locate(folder, path)?, path, MOST_LEVELS, &mut found)?;
        found.sort_unstable();
        Ok(found)
    }

    /// Copies these files of a folder into an empty one of ours, which is gone afterwards.
    fn staged<T>(
        &self,
        (from, paths): (Folder, &[String]),
        then: impl FnOnce(&Path) -> io::Result<T>,
    ) -> io::Result<T> {
        let staging = self.own.join(STAGING);
        remove(&staging)?;
        let copy = |path: &String| {
            let target = inside(&staging, path)?;
            make_room_for(&target)?;
            let mut file = File::create(target)?;
            io::copy(&mut File::open(self.locate(from, path)?)?, &mut file)?;
            file.sync_all()
        };
        let outcome = paths.iter().try_for_each(copy).and_then(|()| then(&staging));
        _ = remove(&staging);
        outcome
    }

    fn put_in_place(&self, staged: &Path, path: &str) -> io::Result<()> {
        let (target, aside) = (inside(&self.own, path)?, inside(&self.own.join(REPLACED), path)?);
        if target.exists() {
            remove(&aside)?;
            make_room_for(&aside)?;
            fs::rename(&target, aside)?;
        }
        make_room_for(&target)?;
        fs::rename(staged, target)
    }
}

impl Disk for Folders {
    fn own_folder(&self) -> &Path {
        &self.own
    }

    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn content(&self, folder: Folder) -> Loaded {
        quarry_content::load(&self.root(folder), &self.catalog)
    }

    fn exists(&self, folder: Folder, path: &str) -> bool {
        self.locate(folder, path).is_ok_and(|path| path.exists())
    }

    fn has_jar(&self, folder: Folder) -> bool {
        let root = self.root(folder);
        let lower = |name: &std::ffi::OsStr| name.to_string_lossy().to_lowercase();
        let Some((plugins, name)) = root.parent().zip(root.file_name()) else { return false };
        let mut names = fs::read_dir(plugins).into_iter().flatten().flatten();
        names.any(|entry| {
            let file = lower(&entry.file_name());
            file.starts_with(&lower(name)) && file.ends_with(".jar")
        })
    }

    fn read(&self, folder: Folder, path: &str) -> Result<Option<Vec<u8>>, String> {
        match self.locate(folder, path).and_then(|path| files::read(&path, LARGEST_FILE_BYTES)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| error.to_string()),
        }
    }

    fn files(&self, folder: Folder, path: &str) -> Result<Vec<String>, String> {
        self.list(folder, path).map_err(|error| error.to_string())
    }

    /// SQLite writes beside a file even to read it, so it gets a copy.
    fn codex(&self, folder: Folder, path: &str) -> Result<Vec<(String, String)>, String> {
        let mut paths = vec![path.to_owned()];
        paths.extend(Some(format!("{path}-wal")).filter(|log| self.exists(folder, log)));
        let read = |staging: &Path| {
            quarry_store::qinh_codex(&inside(staging, path)?).map_err(io::Error::other)
        };
        self.staged((folder, &paths), read).map_err(|error| error.to_string())
    }

    fn write(&self, path: &str, job: &FileJob) -> Result<(), String> {
        files::work(&self.own, path, job).map(drop)
    }

    fn copy_in(&self, from: Folder, path: &str) -> Result<(), String> {
        let copied = self.list(from, path).and_then(|paths| {
            self.staged((from, &paths), |staging| self.put_in_place(&inside(staging, path)?, path))
        });
        copied.map_err(|error| error.to_string())
    }
}

fn walk(at: &Path, shown: &str, levels: u32, found: &mut Vec<String>) -> io::Result<()> {
    if at.is_file() {
        found.push(shown.to_owned());
    } else if at.is_dir() && levels > 0 {
        for entry in fs::read_dir(at)? {
            let entry = entry?;
            if let Some(name) = entry.file_name().to_str().filter(|it| !it.starts_with('.')) {
                walk(&entry.path(), &format!("{shown}/{name}"), levels - 1, found)?;
            }
        }
    }
    Ok(())
}

fn make_room_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}
