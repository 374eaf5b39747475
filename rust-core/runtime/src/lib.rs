//! The one object that every host drives: the engine, the store and their worker threads.
//!
//! Only starting, stopping and recovering from a fault wait for the disk. A panic stops at
//! [`Runtime::call`], which rebuilds the engine from what the database has committed.

mod error;
mod fault;
mod files;
mod folders;
mod report;
mod run;
mod storage;
mod worker;

use std::path::Path;
use std::time::Instant;
use std::{fs, thread};

use quarry_content::bundled;
use quarry_engine::LiveContent;
use quarry_protocol::{Reply, Request, Setup, Startup};

pub use self::error::StartError;
use self::report::Recent;
use self::run::Run;

/// In the plugin's folder.
pub const DATABASE_FILE: &str = "quarryruins.db";

/// A fault that comes back this often will keep coming back.
const MOST_REBUILDS: u32 = 3;
/// The admin's files nest, and an overflow ends the server.
const CONTENT_STACK_BYTES: usize = 8 << 20;

/// Dropping it with no [`Request::Stop`] is what a crash does: what was not committed is gone.
#[derive(Debug)]
pub struct Runtime {
    startup: Startup,
    /// Once it has stopped or failed for good, the reason.
    run: Result<Run, String>,
    rebuilds: u32,
    recent: Recent,
}

impl Runtime {
    pub fn start(startup: Startup) -> Result<(Self, Setup), StartError> {
        let run = fault::guard(|| {
            let folder = Path::new(&startup.folder);
            fs::create_dir_all(folder)
                .and_then(|()| bundled::install(folder))
                .map_err(|cause| StartError::Folder { folder: folder.to_owned(), cause })?;
            // The content and the database take about as long to read, so they are read together.
            thread::scope(|scope| {
                let load = || fault::guard(|| quarry_content::load(folder, &startup.catalog));
                let reader = content_thread().spawn_scoped(scope, load)?;
                Run::start(&startup, || {
                    let loaded = reader.join().expect("its panics are caught");
                    loaded.unwrap_or_else(|cause| panic!("reading the content: {cause}")).into()
                })
            })
        });
        let run = run.map_err(StartError::Fault)??;
        let setup = run.engine.setup();
        Ok((Self { startup, run: Ok(run), rebuilds: 0, recent: Recent::default() }, setup))
    }

    pub fn call(&mut self, request: Request) -> Reply {
        let run = match &mut self.run {
            Ok(run) => run,
            Err(reason) => return Reply::Down { message: reason.clone() },
        };
        let started = matches!(request, Request::Tick { .. }).then(Instant::now);
        let outcome = fault::guard(|| run.call(&request));
        started.into_iter().for_each(|started| run.engine.tick_took(started.elapsed()));
        let stopping = matches!(request, Request::Stop { .. });
        if let Request::Tick { now, .. } | Request::Ask { now, .. } | Request::Stop { now, .. } =
            request
        {
            self.startup.now = now;
        }
        let reply = match outcome {
            Ok(reply) => {
                if stopping {
                    self.run = Err("QuarryRuins has stopped.".to_owned());
                }
                reply
            }
            Err(panic) => self.recover(&panic, &request),
        };
        self.recent.remember(request);
        reply
    }

    /// Waits until the workers have done what they can, so that the next call sees their results.
    /// For hosts that must be deterministic; a real server never waits.
    pub fn settle(&mut self) {
        if let Ok(run) = &mut self.run {
            run.settle();
        }
    }

    fn recover(&mut self, panic: &str, request: &Request) -> Reply {
        let stopping = matches!(request, Request::Stop { .. });
        // The files may have been edited since, and a fault is no reload.
        let live = self.run.as_ref().ok().map(|run| run.engine.live_content().clone());
        // The old run has to let go of the database first.
        self.run = Err(String::new());
        self.rebuilds += 1;
        let report = self.recent.write_report(&self.startup, self.rebuilds, (panic, request));
        let fault = format!("QuarryRuins hit an internal fault: {panic}. {report}");
        let rebuilt = match live.filter(|_| !stopping && self.rebuilds <= MOST_REBUILDS) {
            Some(live) => self.rebuild(live),
            None if stopping => Err("It was stopping.".to_owned()),
            None => Err(format!("It has been rebuilt {MOST_REBUILDS} times already.")),
        };
        self.run = rebuilt.map_err(|cause| {
            format!(
                "{fault} {cause} It stays off until the next restart, and locked ruins stay locked."
            )
        });
        match &self.run {
            Ok(_) => {
                Reply::Rebuilt { message: format!("{fault} It goes on from what was last stored.") }
            }
            Err(reason) => Reply::Down { message: reason.clone() },
        }
    }

    fn rebuild(&self, live: LiveContent) -> Result<Run, String> {
        let started =
            fault::guard(|| Run::start(&self.startup, || live)).map_err(StartError::Fault);
        started.flatten().map_err(|error| error.to_string())
    }
}

fn content_thread() -> thread::Builder {
    thread::Builder::new().name("QuarryRuins content".into()).stack_size(CONTENT_STACK_BYTES)
}
