//! The window before a game begins: the menu, and the chosen game's emblem.

use unicode_width::UnicodeWidthStr;

use super::dialogue::Dialogue;
use super::picture::colors::{BLACK, BRASS, CREAM, CURSOR, FELT_LIGHT, FELT_TEXT, WHITE};
use super::picture::{Canvas, Ink, Picture, Rect, centered};
use crate::record::Ladder;

#[derive(Clone, Copy)]
pub struct MenuItem {
    pub dialogue: &'static dyn Dialogue,
    /// The game, with its computer opponents.
    pub ladder: Ladder,
}

pub struct Menu(pub Vec<MenuItem>);

impl Picture for Menu {
    fn draw(&self, canvas: &mut Canvas) {
        let count = self.0.len() as u16;
        let pitch = ((canvas.area.height + 1) / count).clamp(4, 10);
        let height = pitch - 1;
        let list = centered(
            canvas.area,
            66 + 4 * height + 4 * (height - 3),
            count * pitch - 1,
        );
        for (index, item) in (0..).zip(&self.0) {
            let y = list.y + index * pitch;
            draw_item(canvas, Rect { y, height, ..list }, index + 1, item);
        }
    }

    fn needs_full_height(&self) -> bool {
        true
    }
}

fn draw_item(canvas: &mut Canvas, area: Rect, number: u16, item: &MenuItem) {
    let has_cursor = canvas.target(area, &number.to_string());
    let emblem = Rect::new(area.x, area.y, 4 * area.height + 3, area.height);
    item.dialogue.emblem(canvas, emblem);

    let x = emblem.right() + 2;
    let words = centered(
        Rect::new(x, area.y, area.right() - x, area.height),
        area.width,
        3,
    );
    let row = |index| Rect {
        y: words.y + index,
        ..words
    };
    let title = format!("{number}  {}", item.ladder.kind.title());
    if has_cursor {
        canvas.block(Rect::new(x - 1, words.y, words.width + 1, 1), CURSOR);
        canvas.text(
            Rect { x: x - 1, ..words },
            &format!("▸{title}"),
            Ink::Bold(BLACK),
        );
    } else {
        canvas.text(words, &title, Ink::Bold(BRASS));
    }
    canvas.text(
        Rect { x: x + 3, ..row(1) },
        item.dialogue.pitch(),
        Ink::Plain(CREAM),
    );

    if !item.ladder.levels.is_empty() {
        draw_levels(
            canvas,
            Rect {
                x,
                height: 1,
                ..row(2)
            },
            number,
            item.ladder,
        );
    }
}

/// Draws the computer levels. Clicking one starts the game against it.
fn draw_levels(canvas: &mut Canvas, row: Rect, number: u16, ladder: Ladder) {
    canvas.text(row, "vs", Ink::Plain(FELT_TEXT));
    let mut x = row.x + 3;
    let padding = if row.width >= 70 { 2 } else { 0 };
    for level in ladder.levels {
        let place = Rect::new(x, row.y, level.id().width() as u16 + padding, 1);
        let has_cursor = canvas.target(place, &format!("{number} {level}"));
        canvas.block(place, if has_cursor { CURSOR } else { FELT_LIGHT });
        let ink = if has_cursor {
            Ink::Bold(BLACK)
        } else {
            Ink::Plain(WHITE)
        };
        canvas.centered_text(place, 0, level.id(), ink);
        if has_cursor {
            canvas.text(Rect { x: x - 1, ..place }, "▸", Ink::Bold(CURSOR));
        }
        x = place.right() + 1;
    }
}

/// What is shown while a game's first questions are asked.
pub struct Cover(pub &'static dyn Dialogue);

impl Picture for Cover {
    fn draw(&self, canvas: &mut Canvas) {
        let height = (canvas.area.height - 5).min(21) | 1;
        let all = centered(canvas.area, 4 * height + 2, height + 2);
        self.0.emblem(canvas, Rect { height, ..all });
        let line = Rect {
            y: all.y,
            ..canvas.area
        };
        canvas.centered_text(line, height + 1, self.0.pitch(), Ink::Plain(CREAM));
    }
}
