//! Standard output: text that scrolls, or a page that is painted over and leaves no history.

use std::io::{self, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use parking_lot::Mutex;

const OPEN_PAGE: &str = "\x1b[?1049h";
const CLOSE_PAGE: &str = "\x1b[?1049l";
const HOME: &str = "\x1b[H";
const CLEAR_REST_OF_LINE: &str = "\x1b[K";
const CLEAR_REST_OF_PAGE: &str = "\x1b[J";
const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";

/// The page, while one is open. There is one terminal, and Ctrl-Z reaches it from another thread.
static PAGE: Mutex<Option<Page>> = Mutex::new(None);

/// Whether standard output takes escape codes: a terminal, and no `NO_COLOR` or `TERM=dumb`.
pub fn takes_escapes() -> bool {
    io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// The terminal's rows and columns, if it is one.
pub fn size() -> Option<(usize, usize)> {
    let (rows, columns) = ::console::Term::stdout().size_checked()?;
    Some((rows.into(), columns.into()))
}

/// Puts any page away for as long as `interlude` takes.
#[cfg(unix)]
pub fn without_page(interlude: impl FnOnce()) {
    let page = PAGE.lock();
    let send = |text: &str| write!(io::stdout(), "{text}").and(io::stdout().flush());
    let _ = page.as_ref().map(|_| send(CLOSE_PAGE));
    interlude();
    if let Some(page) = &*page {
        let _ = send(&format!(
            "{OPEN_PAGE}{}{CLEAR_REST_OF_PAGE}",
            page.painted()
        ));
    }
}

/// The terminal's alternate screen, which has no scrollback.
#[derive(Default)]
struct Page {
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
        let choice = match takes_escapes() {
            true => ColorChoice::Always,
            false => ColorChoice::Never,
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

    /// One empty line, however often it is asked for.
    pub fn gap(&mut self) {
        if !std::mem::replace(&mut self.after_gap, true) {
            self.pending.push('\n');
        }
    }

    pub fn pending_lines(&self) -> usize {
        self.pending.lines().count()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let mut text = std::mem::take(&mut self.pending);
        let mut page = PAGE.lock();
        if let Some(page) = &mut *page {
            page.body = text;
            text = page.painted() + CLEAR_REST_OF_PAGE;
        }
        self.send(&text)
    }

    /// From now on, each flush replaces what the last one showed.
    pub fn open_page(&mut self) -> io::Result<()> {
        let mut page = PAGE.lock();
        *page = Some(Page::default());
        self.send(OPEN_PAGE)
    }

    /// Goes back to the scrolling text, as it was before the page opened.
    pub fn close_page(&mut self) -> io::Result<()> {
        match PAGE.lock().take() {
            Some(_) => self.send(CLOSE_PAGE),
            None => Ok(()),
        }
    }

    pub fn is_paged(&self) -> bool {
        PAGE.lock().is_some()
    }

    /// Sets what stands at the top of the page.
    pub fn set_head(&mut self, head: String) {
        if let Some(page) = &mut *PAGE.lock() {
            page.head = head;
        }
    }

    /// Paints at once a new head of as many lines, without disturbing a half-typed answer.
    pub fn repaint_head(&mut self, head: String) -> io::Result<()> {
        self.set_head(head);
        let page = PAGE.lock();
        let text = page.as_ref().map(Page::painted).unwrap_or_default();
        self.send(&format!("{SAVE_CURSOR}{text}{RESTORE_CURSOR}"))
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

impl Page {
    fn painted(&self) -> String {
        let Self { head, body } = self;
        format!("{HOME}{head}{body}").replace('\n', &format!("{CLEAR_REST_OF_LINE}\n"))
    }
}
