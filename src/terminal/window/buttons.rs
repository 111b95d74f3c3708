//! Buttons: under the picture, beside it, and in the title bar.

use unicode_width::UnicodeWidthStr;

use crate::terminal::picture::colors::{BLACK, CREAM, CURSOR, PANEL_LIGHT, WHITE};
use crate::terminal::picture::{Canvas, Group, Ink, Rect, Shape, center, centered};
use crate::terminal::question::Button;

/// The rows that buttons take under the picture.
pub const STRIP_HEIGHT: u16 = 3;

/// One row of tall buttons, or two rows of flat ones if there are many.
pub fn below(canvas: &mut Canvas, area: Rect, buttons: &[Button]) {
    let width_of = |buttons: &[Button], padding: u16| -> u16 {
        let each = buttons
            .iter()
            .map(|button| label_width(button) + padding + 1);
        each.sum()
    };
    let mut row = |buttons: &[Button], area: Rect, padding: u16| {
        let mut x = centered(area, width_of(buttons, padding) - 1, 1).x;
        for button in buttons {
            let width = label_width(button) + padding;
            draw(
                canvas,
                Rect { x, width, ..area },
                button,
                Group::Table,
                CREAM,
            );
            x += width + 1;
        }
    };
    if buttons.is_empty() {
        return;
    }
    let mut paddings = [10, 6, 4, 2].into_iter();
    if let Some(padding) = paddings.find(|&padding| width_of(buttons, padding) < area.width) {
        return row(buttons, area, padding);
    }
    for (y, half) in [0, 2]
        .into_iter()
        .zip(buttons.chunks(buttons.len().div_ceil(2)))
    {
        row(half, Rect::new(area.x, area.y + y, area.width, 1), 2);
    }
}

/// Draws a column of buttons at the bottom of `area`: the answers, then the commands. Returns the
/// number of rows used.
pub fn beside(canvas: &mut Canvas, area: Rect, answers: &[Button], commands: &[Button]) -> u16 {
    let height = if area.height >= 30 { 3 } else { 1 };
    let pitch = height.max(2);
    let taken = pitch * (answers.len() + commands.len()) as u16;
    let margin = if area.width < 18 { 1 } else { 2 };
    let mut y = area.bottom().saturating_sub(taken);
    let answers = answers.iter().map(|button| (button, Group::Table, CREAM));
    let commands = commands.iter();
    let commands = commands.map(|button| (button, Group::Panel, PANEL_LIGHT));
    for (button, group, color) in answers.chain(commands) {
        let place = Rect::new(area.x + margin, y, area.width - 2 * margin, height);
        draw(canvas, place, button, group, color);
        y += pitch;
    }
    taken
}

/// Side by side at the right of the title bar.
pub fn in_title_bar(canvas: &mut Canvas, area: Rect, buttons: &[Button], color: u8) {
    let all: u16 = buttons.iter().map(|button| label_width(button) + 3).sum();
    let mut x = area.right() - all;
    for button in buttons {
        let width = label_width(button) + 2;
        draw(
            canvas,
            Rect { x, width, ..area },
            button,
            Group::TitleBar,
            color,
        );
        x += width + 1;
    }
}

fn draw(canvas: &mut Canvas, area: Rect, button: &Button, group: Group, color: u8) {
    let has_cursor = canvas.add_target(area, &button.answer, button.press, group);
    let color = if has_cursor { CURSOR } else { color };
    let height = if area.height == 1 { 2.0 } else { 4.0 };
    let shape = Shape::rounded(area.width.into(), height, height - 3.0);
    match area.height {
        1 => canvas.block(area, color),
        _ => canvas.fill(&shape.at(center(area)), color),
    }
    let ink = match color {
        CURSOR | CREAM => Ink::Bold(BLACK),
        _ => Ink::Plain(WHITE),
    };
    // Color is never the only sign of the cursor.
    let label = if has_cursor {
        format!("▸{}◂", button.label)
    } else {
        button.label.clone()
    };
    canvas.centered_text(area, area.height / 2, &label, ink);
}

fn label_width(button: &Button) -> u16 {
    button.label.width().max(2) as u16
}
