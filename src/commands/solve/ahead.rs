//! Working on several lines at once, and answering in their order.

use std::sync::{Arc, mpsc};
use std::{io, thread};

use parking_lot::Mutex;

/// How far the workers may get ahead of a slow line.
const MOST_WAITING: usize = 4096;

/// A result that is not there yet. Calling it waits; `None` means that its worker panicked.
pub type Pending<T> = Box<dyn FnOnce() -> Option<T>>;

/// Gives `work` of each job, in order. A job is taken as soon as it comes and a worker is free, so
/// a program that waits for each answer is served too.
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
    let (line_up, in_order) = mpsc::sync_channel(MOST_WAITING);
    let queue = Arc::new(Mutex::new((jobs.fuse(), line_up)));
    for started in 0..workers {
        let (queue, work) = (queue.clone(), work.clone());
        let take = move || {
            let (jobs, line_up) = &mut *queue.lock();
            let (job, (done, result)) = (jobs.next()?, mpsc::channel());
            line_up.send(result).ok().map(|()| (job, done))
        };
        // Nothing joins these: one may be waiting for input when the reader leaves.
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
