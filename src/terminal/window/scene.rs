//! All that is in the window above the text, and where each part goes.

use ratatui::buffer::Buffer;

use super::boxes::{self, Notice};
use super::{buttons, panel};
use crate::terminal::picture::colors::{BRASS, CLARET, FELT, PANEL};
use crate::terminal::picture::{Canvas, Ink, Picture, Rect, ResultBox, Score, Targets, centered};
use crate::terminal::question::{Button, Question};

const NARROWEST_PANEL: u16 = 13;
const TITLE_TEXT: u8 = 181;
const TITLE_BUTTON: u8 = 88;

#[derive(Default)]
pub struct Scene {
    pub title: Option<&'static str>,
    pub picture: Option<Box<dyn Picture>>,
    /// Kept apart from the picture, so that they do not reveal the result during its animation.
    pub scores: Vec<Score>,
    pub progress: Option<f32>,
    pub result: Option<ResultBox>,
    pub notice: Option<Notice>,
    /// The last question. Its buttons stay in place until the next one.
    pub question: Question,
    pub is_asking: bool,
    /// The answer that the cursor is on.
    pub cursor: Option<String>,
    /// The targets and the message box of the last frame.
    pub targets: Targets,
    pub box_area: Option<Rect>,
}

/// Splits the window into the picture's area and the text area below it.
pub fn split(window: Rect) -> (Rect, Rect) {
    let text_rows = (window.height / 8).clamp(4, 9);
    let height = window.height - text_rows;
    let text = Rect::new(0, height, window.width, text_rows);
    (Rect { height, ..window }, text)
}

impl Scene {
    pub fn draw(&mut self, area: Rect) -> Buffer {
        let mut canvas = Canvas::new(area);
        canvas.cursor = self.cursor.as_deref();
        canvas.progress = self.progress;
        canvas.is_secret = self.is_asking && self.question.is_secret();

        let body = Rect::new(0, 1, area.width, area.height - 1);
        let least = self.picture.as_ref().map_or(0, |it| it.least_width());
        let mut panel_width = 0;
        if !self.scores.is_empty() {
            let usual = (area.width / 6).clamp(22, 34);
            panel_width = usual.min(area.width - least).max(NARROWEST_PANEL);
        }
        let mut table = Rect::new(0, 1, area.width - panel_width, body.height);
        let side = Rect::new(table.right(), 1, panel_width, body.height);
        canvas.block(table, FELT);
        canvas.block(side, PANEL);

        let is_tall = self
            .picture
            .as_ref()
            .is_some_and(|it| it.needs_full_height());
        let mut strip = Rect::default();
        if !is_tall {
            table.height -= buttons::STRIP_HEIGHT + body.height / 30;
            strip = Rect::new(0, table.bottom(), table.width, buttons::STRIP_HEIGHT);
        }
        if let Some(picture) = &self.picture {
            canvas.area = table;
            canvas.is_asking = self.is_asking && self.question.is_on_picture;
            picture.draw(&mut canvas);
            canvas.area = area;
        }

        canvas.is_asking = self.is_asking;
        let answers: &[Button] = if self.is_asking {
            &self.question.buttons
        } else {
            &[]
        };
        let (below, beside) = if is_tall {
            (&[][..], answers)
        } else {
            (answers, &[][..])
        };
        buttons::below(&mut canvas, strip, below);
        if !side.is_empty() {
            let taken = buttons::beside(&mut canvas, side, beside, &self.question.commands);
            let height = side.height.saturating_sub(taken);
            let legend = self
                .picture
                .as_ref()
                .map(|it| it.legend())
                .unwrap_or_default();
            panel::draw(&mut canvas, Rect { height, ..side }, &self.scores, &legend);
        }
        self.draw_title_bar(&mut canvas, Rect { height: 1, ..area });

        self.box_area = match (&mut self.notice, &self.result) {
            (Some(notice), _) => {
                let width = if notice.fits(table.width) {
                    table.width
                } else {
                    area.width
                };
                Some(notice.draw(&mut canvas, Rect { width, ..table }))
            }
            (None, Some(result)) => {
                let room = canvas.result_area;
                let room = room.unwrap_or_else(|| centered(table, table.width, 5));
                Some(boxes::draw_result(&mut canvas, room, result))
            }
            (None, None) => None,
        };
        self.targets = canvas.targets;
        canvas.buffer
    }

    fn draw_title_bar(&self, canvas: &mut Canvas, bar: Rect) {
        canvas.block(bar, CLARET);
        canvas.text(
            Rect { x: 1, ..bar },
            self.title.unwrap_or("Parlor"),
            Ink::Bold(BRASS),
        );
        let question = &self.question;
        let advice = match question {
            _ if question.takes_single_keys => "",
            _ if !question.is_secret() => "Click, type, or use arrows and Enter",
            Question {
                counts_to: None, ..
            } => "Secret: type or use arrows, then Enter",
            _ => "Secret: type, or count with ↑, Enter",
        };
        let middle = Rect::new(21, 0, bar.width - 36, 1);
        canvas.centered_text(middle, 0, advice, Ink::Plain(TITLE_TEXT));
        if question.takes_help {
            let both = [Button::word("Help"), Button::word("Quit")];
            buttons::in_title_bar(canvas, bar, &both, TITLE_BUTTON);
        }
    }
}
