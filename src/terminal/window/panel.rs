//! The scores beside the picture.
//!
//! A name is always the last thing on its row. Otherwise a terminal that reorders right-to-left
//! text would move the number after the name to its other side.

use unicode_width::UnicodeWidthStr;

use crate::terminal::picture::colors::{BRASS, PANEL_LIGHT, PANEL_TEXT, WHITE};
use crate::terminal::picture::{Canvas, Ink, Rect, Score, Shape, center};

/// With fewer columns than this there are no margins.
const LEAST_WIDTH_FOR_MARGINS: u16 = 18;

pub fn draw(canvas: &mut Canvas, area: Rect, scores: &[Score], legend: &[Score]) {
    let height = area
        .height
        .saturating_sub(legend.len() as u16 + u16::from(!legend.is_empty()));
    for (y, entry) in (area.y + height..).zip(legend) {
        let row = Rect::new(area.x + 2, y, area.width - 2, 1);
        let row = after_piece(canvas, row, entry);
        canvas.text(row, &entry.label, Ink::Plain(PANEL_TEXT));
    }
    let area = Rect { height, ..area };
    let count = scores.len() as u16;
    match [3, 2].into_iter().find(|rows| count * rows < area.height) {
        Some(rows) => {
            for (index, score) in (0..).zip(scores) {
                let place = Rect::new(area.x, area.y + 1 + index * rows, area.width, 2);
                on_two_rows(canvas, place, score, rows == 3);
            }
        }
        None => as_list(canvas, area, scores),
    }
}

fn on_two_rows(canvas: &mut Canvas, area: Rect, score: &Score, has_gap: bool) {
    if score.is_active {
        let taller = if has_gap { 1.25 } else { 1.0 };
        let band = Shape::rectangle(area.width.into(), 4.0 * taller);
        canvas.fill(&band.at(center(area)), PANEL_LIGHT);
        canvas.text(area, "▸", Ink::Bold(BRASS));
    }
    let left = area.x
        + if area.width < LEAST_WIDTH_FOR_MARGINS {
            1
        } else {
            2
        };
    let row = |x, y| Rect::new(x, y, area.right().saturating_sub(x), 1);
    canvas.text(row(left, area.y), &score.label, label_ink(score));
    let value = after_piece(canvas, row(left, area.y + 1), score);
    canvas.text(value, &score.value, Ink::Bold(BRASS));
}

/// Draws the score's piece, if it has one, at the start of `row`. Returns the rest of the row.
fn after_piece(canvas: &mut Canvas, row: Rect, score: &Score) -> Rect {
    let Some((letter, color)) = score.piece else {
        return row;
    };
    let piece = Rect { width: 3, ..row };
    canvas.block(piece, color);
    canvas.centered_text(piece, 0, letter, Ink::Bold(WHITE));
    Rect::new(row.x + 4, row.y, row.width - 4, 1)
}

/// Draws one score per row. If they do not all fit, shows the rows around the player whose turn it
/// is.
fn as_list(canvas: &mut Canvas, area: Rect, scores: &[Score]) {
    let mut room = usize::from(area.height);
    if scores.len() > room {
        room = room.saturating_sub(1);
        let more = format!("and {} more", scores.len() - room);
        canvas.centered_text(area, room as u16, &more, Ink::Plain(PANEL_TEXT));
    }
    let active = scores.iter().position(|score| score.is_active);
    let first = active.map_or(0, |active| (active + 1).saturating_sub(room));
    let shown = scores.iter().skip(first).take(room);
    let widest = shown.clone().map(|score| score.value.width()).max();
    let widest = widest.unwrap_or(0).min(usize::from(area.width / 2)) as u16;
    for (row, score) in area.rows().zip(shown) {
        if score.is_active {
            canvas.block(row, PANEL_LIGHT);
            canvas.text(row, "▸", Ink::Bold(BRASS));
        }
        let value = Rect::new(row.x + 1, row.y, widest, 1);
        canvas.text(value, &score.value, Ink::Bold(BRASS));
        let label = Rect::new(value.right() + 1, row.y, row.width - widest - 2, 1);
        canvas.text(label, &score.label, label_ink(score));
    }
}

fn label_ink(score: &Score) -> Ink {
    if score.is_active {
        Ink::Bold(WHITE)
    } else {
        Ink::Plain(PANEL_TEXT)
    }
}
