//! Sends a frame to the terminal: only the cells that changed, in one write.

use std::io;

use crossterm::cursor::Hide;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::modes;
use super::text_pane::{AnswerText, TextPane};

#[derive(Default)]
pub struct Display {
    pub pane: TextPane,
    /// The picture on the screen. `None` if the screen's contents are unknown.
    shown: Option<Buffer>,
}

impl Display {
    /// Takes over the terminal if needed, and returns whether everything must be redrawn.
    pub fn prepare(&mut self) -> io::Result<bool> {
        if modes::take()? {
            self.invalidate();
        }
        Ok(self.shown.is_none())
    }

    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Forces the next frame to send every cell of `area`, so that its words appear whole in the
    /// output.
    pub fn resend(&mut self, area: Rect) {
        if let Some(shown) = &mut self.shown {
            for place in area.intersection(shown.area).positions() {
                shown[place].reset();
            }
        }
    }

    /// `picture` is `None` if only the text has changed.
    pub fn show(
        &mut self,
        picture: Option<Buffer>,
        text_area: Rect,
        answer: Option<&AnswerText>,
    ) -> io::Result<()> {
        let mut out = Vec::new();
        queue!(out, BeginSynchronizedUpdate, Hide)?;
        if self.shown.is_none() {
            queue!(out, Clear(ClearType::All))?;
            self.pane.invalidate();
        }
        self.pane.write_sentences(&mut out, text_area)?;
        if let Some(picture) = picture {
            let before = self.shown.take();
            let before = before.unwrap_or_else(|| Buffer::empty(picture.area));
            CrosstermBackend::new(&mut out).draw(before.diff_iter(&picture))?;
            self.shown = Some(picture);
        }
        self.pane.write_question(&mut out, text_area, answer)?;
        queue!(out, EndSynchronizedUpdate)?;
        modes::send(&out)
    }
}
