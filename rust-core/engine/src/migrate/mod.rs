//! Bringing over what QinhRuins has stored.
//!
//! A [`Transfer`] goes back and forth between the threads. On the content thread it reads the old
//! files and makes a small batch ready. The server thread takes that batch in one commit, with a
//! receipt that names what was in it, so a second run or a crash brings nothing twice. A dry run
//! goes the same way and takes nothing.

mod arrival;
mod command;
mod content;
mod old;
mod receipt;
mod report;
mod route;
mod take;
mod transfer;

use quarry_protocol::TaskId;

pub(crate) use self::command::{migrate, offers};
use self::transfer::{Batch, Transfer};
use crate::CommitId;
use crate::context::{Audience, Delay};

#[derive(Debug, Default)]
pub(crate) struct Migration {
    run: Option<Run>,
    /// Who has seen a dry run, and so may confirm.
    informed: Option<Audience>,
    /// The database says that a run has begun and not ended.
    is_unfinished: bool,
}

#[derive(Debug)]
struct Run {
    audience: Audience,
    mode: Mode,
    phase: Phase,
    next_progress: Delay,
    /// Nothing more is taken until the disk has this, so a full disk does not fill the memory.
    last_commit: CommitId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Dry,
    Real,
}

#[derive(Debug, Default)]
enum Phase {
    /// The receipts of earlier runs are being fetched.
    Recalling(TaskId),
    /// The content thread has the transfer.
    #[default]
    Away,
    /// The files that were copied are being loaded.
    Reloading(Box<Transfer>),
    Ready(Box<Transfer>, Batch),
    /// It goes on once the disk has all that it brought.
    Storing(Box<Transfer>),
}

impl Migration {
    pub const fn is_running(&self) -> bool {
        self.run.is_some()
    }
}
