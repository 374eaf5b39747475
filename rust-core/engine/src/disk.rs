//! Work with many files, done on another thread. The runtime lends it the disk.

use std::fmt;
use std::path::Path;

use quarry_content::Loaded;
use quarry_protocol::Catalog;

use crate::context::Context;
use crate::fact::{Fact, Told};
use crate::{Done, FileJob, Outcome, Work};

/// A plugin's folder. Only our own can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Own,
    QinhRuins,
    QinhCoreLib,
}

/// Paths count from a folder, have `/` between their parts, and fail if they would leave it.
pub trait Disk {
    fn own_folder(&self) -> &Path;

    fn catalog(&self) -> &Catalog;

    fn content(&self, folder: Folder) -> Loaded;

    fn exists(&self, folder: Folder, path: &str) -> bool;

    /// Whether the plugin's jar lies beside its folder.
    fn has_jar(&self, folder: Folder) -> bool;

    /// `None` if there is no such file.
    fn read(&self, folder: Folder, path: &str) -> Result<Option<Vec<u8>>, String>;

    /// The files at or under `path`, in order. Those whose names start with a dot are left out.
    fn files(&self, folder: Folder, path: &str) -> Result<Vec<String>, String>;

    /// The player and the template of each row of QinhRuins' codex in an SQLite file.
    fn codex(&self, folder: Folder, path: &str) -> Result<Vec<(String, String)>, String>;

    /// In our own folder.
    fn write(&self, path: &str, job: &FileJob) -> Result<(), String>;

    /// Copies a file or a folder to the same path in our own, whole or not at all. What was there
    /// moves under `replaced/`.
    fn copy_in(&self, from: Folder, path: &str) -> Result<(), String>;
}

type Job = dyn FnOnce(&dyn Disk) -> Fact + Send;

pub struct DiskJob(Box<Job>);

impl DiskJob {
    pub fn run(self, disk: &dyn Disk) -> Done {
        Done::Computed(Outcome(self.0(disk)))
    }
}

impl fmt::Debug for DiskJob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("DiskJob")
    }
}

impl Context {
    /// It runs in order with the file jobs, and what it returns is published as a fact.
    pub fn with_disk<T: Told>(&mut self, job: impl FnOnce(&dyn Disk) -> T + Send + 'static) {
        self.request(Work::Disk(DiskJob(Box::new(|disk| Fact::new(job(disk))))));
    }

    /// Likewise, for a call into the content crate that reads or writes the plugin's folder.
    pub fn read_folder<T: Told>(
        &mut self,
        job: impl FnOnce(&Path, &Catalog) -> T + Send + 'static,
    ) {
        self.with_disk(|disk| job(disk.own_folder(), disk.catalog()));
    }
}
