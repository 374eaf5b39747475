//! What the store's thread does. A commit that fails is kept, and holds up all that follows it.

use std::collections::VecDeque;

use quarry_engine::{Change, CommitId, Done, Shelf};
use quarry_protocol::{AnchorId, ChunkPos, TaskId};
use quarry_store::{Store, StoreError};

#[derive(Debug)]
pub(crate) enum Job {
    Commit(CommitId, Vec<Change>),
    Fetch(Fetch),
    /// After a failure, nothing is tried until this comes.
    Retry,
}

#[derive(Debug)]
pub(crate) enum Fetch {
    Records(TaskId, Shelf, String),
    Part(AnchorId, ChunkPos),
    Layout(AnchorId),
}

#[derive(Debug)]
pub(crate) enum Report {
    Done(Done),
    Stalled(String),
    Recovered,
}

#[derive(Debug)]
pub(crate) struct Storage {
    store: Store,
    /// Every change that is not on disk yet, and the last commit among them.
    unwritten: Option<(CommitId, Vec<Change>)>,
    fetches: VecDeque<Fetch>,
    stalled: bool,
}

impl Storage {
    pub const fn new(store: Store) -> Self {
        Self { store, unwritten: None, fetches: VecDeque::new(), stalled: false }
    }

    /// The commits of one batch share a transaction, so a slow disk makes fewer and larger ones.
    pub fn work(&mut self, jobs: Vec<Job>) -> Vec<Report> {
        let mut may_try = !self.stalled;
        for job in jobs {
            match job {
                Job::Commit(id, changes) => {
                    let (last, all) = self.unwritten.get_or_insert_default();
                    *last = id;
                    all.extend(changes);
                }
                Job::Fetch(fetch) => self.fetches.push_back(fetch),
                Job::Retry => may_try = true,
            }
        }
        let mut reports = Vec::new();
        if may_try {
            let outcome = self.catch_up(&mut reports);
            let was_stalled = std::mem::replace(&mut self.stalled, outcome.is_err());
            match outcome {
                Ok(()) if was_stalled => reports.push(Report::Recovered),
                Err(cause) if !was_stalled => reports.push(Report::Stalled(cause.to_string())),
                Ok(()) | Err(_) => {}
            }
        }
        reports
    }

    fn catch_up(&mut self, reports: &mut Vec<Report>) -> Result<(), StoreError> {
        if let Some((id, changes)) = &self.unwritten {
            self.store.commit(changes)?;
            reports.push(Report::Done(Done::Committed(*id)));
            self.unwritten = None;
        }
        while let Some(fetch) = self.fetches.front() {
            reports.push(Report::Done(match *fetch {
                Fetch::Records(task, shelf, ref prefix) => Done::RecordsFetched {
                    task,
                    result: for_good(self.store.fetch_records(shelf, prefix))?,
                },
                Fetch::Part(anchor, chunk) => {
                    let result = for_good(self.store.fetch_part(anchor, chunk))?.map(Box::new);
                    Done::Fetched { anchor, chunk, result }
                }
                Fetch::Layout(anchor) => Done::LayoutFetched {
                    anchor,
                    result: for_good(self.store.fetch_layout(anchor))?,
                },
            }));
            self.fetches.pop_front();
        }
        Ok(())
    }
}

/// The engine gives up on a record for good, so only damage is passed on to it.
fn for_good<T>(result: Result<T, StoreError>) -> Result<Result<T, String>, StoreError> {
    match result {
        Err(cause @ StoreError::Unavailable(_)) => Err(cause),
        result => Ok(result.map_err(|cause| format!("the database {cause}"))),
    }
}
