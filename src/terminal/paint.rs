//! Helpers for text drawings, which must fit in 80 columns.
//!
//! Color is never the only sign of anything, and colored text always brings its own background,
//! so a drawing reads on a dark terminal, on a light one and with its styles stripped.

use anstyle::{Ansi256Color, Color, Style};
use unicode_width::UnicodeWidthStr;

use super::wrap;

// From the fixed part of the 256 colors: themes redefine the first sixteen.
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
pub const RED: u8 = 160;
pub const CREAM: u8 = 230;
pub const BRASS: u8 = 222;

/// The most columns that a name takes in a drawing.
pub const NAME_WIDTH: usize = 24;

pub fn ink(text: u8, background: u8) -> Style {
    let color = |index| Some(Color::Ansi256(Ansi256Color(index)));
    Style::new()
        .fg_color(color(text))
        .bg_color(color(background))
}

pub fn paint(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// Shortens a name to fit in a drawing.
pub fn clip(name: &str) -> String {
    wrap::fit(name, name.width().min(NAME_WIDTH))
}

pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    let ended = |line: String| line.trim_end().to_owned() + "\n";
    lines.into_iter().map(ended).collect()
}
