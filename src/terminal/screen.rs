//! Standard output: either text that scrolls, or a page that is redrawn in place and leaves no
//! scrollback.

use std::io::{self, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use crossterm::Command;
use crossterm::cursor::{MoveTo, RestorePosition, SavePosition};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use parking_lot::Mutex;
use terminal_size::{Height, Width};

/// The open page, if any. It is global because there is one terminal, and Ctrl-Z is handled on
/// another thread.
static PAGE: Mutex<Option<PaintedPage>> = Mutex::new(None);

/// Whether standard output takes escape codes: a terminal, and no `NO_COLOR` or `TERM=dumb`.
pub fn supports_escapes() -> bool {
    // Anstream alone lets `CI` and `CLICOLOR` overrule a dumb terminal.
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdout().is_terminal()
        && !is_dumb
        && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Whether it also supports cursor movement codes. Old Windows consoles support only color.
pub fn supports_pages() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    supports_escapes()
}

/// The terminal's rows and columns, if standard output is one that knows them.
pub fn size() -> Option<(usize, usize)> {
    // Crossterm would ask the controlling terminal, which may be another one.
    let (Width(columns), Height(rows)) = terminal_size::terminal_size_of(io::stdout())?;
    Some((rows.into(), columns.into()))
}

/// A command as text, so that a whole page can go out in one write.
fn code(command: impl Command) -> String {
    let mut text = String::new();
    let _ = command.write_ansi(&mut text);
    text
}

/// Hides the page, if there is one, while `action` runs.
#[cfg(unix)]
pub fn without_page(action: impl FnOnce()) {
    let page = PAGE.lock();
    let send = |text: &str| write!(io::stdout(), "{text}").and(io::stdout().flush());
    let _ = page.as_ref().map(|_| send(&code(LeaveAlternateScreen)));
    action();
    if let Some(page) = &*page {
        let _ = send(&(code(EnterAlternateScreen) + &page.painted_and_cleared()));
    }
}

/// The terminal's alternate screen, which has no scrollback.
#[derive(Default)]
struct PaintedPage {
    head: String,
    /// What was written under the head when the page was last painted.
    body: String,
}

/// Holds what is written until [`flush`](Self::flush). Styles are dropped where they do not work.
pub struct Screen {
    out: AutoStream<Stdout>,
    pending: String,
    after_gap: bool,
}

impl Screen {
    pub fn open() -> Self {
        let choice = if supports_escapes() {
            ColorChoice::Always
        } else {
            ColorChoice::Never
        };
        Self {
            out: AutoStream::new(io::stdout(), choice),
            pending: String::new(),
            after_gap: true,
        }
    }

    pub fn write(&mut self, text: &str) {
        self.pending.push_str(text);
        self.after_gap = false;
    }

    /// Adds an empty line, unless the last thing written was one.
    pub fn gap(&mut self) {
        if !std::mem::replace(&mut self.after_gap, true) {
            self.pending.push('\n');
        }
    }

    /// Removes and returns the text that has not been flushed.
    pub fn take_pending(&mut self) -> String {
        self.after_gap = true;
        std::mem::take(&mut self.pending)
    }

    pub fn pending_lines(&self) -> usize {
        self.pending.lines().count()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let mut text = std::mem::take(&mut self.pending);
        let mut page = PAGE.lock();
        if let Some(page) = &mut *page {
            page.body = text;
            text = page.painted_and_cleared();
        }
        self.send(&text)
    }

    /// From now on, each flush replaces what the last one showed.
    pub fn open_page(&mut self) -> io::Result<()> {
        let mut page = PAGE.lock();
        *page = Some(PaintedPage::default());
        self.send(&code(EnterAlternateScreen))
    }

    /// Goes back to the scrolling text, as it was before the page opened.
    pub fn close_page(&mut self) -> io::Result<()> {
        match PAGE.lock().take() {
            Some(_) => self.send(&code(LeaveAlternateScreen)),
            None => Ok(()),
        }
    }

    pub fn is_paged(&self) -> bool {
        PAGE.lock().is_some()
    }

    /// Sets the text at the top of the page.
    pub fn set_head(&mut self, head: String) {
        if let Some(page) = &mut *PAGE.lock() {
            page.head = head;
        }
    }

    /// Repaints the top of the page now, without disturbing a half-typed answer. `head` must have
    /// as many lines as before.
    pub fn repaint_head(&mut self, head: String) -> io::Result<()> {
        self.set_head(head);
        let page = PAGE.lock();
        let text = page.as_ref().map(PaintedPage::painted).unwrap_or_default();
        self.send(&[code(SavePosition), text, code(RestorePosition)].concat())
    }

    fn send(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.close_page();
    }
}

impl PaintedPage {
    fn painted(&self) -> String {
        let line_end = code(Clear(ClearType::UntilNewLine)) + "\n";
        (code(MoveTo(0, 0)) + &self.head + &self.body).replace('\n', &line_end)
    }

    /// Like [`painted`](Self::painted), but also clears what is left of the previous page and of
    /// any typing.
    fn painted_and_cleared(&self) -> String {
        self.painted() + &code(Clear(ClearType::FromCursorDown))
    }
}
