//! The cells of one frame, and the places in it that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::blocks::{self, ALL_DOTS};
use super::shape::Shape;
use super::targets::{Group, Press, Target, Targets};
use crate::terminal::wrap;

/// How text is written. Its background is whatever was drawn there.
#[derive(Clone, Copy)]
pub enum Ink {
    Plain(u8),
    Bold(u8),
}

pub struct Canvas<'a> {
    /// Where to draw. Anything outside it is cut off.
    pub area: Rect,
    /// How far the picture's animation has come, from 0 to 1, while it runs.
    pub progress: Option<f32>,
    /// The three rows where a result box would hide the least. A picture may set this.
    pub result_area: Option<Rect>,
    /// Whether the current question can be answered by clicking what is being drawn.
    pub is_asking: bool,
    /// Whether that answer is a secret, and so has no cursor.
    pub is_secret: bool,
    pub(in crate::terminal) cursor: Option<&'a str>,
    pub(in crate::terminal) buffer: Buffer,
    pub(in crate::terminal) targets: Targets,
}

impl Canvas<'_> {
    pub(in crate::terminal) fn new(area: Rect) -> Self {
        Self {
            area,
            progress: None,
            result_area: None,
            is_asking: false,
            is_secret: false,
            cursor: None,
            buffer: Buffer::empty(area),
            targets: Targets::default(),
        }
    }

    pub fn block(&mut self, area: Rect, color: u8) {
        for place in area.intersection(self.area).positions() {
            blocks::paint(&mut self.buffer[place], ALL_DOTS, Color::Indexed(color));
        }
    }

    /// A thin line through the outermost cells of `area`.
    pub fn outline(&mut self, area: Rect, color: u8) {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(Color::Indexed(color))
            .render(area.intersection(self.area), &mut self.buffer);
    }

    pub fn fill(&mut self, shape: &Shape, color: u8) {
        let cells = self.cells_under(shape);
        self.paint(cells, dots(shape, cells), color);
    }

    /// Fills the part of `shape` that shows through `holes`.
    pub fn fill_behind(&mut self, shape: &Shape, holes: &Shape, color: u8) {
        let cells = self.cells_under(shape);
        let both = dots(shape, cells).into_iter().zip(dots(holes, cells));
        self.paint(cells, both.map(|(one, other)| one & other).collect(), color);
    }

    /// Writes on the first row of `area`, from its left. What does not fit ends in an ellipsis.
    pub fn text(&mut self, area: Rect, text: &str, ink: Ink) {
        let area = Rect { height: 1, ..area }.intersection(self.area);
        if area.is_empty() {
            return;
        }
        let text = wrap::fit(text, text.width().min(area.width.into()));
        let style = match ink {
            Ink::Plain(color) => Style::new().fg(Color::Indexed(color)),
            Ink::Bold(color) => Style::new().fg(Color::Indexed(color)).bold(),
        };
        let background = blocks::background(&self.buffer[area.as_position()]);
        let style = style.remove_modifier(Modifier::all() - style.add_modifier);
        self.buffer.set_stringn(
            area.x,
            area.y,
            text,
            area.width.into(),
            style.bg(background),
        );
    }

    /// Writes in the middle of row `row` of `area`, counted from 0.
    pub fn centered_text(&mut self, area: Rect, row: u16, text: &str, ink: Ink) {
        let width = text.width().min(area.width.into()) as u16;
        let x = area.x + (area.width - width) / 2;
        self.text(Rect::new(x, area.y + row, width, 1), text, ink);
    }

    /// Makes a click on `area` give `answer`, and says whether the cursor is there.
    pub fn target(&mut self, area: Rect, answer: &str) -> bool {
        self.add_target(area, answer, Press::Answer, Group::Table)
    }

    /// Like [`target`](Self::target), but the cursor does not stop there.
    pub fn click_target(&mut self, area: Rect, answer: &str) {
        self.add_target(area, answer, Press::ClickOnly, Group::Table);
    }

    /// Names the target at which the cursor first appears.
    pub fn start_at(&mut self, answer: &str) {
        if self.is_asking {
            self.targets.start = Some(answer.into());
        }
    }

    pub(in crate::terminal) fn add_target(
        &mut self,
        area: Rect,
        answer: &str,
        press: Press,
        group: Group,
    ) -> bool {
        if self.is_asking {
            self.targets.all.push(Target {
                area,
                answer: answer.into(),
                press,
                group,
            });
        }
        self.is_asking && self.cursor == Some(answer)
    }

    fn cells_under(&self, shape: &Shape) -> Rect {
        let (least, most) = shape.bounds();
        let x = least.0 as u16;
        let y = (least.1 / 2.0) as u16;
        let right = most.0.ceil() as u16;
        let bottom = (most.1 / 2.0).ceil() as u16;
        Rect::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y)).intersection(self.area)
    }

    fn paint(&mut self, cells: Rect, dots: Vec<u64>, color: u8) {
        for (place, dots) in cells.positions().zip(dots) {
            if dots != 0 {
                blocks::paint(&mut self.buffer[place], dots, Color::Indexed(color));
            }
        }
    }
}

/// For each of `cells`, row by row, the dots whose centers are inside `shape`.
fn dots(shape: &Shape, cells: Rect) -> Vec<u64> {
    let width = usize::from(cells.width);
    let mut dots = vec![0; width * usize::from(cells.height)];
    let dot_at = |x: f32| (((x - f32::from(cells.x)) * 8.0).round() as usize).min(8 * width);
    for line in 0..8 * usize::from(cells.height) {
        let y = 2.0 * f32::from(cells.y) + (line as f32 + 0.5) / 4.0;
        shape.spans(y, |from, to| {
            let from = dot_at(from);
            let to = dot_at(to);
            for column in from / 8..to.div_ceil(8) {
                let first = from.saturating_sub(8 * column);
                let end = (to - 8 * column).min(8);
                let run: u64 = (1 << end) - (1 << first);
                dots[line / 8 * width + column] |= run << (8 * (line % 8));
            }
        });
    }
    dots
}
