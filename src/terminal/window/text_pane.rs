//! The latest sentences and the question, under the picture.
//!
//! These rows are written as ordinary text that scrolls, in the terminal's own colors. A program
//! that reads the output then finds each sentence once and whole, with the question last. Sending
//! only the cells that changed would break the words apart.

use std::io::{self, Write};

use crossterm::cursor::{MoveTo, Show};
use crossterm::queue;
use crossterm::style::{Print, Stylize};
use crossterm::terminal::{Clear, ClearType};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::terminal::wrap;

const SENTENCES_KEPT: usize = 500;
/// The columns that a question leaves for its answer.
const ANSWER_WIDTH: usize = 6;

/// What is shown after the question.
#[derive(Clone, Default, PartialEq)]
pub struct AnswerText {
    pub before_caret: String,
    pub after_caret: String,
    /// Dimmed: the answer that Enter would give, or a sign that a secret has been typed.
    pub note: String,
}

#[derive(Default)]
pub struct TextPane {
    /// Each sentence, and whether it is bold.
    sentences: Vec<(String, bool)>,
    /// How many of them have been written.
    written: usize,
    /// Whether the rows must be cleared before the next write.
    is_stale: bool,
    question: String,
    /// The width of the question's last row, once it has been written.
    question_width: Option<usize>,
}

impl TextPane {
    pub fn say(&mut self, text: &str, is_bold: bool) {
        if self.sentences.len() >= SENTENCES_KEPT && self.written > 0 {
            self.sentences.remove(0);
            self.written -= 1;
        }
        self.sentences.push((text.into(), is_bold));
    }

    /// Replaces all sentences with these. If they only add to the current ones, just the new ones
    /// are written.
    pub fn replace(&mut self, sentences: &[String]) {
        let sentences: Vec<_> = sentences.iter().map(|text| (text.clone(), false)).collect();
        if !sentences.starts_with(&self.sentences) {
            self.written = 0;
            self.is_stale = true;
        }
        self.sentences = sentences;
    }

    pub fn history(&self) -> Vec<String> {
        let texts = self.sentences.iter().map(|(text, _)| text.clone());
        texts.collect()
    }

    /// Sets the question on the last row. It is rewritten even if unchanged, because it is being
    /// asked again.
    pub fn ask(&mut self, question: &str) {
        self.question = question.into();
        self.question_width = None;
    }

    /// Notes that the screen has been cleared.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    pub fn write_sentences(&mut self, out: &mut Vec<u8>, area: Rect) -> io::Result<()> {
        let width = usize::from(area.width) - 1;
        let mut first = self.written;
        if std::mem::take(&mut self.is_stale) {
            queue!(out, MoveTo(0, area.y), Clear(ClearType::FromCursorDown))?;
            first = first.saturating_sub(area.height.into());
            self.question_width = None;
        }
        for (text, is_bold) in &self.sentences[first..] {
            let mut lines = wrap::prose(text, width);
            // Keeping each sentence on a row matters less than keeping the first in sight.
            if lines.len() >= area.height.into() {
                lines = wrap::words(text, width);
            }
            for line in wrap::forced(lines, width) {
                add_row(out, area, &line, *is_bold)?;
            }
            self.question_width = None;
        }
        self.written = self.sentences.len();
        Ok(())
    }

    /// Writes the last row, and leaves the terminal's cursor at the caret if there is an `answer`.
    pub fn write_question(
        &mut self,
        out: &mut Vec<u8>,
        area: Rect,
        answer: Option<&AnswerText>,
    ) -> io::Result<()> {
        let width = usize::from(area.width) - 1;
        let row = area.bottom() - 1;
        let start = match self.question_width {
            Some(start) => {
                queue!(
                    out,
                    MoveTo(start as u16, row),
                    Clear(ClearType::UntilNewLine)
                )?;
                start
            }
            None => self.write_new_question(out, area)?,
        };
        self.question_width = Some(start);
        let Some(answer) = answer else {
            return Ok(());
        };
        let room = width.saturating_sub(start);
        let before = wrap::tail(&answer.before_caret, room);
        queue!(out, Print(before))?;
        if !answer.after_caret.is_empty() || !answer.note.is_empty() {
            let rest = |text: &str| wrap::fit(text, text.width().min(room - before.width()));
            let caret = (start + before.width()) as u16;
            let after = rest(&answer.after_caret);
            let note = rest(&answer.note);
            queue!(out, Print(after), Print(note.dim()), MoveTo(caret, row))?;
        }
        queue!(out, Show)
    }

    fn write_new_question(&mut self, out: &mut Vec<u8>, area: Rect) -> io::Result<usize> {
        let width = usize::from(area.width) - 1 - ANSWER_WIDTH;
        let mut lines = wrap::forced(wrap::prose(&self.question, width), width);
        let last = lines.pop().unwrap_or_default();
        for line in &lines {
            add_row(out, area, line, true)?;
        }
        go_to_last_row(out, area)?;
        if last.is_empty() {
            return Ok(0);
        }
        queue!(out, Print(format!("{last} ").bold()))?;
        Ok(last.width() + 1)
    }
}

/// Moves to the last row with a newline, so that what follows also starts a line for a program
/// reading the output.
fn go_to_last_row(out: &mut Vec<u8>, area: Rect) -> io::Result<()> {
    let above = MoveTo(0, area.bottom() - 2);
    queue!(out, above, Print("\r\n"), Clear(ClearType::UntilNewLine))
}

/// Writes a line on the last row, and scrolls the pane alone to make that row free again.
fn add_row(out: &mut Vec<u8>, area: Rect, line: &str, is_bold: bool) -> io::Result<()> {
    // Crossterm has no command for a scrolling region.
    write!(out, "\x1b[{};{}r", area.y + 1, area.bottom())?;
    go_to_last_row(out, area)?;
    if is_bold {
        queue!(out, Print(line.bold()))?;
    } else {
        queue!(out, Print(line))?;
    }
    write!(out, "\r\n\x1b[r")
}
