//! Every wait that Ctrl-C can end: for a line, for a key, for a while, or for a job to finish.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossterm::event::Event;

use super::flow::{Flow, Halt};
#[cfg(unix)]
use super::watching::{Resizes, wait_for_hang_up};

/// In bytes. The rest of a longer line is read and thrown away.
pub const LONGEST_LINE: u64 = 4096;
/// How long to wait after Ctrl-C before forcing an exit. The goodbye can block if standard output
/// is a pipe that nobody reads.
const TIME_TO_LEAVE: Duration = Duration::from_secs(6);
const INTERRUPTED: i32 = 130;

/// Replaces bytes that are not UTF-8, and the whole of a line that is too long.
pub const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

pub enum Wanted {
    /// A line as the terminal or the pipe gives it, trimmed.
    Line,
    /// A key, a click or a resize, from a terminal in raw mode.
    Event,
}

pub enum Wakeup {
    Line(String),
    /// The terminal changed its size before a line came.
    #[cfg(unix)]
    Resized,
    Event(Event),
    JobDone,
    /// Ctrl-C, a request to end from the system, or the end of input.
    Leave,
}

pub struct Keyboard {
    signals: Receiver<Wakeup>,
    signal: Sender<Wakeup>,
    /// Input is read only on request, so an endless input never piles up.
    request: Sender<Wanted>,
    requested: bool,
}

impl Keyboard {
    /// With `has_window`, a resize ends the wait for a line, as the window may then fit.
    pub fn open(has_window: bool) -> anyhow::Result<Self> {
        let (signal, signals) = mpsc::channel();
        let (request, requests) = mpsc::channel();

        let interrupts = signal.clone();
        ctrlc::set_handler(move || {
            let _ = interrupts.send(Wakeup::Leave);
            thread::sleep(TIME_TO_LEAVE);
            let _ = crossterm::terminal::disable_raw_mode();
            std::process::exit(INTERRUPTED);
        })?;

        #[cfg(unix)]
        let resizes = has_window.then(Resizes::watch).transpose()?;
        #[cfg(unix)]
        if has_window {
            let hang_up = signal.clone();
            thread::Builder::new()
                .spawn(move || wait_for_hang_up().then(|| hang_up.send(Wakeup::Leave)))?;
        }
        #[cfg(not(unix))]
        let _ = has_window;

        let input = signal.clone();
        thread::Builder::new().spawn(move || {
            // Our own buffer, to know whether a line has already been read into it.
            let mut lines = BufReader::new(io::stdin());
            for wanted in requests {
                let wakeup = match wanted {
                    #[cfg(unix)]
                    Wanted::Line
                        if lines.buffer().is_empty()
                            && resizes.as_ref().is_some_and(Resizes::comes_before_input) =>
                    {
                        Some(Wakeup::Resized)
                    }
                    Wanted::Line => read_line(&mut lines).map(Wakeup::Line),
                    Wanted::Event => crossterm::event::read().ok().map(Wakeup::Event),
                };
                let _ = input.send(wakeup.unwrap_or(Wakeup::Leave));
            }
        })?;

        Ok(Self {
            signals,
            signal,
            request,
            requested: false,
        })
    }

    /// Asks the input thread to read, unless an earlier request is still pending.
    pub fn request(&mut self, wanted: Wanted) -> Flow {
        if !std::mem::replace(&mut self.requested, true) {
            self.request.send(wanted)?;
        }
        Ok(())
    }

    /// Runs `job` on another thread. Ctrl-C does not stop it: the caller must cancel it.
    pub fn start<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<JoinHandle<T>> {
        let done = WakeOnDrop(self.signal.clone());
        thread::Builder::new().spawn(move || {
            let _done = done;
            job()
        })
    }

    /// `None` when the time is up. Input that comes late is kept for the next call.
    pub fn wait(&mut self, time: Duration) -> Flow<Option<Wakeup>> {
        let wakeup = self.signals.recv_timeout(time).ok();
        match wakeup {
            Some(Wakeup::Leave) => return Err(Halt::Left),
            Some(Wakeup::JobDone) | None => {}
            Some(_) => self.requested = false,
        }
        Ok(wakeup)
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
