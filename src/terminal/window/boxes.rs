//! Message boxes, which lie over the picture.

use unicode_width::UnicodeWidthStr;

use crate::terminal::picture::colors::{BRASS, CREAM, GREEN, NAVY, PANEL, PANEL_TEXT, WHITE};
use crate::terminal::picture::{Canvas, Ink, Rect, ResultBox, Tone, centered};
use crate::terminal::wrap;

/// The width of the border and the margin, on both sides together.
const SIDES: u16 = 6;
const WIDEST: u16 = 86;
const ALERT: u8 = 203;
const DARK_RED: u8 = 124;

/// A box that stays until the next key or click.
pub enum Notice {
    Refusal(String),
    /// The rules, or what has been said so far, from line `first` on.
    Reading {
        paragraphs: Vec<String>,
        first: usize,
    },
}

impl Notice {
    /// Whether it fits in `width` columns without breaking a sentence.
    pub fn fits(&self, width: u16) -> bool {
        let width = usize::from(width - SIDES);
        match self {
            Self::Refusal(text) => wrap::prose(text, width) == wrap::sentences(text, width),
            Self::Reading { .. } => width >= WIDEST.into(),
        }
    }

    /// Draws it in the middle of `room`, and returns the area that it covers.
    pub fn draw(&mut self, canvas: &mut Canvas, room: Rect) -> Rect {
        let widest = usize::from(room.width.min(WIDEST) - SIDES);
        match self {
            Self::Refusal(text) => {
                let lines = wrap::forced(wrap::prose(text, widest), widest);
                let area = fitting(room, &lines, 4);
                frame(canvas, area, PANEL, ALERT, "Esc closes");
                for (row, line) in (2..).zip(&lines) {
                    canvas.centered_text(area, row, line, Ink::Bold(WHITE));
                }
                area
            }
            Self::Reading { paragraphs, first } => {
                let lines = reading_lines(paragraphs, widest, room.height);
                let area = fitting(room, &lines, 2);
                let height = usize::from(area.height - 2);
                *first = lines.len().saturating_sub(height).min(*first);
                let footer = match (*first > 0, *first + height < lines.len()) {
                    (false, false) => "Esc closes",
                    (false, true) => "↓ for more, Esc closes",
                    (true, true) => "↑↓ for more, Esc closes",
                    (true, false) => "↑ for more, Esc closes",
                };
                frame(canvas, area, PANEL, BRASS, footer);
                for (y, line) in (area.y + 1..area.bottom() - 1).zip(&lines[*first..]) {
                    let row = Rect::new(area.x + SIDES / 2, y, area.width - SIDES, 1);
                    canvas.text(row, line, Ink::Plain(CREAM));
                }
                area
            }
        }
    }
}

/// Wraps the paragraphs with blank lines between them, unless leaving those out avoids scrolling.
fn reading_lines(paragraphs: &[String], width: usize, rows: u16) -> Vec<String> {
    let wrap = |text: &String| wrap::forced(wrap::words(text, width), width);
    let wrapped: Vec<_> = paragraphs
        .iter()
        .filter(|text| !text.is_empty())
        .map(wrap)
        .collect();
    let spaced = wrapped.join(&String::new());
    let tight = wrapped.concat();
    if spaced.len() + 2 <= rows.into() || tight.len() + 2 > rows.into() {
        spaced
    } else {
        tight
    }
}

/// Draws a result in the middle of `room`, and returns the area that it covers.
pub fn draw_result(canvas: &mut Canvas, room: Rect, result: &ResultBox) -> Rect {
    let width = result.text.width().clamp(16, WIDEST.into()) as u16 + SIDES + 2;
    let area = centered(room, width, if room.height >= 5 { 5 } else { 3 });
    let color = match result.tone {
        Tone::Good => GREEN,
        Tone::Bad => DARK_RED,
        Tone::Neutral => NAVY,
    };
    frame(canvas, area, color, BRASS, "");
    let inside = centered(area, area.width.saturating_sub(4), 1);
    canvas.centered_text(inside, 0, &result.text, Ink::Bold(WHITE));
    area
}

fn fitting(room: Rect, lines: &[String], more_rows: usize) -> Rect {
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let width = widest.clamp(24, WIDEST.into()) as u16 + SIDES;
    centered(
        room,
        width,
        (lines.len() + more_rows).min(room.height.into()) as u16,
    )
}

fn frame(canvas: &mut Canvas, area: Rect, background: u8, edge: u8, footer: &str) {
    // A wide character that began just left of the box would cover its edge.
    for y in area.top()..area.bottom() {
        if let Some(cell) = area
            .x
            .checked_sub(1)
            .and_then(|x| canvas.buffer.cell_mut((x, y)))
            && cell.symbol().width() > 1
        {
            cell.set_symbol(" ");
        }
    }
    canvas.block(area, background);
    canvas.outline(area, edge);
    if !footer.is_empty() {
        canvas.centered_text(
            area,
            area.height - 1,
            &format!(" {footer} "),
            Ink::Plain(PANEL_TEXT),
        );
    }
}
