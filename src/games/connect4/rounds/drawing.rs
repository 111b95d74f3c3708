//! What the screens of Connect 4's rounds have in common.

use maud::{Markup, html};
use parlor_rules::{Action, Cell, Seat, connect4};

use crate::games::connect4::board::{BoardButtons, faded_board};
use crate::games::connect4::coach::BoardMarks;
use crate::html::night::{SEATS, fitted, name_tag, you_mark};
use crate::html::widgets::piece;
use crate::night::{GuestView, Question, Reply, Subject};
use crate::words::{Text, t};

const MOST_LEADERS: usize = 8;

pub fn chip(seat: Seat) -> Markup {
    piece("side-chip", &format!("chip-{}", connect4::color(seat)))
}

/// Lists the top guests with their scores. `scores` must already be sorted.
pub fn leader_list<'a>(scores: impl Iterator<Item = (&'a GuestView, Markup)>) -> Markup {
    html! { ol.side-list { @for (guest, figure) in scores.take(MOST_LEADERS) {
        li { (name_tag(guest)) " " b { (figure) } }
    } } }
}

/// The same list, as a side panel on the big screen.
pub fn leaders<'a>(scores: impl Iterator<Item = (&'a GuestView, Markup)>) -> Markup {
    html! { div.aside #leaders { h2 { (t!(night_round_scores)) } (fitted("", leader_list(scores))) } }
}

/// On a guest's turn, a column is chosen on the board itself.
pub fn board_to_press(
    view: &connect4::View,
    marks: &BoardMarks,
    faded: &[Cell],
    question: Option<&Question>,
) -> Markup {
    let chooses = question.is_some_and(Question::is_turn);
    let buttons = chooses.then_some(BoardButtons {
        form: "move",
        name: "action",
        cell: &|cell| Action::Drop(cell.column).to_string(),
        column: &|column| Action::Drop(column).to_string(),
        is_turn: true,
    });
    fitted(
        "",
        html! { div data-quiet { (faded_board(view, marks, faded, buttons)) } },
    )
}

/// Each of the `sides` is a tag and a name.
pub fn phone_board(
    view: &connect4::View,
    sides: [(Markup, Text); 2],
    you: Option<Seat>,
    faded: &[Cell],
    question: Option<&Question>,
) -> Markup {
    let last_chip = view.last.and_then(|cell| {
        let seat = view.board.chip(cell)?;
        Some(t!(
            connect4_dropped,
            name = sides[seat.index()].1,
            color = connect4::color(seat),
            column = cell.column,
            row = cell.row
        ))
    });
    html! {
        div.phone-sides { @for (seat, (side, _)) in SEATS.into_iter().zip(sides) {
            p.bout-side.has-turn[view.turn == Some(seat)] { (side) (you_mark(seat, you)) (chip(seat)) }
        } }
        (board_to_press(view, &BoardMarks::default(), faded, question))
        p.unseen role="status" { (last_chip.unwrap_or_default()) }
    }
}

/// A button for each column, when the question is where the next chip goes.
pub fn column_keys(view: &connect4::View, question: Option<&Question>) -> Markup {
    let Some(question) = question.filter(|it| matches!(it.subject(), Some(Subject::NextMove(..))))
    else {
        return Markup::default();
    };
    html! {
        div.keys.column-keys { @for column in 1..=view.board.size().columns() {
            @let reply = Reply::Move(Action::Drop(column));
            button.key name="action" value=(reply) disabled[!question.choices.contains(&reply)] data-key=(column)
                aria-label=(t!(night_column, column)) data-focus[column == 4] { (column) }
        } }
    }
}
