//! Every wait that Ctrl-C can end: for a line, for a while, or for a job to finish.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::flow::{Flow, Halt};

/// In bytes. The rest of a longer line is read and thrown away.
const LONGEST_LINE: u64 = 4096;
/// How long a goodbye may take after Ctrl-C: standard output can be a pipe that nobody reads.
const TIME_TO_LEAVE: Duration = Duration::from_secs(6);
const SLOW: Duration = Duration::from_secs(1);
const INTERRUPTED: i32 = 130;

/// Stands in a line for bytes that are not UTF-8, and for all of a line that is too long.
pub const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

enum Wakeup {
    Line(String),
    JobDone,
    /// Ctrl-C, a request to end from the system, or the end of input.
    Leave,
}

pub struct Keyboard {
    signals: Receiver<Wakeup>,
    signal: Sender<Wakeup>,
    /// A line is read only on request, so an endless input never piles up.
    request: Sender<()>,
    requested: bool,
}

impl Keyboard {
    pub fn open() -> anyhow::Result<Self> {
        let (signal, signals) = mpsc::channel();
        let (request, requests) = mpsc::channel();

        let interrupts = signal.clone();
        ctrlc::set_handler(move || {
            let _ = interrupts.send(Wakeup::Leave);
            thread::sleep(TIME_TO_LEAVE);
            std::process::exit(INTERRUPTED);
        })?;

        let lines = signal.clone();
        thread::Builder::new().spawn(move || {
            for () in requests {
                let line = read_line(&mut io::stdin().lock());
                let _ = lines.send(line.map_or(Wakeup::Leave, Wakeup::Line));
            }
        })?;

        Ok(Self {
            signals,
            signal,
            request,
            requested: false,
        })
    }

    /// The next line, trimmed, if it comes in time. A late one is kept for the next call.
    pub fn line_within(&mut self, time: Duration) -> Flow<Option<String>> {
        if !std::mem::replace(&mut self.requested, true) {
            self.request.send(())?;
        }
        let Some(Wakeup::Line(line)) = self.wait(time)? else {
            return Ok(None);
        };
        self.requested = false;
        Ok(Some(line))
    }

    pub fn sleep(&self, time: Duration) -> Flow {
        self.wait(time).map(drop)
    }

    /// Runs `job` on another thread. On Ctrl-C it is left behind, for the caller to cancel.
    pub fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
        when_slow: impl FnOnce() -> io::Result<()>,
    ) -> Flow<T> {
        let done = WakeOnDrop(self.signal.clone());
        let worker = thread::Builder::new().spawn(move || {
            let _done = done;
            job()
        })?;
        if self.wait(SLOW)?.is_none() {
            when_slow()?;
            self.wait(Duration::MAX)?;
        }
        let result = worker.join();
        Ok(result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// `None` when the time is up.
    fn wait(&self, time: Duration) -> Flow<Option<Wakeup>> {
        match self.signals.recv_timeout(time).ok() {
            Some(Wakeup::Leave) => Err(Halt::Left),
            signal => Ok(signal),
        }
    }
}

/// Ends the wait for a job even if the job panics.
struct WakeOnDrop(Sender<Wakeup>);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        let _ = self.0.send(Wakeup::JobDone);
    }
}

/// `None` at the end of input, or when it cannot be read.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let mut limited = input.by_ref().take(LONGEST_LINE);
    limited.read_until(b'\n', &mut bytes).ok()?;
    if limited.limit() == 0 && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(UNREADABLE.into());
    }
    let line = String::from_utf8_lossy(&bytes);
    // Notepad and PowerShell start a file of answers with a byte order mark.
    (!line.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(mut bytes: &[u8]) -> Vec<String> {
        std::iter::from_fn(|| read_line(&mut bytes)).collect()
    }

    #[test]
    fn lines_are_trimmed_and_the_last_needs_no_end() {
        assert_eq!(lines(b"\xEF\xBB\xBF 4 \r\n\n\t5"), ["4", "", "5"]);
    }

    #[test]
    fn an_overlong_line_is_one_unreadable_answer() {
        let input = format!("4{}5\n6\n", " ".repeat(100_000));
        assert_eq!(lines(input.as_bytes()), ["\u{fffd}", "6"]);
    }
}
