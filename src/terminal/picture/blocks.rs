//! Smooth edges from Unicode's block characters.
//!
//! A cell is thought of as 8 by 8 dots, one bit each, from the top left. It can show two colors,
//! so an edge gets the block character whose dots agree with it best.

use ratatui::buffer::Cell;
use ratatui::style::Color;

pub const ALL_DOTS: u64 = u64::MAX;

const fn lower(eighths: u32) -> u64 {
    ALL_DOTS << (8 * (8 - eighths))
}

const fn left(eighths: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

/// Each block character and its dots. Swapping its colors gives the inverse shape. The first wins a
/// tie.
const BLOCKS: [(&str, u64); 19] = [
    (" ", 0),
    ("▄", lower(4)),
    ("▌", left(4)),
    ("▁", lower(1)),
    ("▇", lower(7)),
    ("▂", lower(2)),
    ("▆", lower(6)),
    ("▃", lower(3)),
    ("▅", lower(5)),
    ("▏", left(1)),
    ("▉", left(7)),
    ("▎", left(2)),
    ("▊", left(6)),
    ("▍", left(3)),
    ("▋", left(5)),
    ("▖", lower(4) & left(4)),
    ("▗", lower(4) & !left(4)),
    ("▘", !lower(4) & left(4)),
    ("▝", !lower(4) & !left(4)),
];

/// The dots of `cell` that have its text color. A letter counts as none.
fn dots_of(cell: &Cell) -> u64 {
    let block = BLOCKS.iter().find(|(symbol, _)| *symbol == cell.symbol());
    block.map_or(0, |&(_, dots)| dots)
}

/// The color of most of the cell.
pub fn background(cell: &Cell) -> Color {
    if dots_of(cell).count_ones() > 32 {
        cell.fg
    } else {
        cell.bg
    }
}

/// Paints some of a cell's dots. If that makes three colors, the one with the fewest dots is
/// dropped.
pub fn paint(cell: &mut Cell, dots: u64, color: Color) {
    if dots == ALL_DOTS {
        return set(cell, " ", color, color);
    }
    let before = dots_of(cell);
    let mut parts = [
        (dots, color),
        (before & !dots, cell.fg),
        (!before & !dots, cell.bg),
    ];
    for (kept, merged) in [(0, 1), (0, 2), (1, 2)] {
        if parts[kept].1 == parts[merged].1 {
            parts[kept].0 |= std::mem::take(&mut parts[merged].0);
        }
    }
    parts.sort_by_key(|(dots, _)| dots.count_zeros());
    let [major, minor, _] = parts;

    let mut best = (0, " ", minor.1, major.1);
    for (symbol, block) in BLOCKS {
        for (text, background) in [(minor, major), (major, minor)] {
            let agreeing = (block & text.0 | !block & background.0).count_ones();
            if agreeing > best.0 {
                best = (agreeing, symbol, text.1, background.1);
            }
        }
    }
    set(cell, best.1, best.2, best.3);
}

fn set(cell: &mut Cell, symbol: &str, text: Color, background: Color) {
    cell.reset();
    cell.bg = background;
    // Blank cells of one color are then all equal, and are not sent again.
    if symbol != " " {
        cell.set_symbol(symbol).fg = text;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_and_its_opposite_are_drawn_exactly() {
        for (_, block) in &BLOCKS[1..] {
            for dots in [*block, !block] {
                let mut cell = Cell::default();
                paint(&mut cell, dots, Color::Red);
                let red = if cell.fg == Color::Red {
                    dots_of(&cell)
                } else {
                    !dots_of(&cell)
                };
                assert_eq!(red, dots);
            }
        }
    }

    #[test]
    fn two_halves_of_one_color_make_a_blank_cell() {
        let mut cell = Cell::default();
        paint(&mut cell, lower(3), Color::Red);
        paint(&mut cell, !lower(3), Color::Red);
        assert_eq!((cell.symbol(), cell.bg), (" ", Color::Red));
    }
}
