//! Work that would hold up a tick, and so is done on another thread: computing, and files.

use std::fmt;

use quarry_protocol::TaskId;

use crate::context::Context;
use crate::fact::{Fact, Told};
use crate::{Done, Work};

/// It does no I/O, so its outcome is the same whenever it runs.
pub struct Computation(Box<dyn FnOnce() -> Fact + Send>);

#[derive(Debug)]
pub struct Outcome(pub(crate) Fact);

impl Computation {
    pub fn run(self) -> Done {
        Done::Computed(Outcome(self.0()))
    }
}

impl fmt::Debug for Computation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Computation")
    }
}

#[derive(Debug)]
pub enum FileJob {
    Read {
        most_bytes: u64,
    },
    /// All or nothing. The file that was there is kept, with `.bak` added to its name.
    Replace(Vec<u8>),
    /// All or nothing. It fails if the file is there.
    Create(Vec<u8>),
    Append(Vec<u8>),
    /// Gives the names in a folder, a line each.
    List,
}

/// The fact that answers [`Context::file`], with what was read, or why it failed.
#[derive(Debug)]
pub(crate) struct FileDone {
    pub task: TaskId,
    pub result: Result<Vec<u8>, String>,
}

impl Context {
    /// What `job` returns is published as a fact.
    pub fn compute<T: Told>(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        self.request(Work::Compute(Computation(Box::new(|| Fact::new(job())))));
    }

    /// `path` is from the plugin's folder, and fails if it would leave it.
    pub fn file(&mut self, path: String, job: FileJob) -> TaskId {
        let task = self.new_task();
        self.request(Work::File { task, path, job });
        task
    }
}
