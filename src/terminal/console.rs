//! Prints sentences and asks questions, in the same way for a person and for a pipe.
//!
//! Every sentence goes to the screen, and to the window if there is one. While the window is open,
//! the screen buffers the sentences since the last answer, and writes them to the scrollback when
//! it closes.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anstyle::Style;

use super::echo::HiddenTyping;
use super::flow::Flow;
use super::keyboard::{Keyboard, Wakeup, Wanted};
use super::picture::Picture;
use super::question::Question;
use super::screen::{self, Screen};
use super::window::Window;
use super::wrap;

const BOLD: Style = Style::new().bold();
const SLOW: Duration = Duration::from_secs(1);

pub struct Console {
    pub screen: Screen,
    keyboard: Keyboard,
    /// Sentences only, with no drawings.
    pub plain: bool,
    /// Whether input and output are both a terminal.
    interactive: bool,
    /// `None` if there can be no window at any terminal size: in a pipe, with `--plain` or with
    /// `NO_COLOR`.
    window: Option<Window>,
    /// The text drawing that replaces the window's picture in the scrollback.
    standing: String,
    /// Kept from one secret question to the next, so that typing ahead stays hidden too.
    hidden: Option<HiddenTyping>,
    /// New text for the top of the page, painted if the next answer takes longer than this.
    next_head: Option<(Duration, String)>,
}

impl Console {
    pub fn open(plain: bool) -> anyhow::Result<Self> {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        #[cfg(unix)]
        if interactive {
            super::suspend::watch()?;
        }
        let mut window = (interactive && !plain && screen::supports_pages()).then(Window::default);
        window.iter_mut().for_each(Window::open);
        Ok(Self {
            screen: Screen::open(),
            keyboard: Keyboard::open(window.is_some())?,
            plain,
            interactive,
            window,
            standing: String::new(),
            hidden: None,
            next_head: None,
        })
    }

    /// Whether output can be erased after it has been shown.
    pub fn can_erase(&self) -> bool {
        self.interactive && screen::supports_pages()
    }

    /// Whether the dialogue is in the window now.
    pub fn shows_picture(&self) -> bool {
        self.window.as_ref().is_some_and(Window::is_open)
    }

    /// The window, open or not, if this terminal can have one.
    pub fn window(&mut self) -> Option<&mut Window> {
        self.window.as_mut()
    }

    /// Sets the drawing that the scrollback gets when the window closes.
    pub fn set_scrollback_drawing(&mut self, drawing: String) {
        self.standing = drawing;
    }

    /// Puts a picture in the window, without animation.
    pub fn set_picture(&mut self, picture: impl Picture + 'static) {
        if let Some(window) = &mut self.window {
            window.set_picture(Box::new(picture));
        }
    }

    /// Puts a picture in the window. If the window is open, waits for the animation to finish.
    pub fn animate(&mut self, picture: Box<dyn Picture>) -> Flow {
        match &mut self.window {
            Some(window) if !window.is_open() => window.set_picture(picture),
            _ => drop(self.in_window(|window, keyboard| window.animate(keyboard, picture))?),
        }
        Ok(())
    }

    pub fn say(&mut self, text: &str) {
        self.write(text, &self.lines(text), false);
    }

    /// Says something that should stand out.
    pub fn announce(&mut self, text: &str) {
        self.write(text, &self.lines(text), true);
    }

    /// Like [`announce`](Self::announce), but never wrapped in a pipe, because scripts read it as
    /// one line.
    pub fn announce_line(&mut self, text: &str) {
        let width = if self.interactive {
            width()
        } else {
            usize::MAX
        };
        self.write(text, &wrap::words(text, width), true);
    }

    /// Says something that scripts do not look for, so it may be wrapped at any word.
    pub fn say_wrapped(&mut self, text: &str) {
        self.write(text, &wrap::words(text, width()), false);
    }

    /// Says why an answer was not taken. In the window that is a message box.
    pub fn refuse(&mut self, text: &str) {
        match &mut self.window {
            Some(window) if window.is_open() => window.refuse(text),
            _ => self.write_lines(&self.lines(text), Style::new()),
        }
    }

    /// Shows paragraphs with blank lines around them. In the window they are a message box.
    pub fn explain(&mut self, paragraphs: &[String]) {
        if let Some(window) = self.window.as_mut().filter(|window| window.is_open()) {
            return window.explain(paragraphs);
        }
        self.screen.gap();
        for paragraph in paragraphs {
            self.write_lines(&wrap::words(paragraph, width()), Style::new());
        }
        self.screen.gap();
    }

    /// Shows a text drawing with blank lines around it. Does nothing with `--plain`, or in the
    /// window.
    pub fn show(&mut self, drawing: &str) {
        if !self.plain && !self.shows_picture() {
            self.screen.gap();
            self.screen.write(drawing);
            self.screen.gap();
        }
    }

    /// Replaces the top of the page after `time`, unless the next question is answered first.
    pub fn change_head_after(&mut self, time: Duration, head: String) {
        self.next_head = Some((time, head));
    }

    /// Waits for `time`. Meanwhile the window shows `status` in place of a question.
    pub fn pause(&mut self, status: &str, time: Duration) -> Flow {
        let paused = self.in_window(|window, keyboard| window.pause(keyboard, status, time))?;
        if paused.is_none() {
            self.screen.flush()?;
            self.keyboard.wait(time)?;
        }
        Ok(())
    }

