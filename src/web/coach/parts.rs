//! Markup that the coach's pages share.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_rules::connect4::colour;
use parlor_solver::Outlook;

use super::{Step, analysis, board, puzzle_list};
use crate::coach::connect4::{Line, words};
use crate::web::layout::Page;
use crate::web::widgets::{icon, sprite, title_bar};

/// A coach's page, with the way to the others.
pub fn page(title: &str, content: Markup) -> Page {
    let tools = html! {
        a.button.quiet.tool href=(analysis::PATH) { (icon("search")) span { "Analysis" } }
        a.button.quiet.tool href=(puzzle_list::PATH) { (icon("puzzle")) span { "Puzzles" } }
    };
    Page::new(
        title,
        html! { (title_bar(title, Some(("/", "Games")), tools)) (content) },
    )
    .script("games/connect4/assets/coach.js")
}

pub fn chip(seat: Seat) -> Markup {
    sprite(
        "side-chip",
        "html/art/pieces",
        &format!("chip-{}", colour(seat)),
    )
}

/// Says that answers are missing. The script follows its link in the background.
pub fn still_working(address: &str, what: &str) -> Markup {
    html! { p.working { a #more href={ (address) "&more=true" } { (what) } } }
}

/// The form that steps through `line` at `path`, and that the board's buttons send.
pub fn stepper(path: &str, line: &Line, at: usize, range: RangeInclusive<usize>) -> Markup {
    let steps = [
        (Step::First, "first", "To the start", "["),
        (Step::Previous, "previous", "Previous move", "ArrowLeft"),
        (Step::Next, "next", "Next move", "ArrowRight"),
        (Step::Last, "last", "To the end", "]"),
    ];
    html! {
        form.move-steps id=(board::FORM) action=(path) data-patch data-move {
            input type="hidden" name="moves" value=(line);
            input type="hidden" name="at" value=(at);
            @for (step, id, label, key) in steps {
                button.button name="step" value=(id) data-key=(key) aria-label=(label) title=(label)
                    aria-disabled=(step.taken(at, &range) == at) { (icon(id)) }
            }
        }
    }
}

/// Who wins from here, for a position in which `mover` has that outlook.
pub fn prospect(mover: Seat, outlook: Outlook) -> String {
    match outlook {
        Outlook::WinsIn(1) => format!("{} can win now.", words::side(mover)),
        Outlook::WinsIn(moves) => format!("{} wins in {moves}.", words::side(mover)),
        Outlook::Draw => "It is a draw with best play.".into(),
        Outlook::LosesIn(moves) => format!("{} wins in {moves}.", words::side(mover.other())),
    }
}

/// The chip played last, for those who cannot see it fall.
pub fn last_move(line: &Line) -> String {
    match line.moves().last() {
        Some((_, column)) => {
            let side = words::side(words::mover(line.len()).other());
            format!("Move {}: {side}, column {column}.", line.len())
        }
        None => "The board is empty.".into(),
    }
}
