//! The plugin's folder, and the disk under its database.

use std::path::{Path, PathBuf};
use std::{fs, io};

use quarry_runtime::DATABASE_FILE;
use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;
use walkdir::WalkDir;

/// Far above any content, and low enough to stop soon when given a whole server or checkout.
const MAX_BYTES: u64 = 1 << 30;
const MAX_FILES: usize = 100_000;
const MEMORY_FOLDER: &str = "/dev/shm";

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("there is no folder at {0}")]
    Missing(PathBuf),
    #[error("{0} holds more than 1 GiB or {MAX_FILES} files, so it is not a plugin's folder")]
    TooLarge(PathBuf),
    #[error("cannot copy {0}: {1}")]
    Copy(PathBuf, io::Error),
    #[error("cannot read the folder: {0}")]
    Walk(#[from] walkdir::Error),
    #[error("cannot write in the temporary folder: {0}")]
    Temporary(#[from] io::Error),
    #[error("cannot reach the plugin's database: {0}")]
    Database(#[from] rusqlite::Error),
}

/// A temporary folder, deleted with this value.
#[derive(Debug)]
pub struct PluginFolder {
    /// Holds SQLite's write lock while the disk is full. It closes before the folder goes.
    blocker: Option<Connection>,
    path: PathBuf,
    /// Stands for the server's `plugins/`, so that another plugin's folder can lie beside ours.
    _plugins: TempDir,
}

#[derive(Debug)]
pub struct DatabaseBackup(TempDir);

impl PluginFolder {
    /// As on a new server: the plugin fills it with the bundled content.
    pub fn empty() -> Result<Self, FolderError> {
        Self::inside(TempDir::with_prefix("quarry-")?)
    }

    /// Empty too, and in memory where the system offers that, so that no commit waits for a disk.
    pub fn in_memory() -> Result<Self, FolderError> {
        TempDir::with_prefix_in("quarry-", MEMORY_FOLDER)
            .map_or_else(|_| Self::empty(), Self::inside)
    }

    fn inside(plugins: TempDir) -> Result<Self, FolderError> {
        let path = plugins.path().join("QuarryRuins");
        fs::create_dir(&path)?;
        Ok(Self { blocker: None, path, _plugins: plugins })
    }

    /// Leaves out a database, whose records belong to another server's worlds.
    pub fn copy_of(source: &Path) -> Result<Self, FolderError> {
        if !source.is_dir() {
            return Err(FolderError::Missing(source.into()));
        }
        let entries = content_entries(source)?;
        let folder = Self::empty()?;
        for entry in entries {
            let inside = entry.path().strip_prefix(source).expect("the walk began at the source");
            let target = folder.path().join(inside);
            let copied = if entry.file_type().is_dir() {
                fs::create_dir(target)
            } else {
                fs::read(entry.path()).and_then(|bytes| fs::write(target, bytes))
            };
            copied.map_err(|error| FolderError::Copy(entry.into_path(), error))?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a file as an admin would, making the folders above it.
    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> Result<(), FolderError> {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        Ok(fs::write(path, bytes)?)
    }

    /// From now on every commit of the plugin's fails, and what it stored can still be read.
    pub fn fill_disk(&mut self) -> Result<(), FolderError> {
        if self.blocker.is_none() {
            let blocker = self.connect()?;
            blocker.execute_batch("BEGIN IMMEDIATE")?;
            self.blocker = Some(blocker);
        }
        Ok(())
    }

    pub const fn is_disk_full(&self) -> bool {
        self.blocker.is_some()
    }

    pub fn free_disk(&mut self) {
        self.blocker = None;
    }

    pub fn back_up_database(&self) -> Result<DatabaseBackup, FolderError> {
        let backup = TempDir::with_prefix("quarry-backup-")?;
        let file = backup.path().join(DATABASE_FILE);
        self.connect()?.execute("VACUUM INTO ?1", [file.to_string_lossy()])?;
        Ok(DatabaseBackup(backup))
    }

    /// For a server that is stopped.
    pub fn restore_database(&mut self, backup: &DatabaseBackup) -> Result<(), FolderError> {
        self.free_disk();
        for suffix in ["-wal", "-shm"] {
            let file = self.path().join(format!("{DATABASE_FILE}{suffix}"));
            if file.exists() {
                fs::remove_file(file)?;
            }
        }
        fs::copy(backup.0.path().join(DATABASE_FILE), self.path().join(DATABASE_FILE))?;
        Ok(())
    }

    fn connect(&self) -> rusqlite::Result<Connection> {
        let file = self.path().join(DATABASE_FILE);
        Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)
    }
}

/// Listed before anything is copied, since the copy may lie inside the source.
fn content_entries(source: &Path) -> Result<Vec<walkdir::DirEntry>, FolderError> {
    let walk = WalkDir::new(source).min_depth(1).follow_links(true).into_iter();
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in walk.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        name != ".git" && !(entry.depth() == 1 && name.starts_with(DATABASE_FILE))
    }) {
        let entry = entry?;
        bytes += entry.metadata()?.len();
        if bytes > MAX_BYTES || entries.len() >= MAX_FILES {
            return Err(FolderError::TooLarge(source.into()));
        }
        if entry.file_type().is_dir() || entry.file_type().is_file() {
            entries.push(entry);
        }
    }
    Ok(entries)
}
