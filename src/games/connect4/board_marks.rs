//! Draws the coach's marks on the board, and describes them in the cells' labels.

use maud::{Markup, html};
use parlor_rules::Cell;
use parlor_rules::connect4::color;

use super::coach::{BoardMarks, CellMark, phrases};
use crate::words::{Text, comma_list, t};

/// A five-pointed star around the origin, sized to fit a hole.
const STAR: &str =
    "M0-33 8.8-12.1 31.4-10.2 14.3 4.6 19.4 26.7 0 15-19.4 26.7-14.3 4.6-31.4-10.2-8.8-12.1Z";

const CROSS: &str = "M-15-15 15 15M15-15-15 15";
const CHECK: &str = "M-19 1-6 15 19-14";

/// `center_of` gives the middle of a hole in the drawing.
pub fn all_drawn(marks: &BoardMarks, center_of: fn(Cell) -> (u32, u32)) -> Markup {
    let is_refutation = marks
        .iter()
        .any(|(_, mark)| matches!(mark, CellMark::Reply(..)));
    let played = marks
        .iter()
        .find(|(_, mark)| matches!(mark, CellMark::Played(_)));
    // Each wrong answer gets its own group ID, so that its chips play their falling animation
    // again.
    let id = played
        .filter(|_| is_refutation)
        .map(|(cell, _)| format!("refutation-{}", cell.column));
    html! { g.c4-refutation[is_refutation] id=[id] { @for (cell, mark) in marks.iter() { (drawn(mark, cell, center_of)) } } }
}

/// One mark by itself, for the legend.
pub fn sample(mark: CellMark) -> Markup {
    let cell = Cell { row: 1, column: 1 };
    html! { svg.c4-sample viewBox="0 0 100 100" aria-hidden="true" { (drawn(mark, cell, |_| (50, 50))) } }
}

fn drawn(mark: CellMark, cell: Cell, center_of: fn(Cell) -> (u32, u32)) -> Markup {
    let (x, y) = center_of(cell);
    let tried_chip = |class: &str, seat, sign: &str| {
        html! {
            g.c4-tried.(class).(color(seat)) transform={ "translate(" (x) " " (y) ")" } { circle r="36" {} path d=(sign) {} }
        }
    };
    html! {
        @match mark {
            CellMark::Played(seat) => (tried_chip("played", seat, CROSS)),
            CellMark::Better(seat) => (tried_chip("better", seat, CHECK)),
            CellMark::Line(to, _) => line.c4-four x1=(x) y1=(y) x2=(center_of(to).0) y2=(center_of(to).1) {},
            CellMark::Reply(number, seat) => g.c4-step.c4-chip.(color(seat)).{ "row-" (cell.row) }.{ "reply-" (number) } {
                circle cx=(x) cy=(y) r="36" {}
                text x=(x) y=(y) dy="0.35em" { (number) }
            },
            CellMark::StepBadge(number, seat) => g.c4-step.(color(seat)) transform={ "translate(" (x + 36) " " (y - 36) ") scale(0.75)" } {
                circle r="29" {}
                text dy="0.35em" { (number) }
            },
            CellMark::Fours(count) => text.c4-count x=(x) y=(y) dy="0.35em" { (count) },
            CellMark::Advised => circle.c4-advice cx=(x) cy=(y) r="32" {},
            CellMark::Support => circle.c4-support cx=(x) cy=(y) r="43" {},
            CellMark::Threat(seat) => path.c4-star.(color(seat)) transform={ "translate(" (x) " " (y) ")" } d=(STAR) {},
            CellMark::Step(number, seat) => g.c4-step.(color(seat)) {
                circle cx=(x) cy=(y) r="29" {}
                text x=(x) y=(y) dy="0.35em" { (number) }
            },
        }
    }
}

/// A cell's label: `holds`, which says what is in the cell, followed by its marks.
pub fn described(marks: &BoardMarks, cell: Cell, holds: Text) -> Text {
    let said = marks
        .iter()
        .filter(|&(marked, _)| marked == cell)
        .map(|(_, mark)| match mark {
            CellMark::Advised => t!(connect4_mark_advised),
            CellMark::Threat(seat) => t!(connect4_mark_threat, color = phrases::color(seat)),
            CellMark::Support => t!(connect4_mark_support),
            CellMark::Fours(count) => t!(connect4_mark_fours, count),
            CellMark::Step(number, _)
            | CellMark::StepBadge(number, _)
            | CellMark::Reply(number, _) => {
                t!(connect4_mark_step, number)
            }
            CellMark::Played(_) => t!(connect4_mark_played),
            CellMark::Better(_) => t!(connect4_mark_better),
            CellMark::Line(to, seat) => t!(
                connect4_mark_line,
                color = phrases::color(seat),
                row = to.row,
                column = to.column
            ),
        });
    match comma_list(said) {
        marks if marks.is_empty() => holds,
        marks => t!(connect4_marked_cell, cell = holds, marks),
    }
}
