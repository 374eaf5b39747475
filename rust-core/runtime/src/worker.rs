//! A thread that takes jobs in order, and never makes its caller wait.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// For a while after its last job, a worker looks for the next by itself. Waking it would cost the
/// caller a system call, and often its processor for some milliseconds.
const NAP: Duration = Duration::from_millis(10);
const NAPS_BEFORE_SLEEP: u32 = 3_000;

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
        thread: thread::Builder,
        mut work: impl FnMut(Vec<Job>) -> Vec<Report> + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, batches) = mpsc::channel();
        let thread = thread.spawn(move || {
            while let Some(first) = next_job(&inbox) {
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
        if self.unanswered > 0 {
            self.end_nap();
        }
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

impl<Job, Report> Worker<Job, Report> {
    fn end_nap(&self) {
        self.thread.iter().for_each(|it| it.thread().unpark());
    }
}

impl<Job, Report> Drop for Worker<Job, Report> {
    fn drop(&mut self) {
        self.jobs = None;
        self.end_nap();
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// `None` once the caller has gone.
fn next_job<Job>(inbox: &Receiver<Job>) -> Option<Job> {
    for _ in 0..NAPS_BEFORE_SLEEP {
        match inbox.try_recv() {
            Err(TryRecvError::Empty) => thread::park_timeout(NAP),
            found => return found.ok(),
        }
    }
    inbox.recv().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn echo(seen: Sender<u32>) -> Worker<u32, u32> {
        let work = move |jobs: Vec<u32>| {
            jobs.iter().for_each(|job| seen.send(*job).unwrap());
            jobs
        };
        Worker::spawn(thread::Builder::new(), work).unwrap()
    }

    #[test]
    fn a_job_is_done_though_nobody_wakes_the_worker() {
        let (seen, done) = mpsc::channel();
        let mut worker = echo(seen);
        for job in 0..3 {
            worker.send(job);
            assert_eq!(done.recv(), Ok(job));
        }
    }

    #[test]
    fn dropping_it_finishes_the_jobs_that_wait() {
        let (seen, done) = mpsc::channel();
        let mut worker = echo(seen);
        worker.send(1);
        worker.settle();
        worker.send(2);
        drop(worker);
        assert_eq!(Vec::from_iter(done.try_iter()), [1, 2]);
    }
}
