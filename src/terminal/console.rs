//! Sentences and questions, the same whether a person or a pipe is at the other end.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anstyle::Style;

use super::echo::HiddenTyping;
use super::flow::{Flow, Halt};
use super::keyboard::{Keyboard, UNREADABLE};
use super::screen::{self, Screen};
use super::wrap;
use crate::record::{Name, NameError};
use crate::typed::ascii_digits;

const BOLD: Style = Style::new().bold();

/// Whether an answer may be seen as it is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Open,
    Secret,
}

impl Typing {
    /// What stands before the thing asked for: `your secret throw`, or `your throw`.
    pub fn adjective(self) -> &'static str {
        match self {
            Self::Open => "",
            Self::Secret => "secret ",
        }
    }
}

pub struct Console {
    pub screen: Screen,
    pub keyboard: Keyboard,
    /// Sentences only, with no drawings.
    pub plain: bool,
    /// Whether input and output are both a terminal.
    interactive: bool,
    /// Kept from one secret question to the next, so that typing ahead stays hidden too.
    hidden: Option<HiddenTyping>,
    /// A head for the page, to be painted if the next answer takes longer than this.
    next_head: Option<(Duration, String)>,
}

impl Console {
    pub fn open(plain: bool) -> anyhow::Result<Self> {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        #[cfg(unix)]
        if interactive {
            super::suspend::watch()?;
        }
        Ok(Self {
            screen: Screen::open(),
            keyboard: Keyboard::open()?,
            plain,
            interactive,
            hidden: None,
            next_head: None,
        })
    }

    /// Whether what has been shown can be taken back.
    pub fn can_erase(&self) -> bool {
        self.interactive && screen::takes_pages()
    }

    pub fn say(&mut self, text: &str) {
        self.write_lines(&self.lines(text), Style::new());
    }

    /// Says something that should stand out.
    pub fn announce(&mut self, text: &str) {
        self.write_lines(&self.lines(text), BOLD);
    }

    /// Announces text that a script reads as one line.
    pub fn announce_line(&mut self, text: &str) {
        let width = if self.interactive {
            width()
        } else {
            usize::MAX
        };
        self.write_lines(&wrap::words(text, width), BOLD);
    }

    /// Says something that no script looks for, and so may be broken at any word.
    pub fn advise(&mut self, text: &str) {
        self.write_lines(&wrap::words(text, width()), Style::new());
    }

    pub fn explain(&mut self, paragraphs: &[String]) {
        self.screen.gap();
        for paragraph in paragraphs {
            self.advise(paragraph);
        }
        self.screen.gap();
    }

    /// Sets a drawing apart from the text. With `--plain` it is left out.
    pub fn show(&mut self, drawing: &str) {
        if !self.plain {
            self.screen.gap();
            self.screen.write(drawing);
            self.screen.gap();
        }
    }

    /// Replaces the head of the page after `time`, unless the next question is answered first.
    pub fn change_head_after(&mut self, time: Duration, head: String) {
        self.next_head = Some((time, head));
    }

    /// Runs a job that may be slow. Only a person watching is told so: timing must not reach a pipe.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Flow<T> {
        if self.screen.is_paged() {
            return self.keyboard.wait_for(job, || Ok(()));
        }
        self.screen.flush()?;
        let result = self.keyboard.wait_for(job, || {
            if self.interactive {
                self.screen.write("Thinking…\n");
            }
            self.screen.flush()
        });
        // The terminal has echoed ^C.
        if self.interactive && result.is_err() {
            self.screen.write("\n");
        }
        result
    }

    pub fn yes_no(&mut self, question: &str) -> Flow<bool> {
        let question = format!("{question} (1 for yes, 0 for no)");
        loop {
            match ascii_digits(&self.line(&question, Typing::Open)?).as_str() {
                "1" => return Ok(true),
                "0" => return Ok(false),
                _ => self.say("Invalid input, you must enter 0 or 1!"),
            }
        }
    }

    /// `None` if they would sooner go by `fallback`.
    pub fn name(&mut self, question: &str, fallback: &str) -> Flow<Option<Name>> {
        let question = format!("{question} (Enter for {fallback})");
        loop {
            match read_name(&self.line(&question, Typing::Open)?) {
                Ok(name) => return Ok(name),
                Err(allowed) => self.say(&allowed),
            }
        }
    }

    /// Asks until `read` takes the answer, with its digits in ASCII. Its error says what is allowed.
    pub fn ask<T, E: Display>(
        &mut self,
        question: &str,
        help: &[String],
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Flow<T> {
        loop {
            let answer = self.answer(question, Typing::Open, || help.to_vec())?;
            match answer.map(|answer| read(&ascii_digits(&answer))) {
                Some(Ok(value)) => return Ok(value),
                Some(Err(allowed)) => self.say(&allowed.to_string()),
                None => {}
            }
        }
    }

    /// Asks once. `quit` leaves, and `help` is dealt with here and gives `None`.
    pub fn answer(
        &mut self,
        question: &str,
        typing: Typing,
        help: impl FnOnce() -> Vec<String>,
    ) -> Flow<Option<String>> {
        let answer = self.line(question, typing)?;
        match answer.to_ascii_lowercase().as_str() {
            "quit" => Err(Halt::Left),
            "help" => {
                self.explain(&help());
                Ok(None)
            }
            _ => Ok(Some(answer)),
        }
    }

    fn line(&mut self, question: &str, typing: Typing) -> Flow<String> {
        self.hidden = match typing {
            Typing::Secret => self.hidden.take().or_else(HiddenTyping::begin),
            Typing::Open => None,
        };
        self.screen.write(&self.lines(question).join("\n"));
        // Through a pipe no typed Enter ends the question's line.
        self.screen.write(if self.interactive { " " } else { "\n" });
        self.screen.flush()?;

        let line = self.read();
        if self.interactive && (line.is_err() || self.hidden.is_some()) {
            self.screen.write("\n");
        }
        line
    }

    fn read(&mut self) -> Flow<String> {
        if let Some((time, head)) = self.next_head.take() {
            match self.keyboard.line_within(time)? {
                Some(line) => return Ok(line),
                None => self.screen.repaint_head(head)?,
            }
        }
        self.keyboard.line_within(Duration::MAX)?.ok_or(Halt::Left)
    }

    fn lines(&self, text: &str) -> Vec<String> {
        match self.interactive {
            true => wrap::prose(text, width()),
            false => wrap::sentences(text, width()),
        }
    }

    fn write_lines(&mut self, lines: &[String], style: Style) {
        let style = if self.plain { Style::new() } else { style };
        for line in lines {
            self.screen.write(&format!("{style}{line}{style:#}\n"));
        }
    }
}

fn width() -> usize {
    screen::size().map_or(wrap::WIDTH, |(_, columns)| {
        columns.saturating_sub(1).min(wrap::WIDTH)
    })
}

/// A typed name, `None` for a blank, or a sentence that says what is allowed.
pub fn read_name(typed: &str) -> Result<Option<Name>, String> {
    if typed.contains(UNREADABLE) {
        let longest = Name::LONGEST;
        return Err(format!(
            "A name must be UTF-8 text, up to {longest} characters long."
        ));
    }
    match typed.parse() {
        Err(NameError::Empty) => Ok(None),
        name => name.map(Some).map_err(|error| error.to_string()),
    }
}
