//! A thread that takes jobs in order, and never makes its caller wait.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

/// Dropping it lets the thread finish the jobs that it has, and waits for that.
#[derive(Debug)]
pub(crate) struct Worker<Job, Report> {
    jobs: Option<Sender<Job>>,
    /// How many jobs a batch had, and what came of them.
    batches: Receiver<(usize, Vec<Report>)>,
    unanswered: usize,
    reports: Vec<Report>,
    thread: Option<JoinHandle<()>>,
}

impl<Job: Send + 'static, Report: Send + 'static> Worker<Job, Report> {
    /// `work` gets all the jobs that came while it was busy.
    pub fn spawn(
        name: &str,
        mut work: impl FnMut(Vec<Job>) -> Vec<Report> + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, batches) = mpsc::channel();
        let thread = thread::Builder::new().name(name.to_owned()).spawn(move || {
            while let Ok(first) = inbox.recv() {
                let batch: Vec<Job> = [first].into_iter().chain(inbox.try_iter()).collect();
                _ = outbox.send((batch.len(), work(batch)));
            }
        })?;
        Ok(Self {
            jobs: Some(jobs),
            batches,
            unanswered: 0,
            reports: Vec::new(),
            thread: Some(thread),
        })
    }

    pub fn send(&mut self, job: Job) {
        self.unanswered += 1;
        // If the thread has died, the next look at its reports finds out.
        _ = self.jobs.as_ref().map(|jobs| jobs.send(job));
    }

    /// # Panics
    /// If the thread has, so that its fault is handled like any other.
    pub fn take_reports(&mut self) -> Vec<Report> {
        while self.unanswered > 0 {
            match self.batches.try_recv() {
                Ok(batch) => self.accept(batch),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => panic!("a worker thread failed"),
            }
        }
        std::mem::take(&mut self.reports)
    }

    pub fn settle(&mut self) {
        while self.unanswered > 0
            && let Ok(batch) = self.batches.recv()
        {
            self.accept(batch);
        }
    }

    fn accept(&mut self, (jobs, reports): (usize, Vec<Report>)) {
        self.unanswered -= jobs;
        self.reports.extend(reports);
    }
}

impl<Job, Report> Drop for Worker<Job, Report> {
    fn drop(&mut self) {
        self.jobs = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
