//! A real pseudo-terminal with a program in it, and an emulator that shows what a person would see.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{Termios, tcgetattr};
use nix::unistd::Pid;
use pty_process::Size;
use pty_process::blocking::Pty;
pub use vt100::Screen;

use crate::PATIENCE;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";

/// A little longer than the program takes two clicks on one place for a double click.
const BETWEEN_CLICKS: Duration = Duration::from_millis(550);

/// A column and a row, from 0.
pub type Place = (u16, u16);

pub struct Terminal {
    /// `None` once the window has been closed.
    pty: Option<Pty>,
    child: Child,
    emulator: vt100::Parser,
    modes_at_start: Termios,
    last_click: Option<Place>,
    /// All that the program has written.
    pub output: Vec<u8>,
}

impl Terminal {
    /// Runs `command` as the terminal's own session, as a terminal window runs its shell.
    pub fn open(command: &Command, (columns, rows): Place) -> Self {
        let (pty, device) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        let modes_at_start = tcgetattr(&pty).unwrap();
        let mut inside = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .env("TERM", "xterm-256color")
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR")
            .envs(
                command
                    .get_envs()
                    .filter_map(|(name, value)| Some((name, value?))),
            );
        if let Some(folder) = command.get_current_dir() {
            inside = inside.current_dir(folder);
        }
        Self {
            child: inside.spawn(device).unwrap(),
            pty: Some(pty),
            emulator: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            modes_at_start,
            last_click: None,
            output: Vec::new(),
        }
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    /// The rows of the screen.
    pub fn text(&self) -> String {
        text_of(self.screen())
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// One click, which is never taken for the second of a double click.
    pub fn click(&mut self, place: Place) -> &mut Self {
        self.get_ready_to_click(place).press_and_release(place)
    }

    pub fn double_click(&mut self, place: Place) -> &mut Self {
        self.click(place).press_and_release(place)
    }

    /// Waits, if the last click was on this place.
    pub fn get_ready_to_click(&mut self, place: Place) -> &mut Self {
        if self.last_click.take() == Some(place) {
            std::thread::sleep(BETWEEN_CLICKS);
        }
        self
    }

    /// The left button, as a terminal reports it.
    fn press_and_release(&mut self, (x, y): Place) -> &mut Self {
        self.last_click = Some((x, y));
        let mode = self.screen().mouse_protocol_mode();
        assert_ne!(mode, vt100::MouseProtocolMode::None, "the mouse is off");
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub fn hover(&mut self, (x, y): Place) -> &mut Self {
        self.send(&format!("\x1b[<35;{};{}M", x + 1, y + 1))
    }

    /// Waits for `text`, and clicks where it first stands.
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.see(text).find(text).unwrap();
        self.click(place)
    }

    pub fn find(&self, text: &str) -> Option<Place> {
        let (rows, columns) = self.screen().size();
        let rows = rows.get();
        let columns = columns.get();
        let mut places = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        places.find(|&(x, y)| {
            let is_start = self
                .screen()
                .cell(y, x)
                .is_some_and(|cell| cell.has_contents());
            is_start
                && self
                    .screen()
                    .contents_between(y, x, y, columns)
                    .starts_with(text)
        })
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| text_of(screen).contains(text))
    }

    /// Reads until a whole frame has come and `holds` is true of the screen.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_in_frame() || !holds(self.screen()) {
            let has_more = self.read(deadline.saturating_duration_since(Instant::now()));
            assert!(has_more, "waited in vain for {what:?} in:\n{}", self.text());
        }
        self
    }

    /// Reads until the program has written `text` after its first `from` bytes, and gives all that.
    #[track_caller]
    pub fn written(&mut self, from: usize, text: &str) -> String {
        loop {
            let written = String::from_utf8_lossy(&self.output[from..]).into_owned();
            if written.contains(text) && !self.is_in_frame() {
                return written;
            }
            assert!(
                self.read(PATIENCE),
                "{text:?} was not written whole:\n{}",
                self.text()
            );
        }
    }

    /// Takes in what comes within `time`, and says whether anything did.
    pub fn read(&mut self, time: Duration) -> bool {
        let mut watched = [PollFd::new(
            self.pty.as_ref().unwrap().as_fd(),
            PollFlags::POLLIN,
        )];
        if poll(&mut watched, PollTimeout::try_from(time).unwrap()).unwrap() == 0 {
            return false;
        }
        let mut bytes = vec![0; 1 << 16];
        // Linux reports the end of a pseudo-terminal as an error.
        let length = self.pty().read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..length]);
        self.output.extend(&bytes[..length]);
        length > 0
    }

    pub fn resize(&mut self, (columns, rows): Place) -> &mut Self {
        self.emulator
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty().resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.pid().try_into().unwrap()), signal).unwrap();
        self
    }

    /// Reads to the end, and waits for the program.
    pub fn wait(&mut self) -> ExitStatus {
        while self.pty.is_some() && self.read(PATIENCE) {}
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "it goes on:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    #[track_caller]
    pub fn assert_as_found(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen(), "on the alternate screen");
        assert!(!screen.hide_cursor(), "the cursor is hidden");
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(screen.bgcolor(), vt100::Color::Default);
        assert!(
            self.last("\x1b[?7h") >= self.last("\x1b[?7l"),
            "lines do not wrap"
        );
        assert_eq!(
            tcgetattr(self.pty.as_ref().unwrap()).unwrap(),
            self.modes_at_start
        );
    }

    fn is_in_frame(&self) -> bool {
        self.last("\x1b[?2026h") > self.last("\x1b[?2026l")
    }

    fn last(&self, code: &str) -> Option<usize> {
        let mut windows = self.output.windows(code.len());
        windows.rposition(|bytes| bytes == code.as_bytes())
    }

    fn pty(&mut self) -> &mut Pty {
        self.pty.as_mut().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn text_of(screen: &Screen) -> String {
    let rows: Vec<String> = screen.rows(0, screen.size().1.get()).collect();
    rows.join("\n")
}
