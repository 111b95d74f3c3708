//! Works on several input lines in parallel, and returns the results in input order.

use std::sync::{Arc, mpsc};
use std::{io, thread};

use parking_lot::Mutex;

/// How far the workers may get ahead of a slow line.
const MOST_WAITING: usize = 4096;

/// A result that may not be ready. Calling it waits, and returns `None` if its worker panicked.
pub type Pending<T> = Box<dyn FnOnce() -> Option<T>>;

/// Runs `work` on each job, and returns the results in order. Each job starts as soon as it arrives
/// and a worker is free, so a program that waits for each answer before sending more also works.
pub fn map<Job: 'static, T: Send + 'static>(
    jobs: impl Iterator<Item = Job> + Send + 'static,
    workers: usize,
    work: impl Fn(Job) -> T + Send + Sync + 'static,
) -> io::Result<Box<dyn Iterator<Item = Pending<T>>>> {
    let work = Arc::new(work);
    if workers == 1 {
        return Ok(Box::new(jobs.map(move |job| {
            let work = work.clone();
            Box::new(move || Some(work(job))) as Pending<T>
        })));
    }
    let (result_sender, in_order) = mpsc::sync_channel(MOST_WAITING);
    let queue = Arc::new(Mutex::new((jobs.fuse(), result_sender)));
    for started in 0..workers {
        let queue = queue.clone();
        let work = work.clone();
        let take = move || {
            let (jobs, result_sender) = &mut *queue.lock();
            let job = jobs.next()?;
            let (done, result) = mpsc::channel();
            result_sender.send(result).ok().map(|()| (job, done))
        };
        // These threads are never joined: one may still be waiting for input when the output is
        // closed.
        let worker = thread::Builder::new().spawn(move || {
            while let Some((job, done)) = take() {
                let _ = done.send(work(job));
            }
        });
        // If the system refuses a thread, the others do its share.
        if started == 0 {
            worker?;
        }
    }
    let pending = |result: mpsc::Receiver<T>| Box::new(move || result.recv().ok()) as Pending<T>;
    Ok(Box::new(in_order.into_iter().map(pending)))
}