    /// Runs a job that may be slow. "Thinking…" appears only in a terminal, because piped output
    /// must not depend on timing.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Flow<T> {
        let worker = self.keyboard.start(job)?;
        if self.in_window(Window::wait_for_job)? != Some(true) {
            let waited = self.wait_for_job();
            // The terminal has echoed ^C.
            if self.interactive && waited.is_err() && !self.screen.is_paged() {
                self.screen.write("\n");
            }
            waited?;
        }
        let result = worker.join();
        Ok(result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    fn wait_for_job(&mut self) -> Flow {
        if !self.screen.is_paged() {
            self.screen.flush()?;
            if self.keyboard.wait(SLOW)?.is_some() {
                return Ok(());
            }
            if self.interactive {
                self.screen.write("Thinking…\n");
            }
            self.screen.flush()?;
        }
        self.keyboard.wait(Duration::MAX).map(drop)
    }

    /// Waits in the window for a button or one of its keys. This is not part of the dialogue, so it
    /// is never asked outside the window. `None` if there is no window, or nothing happened within
    /// `limit`.
    pub fn choose(
        &mut self,
        mut question: Question,
        limit: Option<Duration>,
    ) -> Flow<Option<String>> {
        question.takes_single_keys = true;
        let choice = self.in_window(|window, keyboard| window.ask(keyboard, &question, limit))?;
        Ok(choice.flatten())
    }

    /// Closes the window, and writes any buffered text.
    pub fn finish(&mut self) -> io::Result<()> {
        if self.shows_picture() {
            self.leave_window()?;
        }
        self.screen.flush()
    }

    /// Runs `wait` in the window, or returns `None` if it is not open. Leaves the window if the
    /// terminal became too small meanwhile.
    fn in_window<T>(
        &mut self,
        wait: impl FnOnce(&mut Window, &mut Keyboard) -> Flow<T>,
    ) -> Flow<Option<T>> {
        let Some(window) = self.window.as_mut().filter(|window| window.is_open()) else {
            return Ok(None);
        };
        let outcome = wait(window, &mut self.keyboard);
        if !window.is_open() {
            self.leave_window()?;
        }
        outcome.map(Some)
    }

    fn leave_window(&mut self) -> io::Result<()> {
        self.window.as_mut().map(Window::close).transpose()?;
        let sentences = self.screen.take_pending();
        if !self.standing.is_empty() {
            self.screen.write(&format!("\n{}\n", self.standing));
        }
        self.screen.write(sentences.trim_start_matches('\n'));
        self.screen.flush()
    }

    /// Opens the window if the terminal has become large enough, and says whether it did.
    fn enter_window(&mut self) -> io::Result<bool> {
        self.window.iter_mut().for_each(Window::open);
        if self.shows_picture() {
            self.hidden = None;
            self.next_head = None;
            if !self.screen.is_paged() {
                self.screen.write("\n");
                self.screen.flush()?;
            }
            self.screen.close_page()?;
        }
        Ok(self.shows_picture())
    }

    /// Asks a question and reads one line. `None` if the window opened or closed instead.
    pub(super) fn line(&mut self, question: &Question) -> Flow<Option<String>> {
        if let Some(line) =
            self.in_window(|window, keyboard| window.ask(keyboard, question, None))?
        {
            self.screen.take_pending();
            return Ok(line);
        }
        // On Windows a resize does not end the wait for a line, and is noticed only here.
        if self.enter_window()? {
            return Ok(None);
        }
        self.hidden = if question.is_secret() {
            self.hidden.take().or_else(HiddenTyping::begin)
        } else {
            None
        };
        self.screen.write(&self.lines(&question.text).join("\n"));
        // Through a pipe no typed Enter ends the question's line.
        self.screen.write(if self.interactive { " " } else { "\n" });
        self.screen.flush()?;

        let line = self.read();
        if self.interactive && (line.is_err() || self.hidden.is_some()) {
            self.screen.write("\n");
        }
        line
    }

    fn read(&mut self) -> Flow<Option<String>> {
        loop {
            self.keyboard.request(Wanted::Line)?;
            let time = self.next_head.as_ref().map_or(Duration::MAX, |head| head.0);
            match self.keyboard.wait(time)? {
                Some(Wakeup::Line(line)) => {
                    self.next_head = None;
                    return Ok(Some(line));
                }
                Some(_) if self.enter_window()? => return Ok(None),
                Some(_) => {}
                None => {
                    if let Some((_, head)) = self.next_head.take() {
                        self.screen.repaint_head(head)?;
                    }
                }
            }
        }
    }

    fn write(&mut self, text: &str, lines: &[String], is_bold: bool) {
        if let Some(window) = &mut self.window {
            window.say(text, is_bold);
        }
        self.write_lines(lines, if is_bold { BOLD } else { Style::new() });
    }

    fn lines(&self, text: &str) -> Vec<String> {
        if self.interactive {
            wrap::prose(text, width())
        } else {
            wrap::sentences(text, width())
        }
    }

    fn write_lines(&mut self, lines: &[String], style: Style) {
        let style = if self.plain { Style::new() } else { style };
        for line in lines {
            self.screen.write(&format!("{style}{line}{style:#}\n"));
        }
    }
}

impl Drop for Console {
    /// Restores the terminal and leaves the game in its scrollback, even after an error or a panic.
    fn drop(&mut self) {
        if self.shows_picture() {
            let _ = self.leave_window();
        }
    }
}

fn width() -> usize {
    screen::size().map_or(wrap::WIDTH, |(_, columns)| {
        columns.saturating_sub(1).min(wrap::WIDTH)
    })
}
