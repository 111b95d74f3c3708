//! The coach's marks, drawn on the board and said in its cells' labels.

use maud::{Markup, html};
use parlor_rules::Cell;
use parlor_rules::connect4::colour;

use super::coach::{BoardMarks, CellMark, phrases};
use crate::words::{Text, comma_list, t};

/// Five points around the origin, sized for a hole.
const STAR: &str =
    "M0-33 8.8-12.1 31.4-10.2 14.3 4.6 19.4 26.7 0 15-19.4 26.7-14.3 4.6-31.4-10.2-8.8-12.1Z";

/// A mark on the hole whose centre is at `(x, y)`.
pub fn drawn(mark: CellMark, (x, y): (u32, u32)) -> Markup {
    html! {
        @match mark {
            CellMark::Advised => circle.c4-advice cx=(x) cy=(y) r="32" {},
            CellMark::Support => circle.c4-support cx=(x) cy=(y) r="43" {},
            CellMark::Threat(seat) => path.c4-star.(colour(seat)) transform={ "translate(" (x) " " (y) ")" } d=(STAR) {},
            CellMark::Step(number, seat) => g.c4-step.(colour(seat)) {
                circle cx=(x) cy=(y) r="23" {}
                text x=(x) y=(y) dy="0.35em" { (number) }
            },
        }
    }
}

/// What `cell` `holds`, and then its marks.
pub fn described(marks: &BoardMarks, cell: Cell, holds: Text) -> Text {
    let said = marks
        .iter()
        .filter(|&(marked, _)| marked == cell)
        .map(|(_, mark)| match mark {
            CellMark::Advised => t!(connect4_mark_advised),
            CellMark::Threat(seat) => t!(connect4_mark_threat, colour = phrases::colour(seat)),
            CellMark::Support => t!(connect4_mark_support),
            CellMark::Step(number, _) => t!(connect4_mark_step, number),
        });
    match comma_list(said) {
        marks if marks.is_empty() => holds,
        marks => t!(connect4_marked_cell, cell = holds, marks),
    }
}
