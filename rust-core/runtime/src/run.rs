//! One life of the engine, from a start or a rebuild to a stop or a fault.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{mem, thread};

use quarry_content::{Recipe, Setting};
use quarry_engine::{
    Computation, Disk, DiskJob, Done, Engine, FileJob, Folder, Identity, LiveContent, Work,
};
use quarry_protocol::{Action, Event, LogLevel, Reply, Request, Startup, TaskId, Timestamp};
use quarry_store::{Store, StoreError};

use crate::folders::Folders;
use crate::storage::{Fetch, Job, Report, Storage};
use crate::worker::Worker;
use crate::{DATABASE_FILE, StartError, content_thread, files};

const RETRY_PERIOD: Duration = Duration::from_secs(1);
/// The pauses before a stop gives up on a database that takes no writes.
const LAST_TRIES_MILLIS: [u64; 4] = [0, 50, 150, 300];

#[derive(Debug)]
pub(crate) struct Run {
    pub engine: Engine,
    storage: Worker<Job, Report>,
    content: Worker<ContentJob, Done>,
    /// Those that a query caused wait here for the next tick.
    actions: Vec<Action>,
    /// While the database takes no writes, when it was last tried.
    stalled: Option<Timestamp>,
}

#[derive(Debug)]
enum ContentJob {
    Load,
    Compose(TaskId, Arc<Recipe>, Setting),
    Compute(Computation),
    Disk(DiskJob),
    File(TaskId, String, FileJob),
}

impl Run {
    /// `live` is called once the database has been read.
    pub fn start(
        startup: &Startup,
        live: impl FnOnce() -> LiveContent,
    ) -> Result<Self, StartError> {
        static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
        let folder = PathBuf::from(&startup.folder);
        let path = folder.join(DATABASE_FILE);
        let identity = Identity { id: startup.entropy.high, seed: startup.entropy.low };
        let opened = Store::open(&path, identity).and_then(|mut store| Ok((store.load()?, store)));
        let refusal = |cause| StartError::Database { path: path.clone(), cause };
        let (stored, store) = opened.map_err(refusal)?;
        let mut engine = Engine::new(startup, live(), stored)
            .map_err(|damage| refusal(StoreError::Damaged(damage.to_string())))?;
        engine.lend_clock(|| ORIGIN.elapsed().as_nanos() as u64);

        let mut storage = Storage::new(store);
        let folders = Folders { own: folder, catalog: startup.catalog.clone() };
        let work = move |job| match job {
            ContentJob::Load => Done::ContentLoaded(Box::new(folders.content(Folder::Own))),
            ContentJob::Compose(task, recipe, setting) => {
                Done::Composed { task, composed: Box::new(recipe.compose(&setting)) }
            }
            ContentJob::Compute(computation) => computation.run(),
            ContentJob::Disk(job) => job.run(&folders),
            ContentJob::File(task, path, job) => {
                Done::File { task, result: files::work(&folders.own, &path, &job) }
            }
        };
        Ok(Self {
            engine,
            storage: Worker::spawn(
                thread::Builder::new().name("QuarryRuins store".into()),
                move |jobs| storage.work(jobs),
            )?,
            content: Worker::spawn(content_thread(), move |jobs| {
                jobs.into_iter().map(&work).collect()
            })?,
            actions: Vec::new(),
            stalled: None,
        })
    }

    pub fn call(&mut self, request: &Request) -> Reply {
        match request {
            Request::Tick { now, events } => {
                self.feed(*now, events);
                self.engine.tick();
                self.dispatch();
                self.retry_if_due(*now);
            }
            Request::Ask { now, events, query } => {
                self.feed(*now, events);
                let verdict = self.engine.ask(query);
                self.dispatch();
                return Reply::Verdict { verdict };
            }
            Request::Stop { now, events } => {
                self.feed(*now, events);
                self.engine.stop();
                self.dispatch();
                self.store_everything(*now);
            }
            Request::Drill => panic!("a drill"),
        }
        Reply::Actions { actions: mem::take(&mut self.actions) }
    }

    pub fn settle(&mut self) {
        self.storage.settle();
        self.content.settle();
    }

    /// Events go first: what the workers finished must meet the server as it is now.
    fn feed(&mut self, now: Timestamp, events: &[Event]) {
        self.engine.set_time(now);
        events.iter().for_each(|event| self.engine.handle(event));
        self.hear_storage(now).into_iter().for_each(|done| self.engine.complete(done));
        self.content.take_reports().into_iter().for_each(|done| self.engine.complete(done));
    }

    fn hear_storage(&mut self, now: Timestamp) -> Vec<Done> {
        let mut finished = Vec::new();
        for report in self.storage.take_reports() {
            match report {
                Report::Done(done) => finished.push(done),
                Report::Stalled(cause) => {
                    self.stalled = Some(now);
                    let text = format!(
                        "The database {cause}. Check the disk. Progress is kept in memory, and \
                         building and rewards wait until the database can be written again."
                    );
                    self.log(LogLevel::Error, &text);
                }
                Report::Recovered => {
                    self.stalled = None;
                    self.log(
                        LogLevel::Info,
                        "The database can be written again, and has caught up.",
                    );
                }
            }
        }
        finished
    }

    fn dispatch(&mut self) {
        let mut output = self.engine.take_output();
        if self.actions.is_empty() {
            self.actions = output.actions;
        } else {
            self.actions.append(&mut output.actions);
        }
        for work in output.work {
            match work {
                Work::Commit { id, changes } => self.storage.send(Job::Commit(id, changes)),
                Work::FetchPart { anchor, chunk } => {
                    self.storage.send(Job::Fetch(Fetch::Part(anchor, chunk)))
                }
                Work::FetchLayout { anchor } => {
                    self.storage.send(Job::Fetch(Fetch::Layout(anchor)))
                }
                Work::Compose { task, recipe, setting } => {
                    self.content.send(ContentJob::Compose(task, recipe, setting))
                }
                Work::FetchRecords { task, shelf, prefix } => {
                    self.storage.send(Job::Fetch(Fetch::Records(task, shelf, prefix)))
                }
                Work::Compute(computation) => self.content.send(ContentJob::Compute(computation)),
                Work::Disk(job) => self.content.send(ContentJob::Disk(job)),
                Work::File { task, path, job } => {
                    self.content.send(ContentJob::File(task, path, job))
                }
                Work::LoadContent => self.content.send(ContentJob::Load),
            }
        }
    }

    fn retry_if_due(&mut self, now: Timestamp) {
        if self.stalled.is_some_and(|tried| now < tried || now.since(tried) >= RETRY_PERIOD) {
            self.stalled = Some(now);
            self.storage.send(Job::Retry);
        }
    }

    fn store_everything(&mut self, now: Timestamp) {
        for pause in LAST_TRIES_MILLIS {
            thread::sleep(Duration::from_millis(pause));
            self.storage.send(Job::Retry);
            self.storage.settle();
            // The next start takes up whatever these would have set off.
            self.hear_storage(now);
            if self.stalled.is_none() {
                return;
            }
        }
        // The record that they ran is lost, so they would run again after the restart.
        self.actions.retain(|action| !matches!(action, Action::RunCommand { .. }));
        self.log(
            LogLevel::Error,
            "The database still cannot be written, so the progress made since it failed is lost. \
             Nothing was built or paid on the strength of it.",
        );
    }

    fn log(&mut self, level: LogLevel, text: &str) {
        self.actions.push(Action::Log { level, text: text.to_owned() });
    }
}
