//! The coach's short phrases, shared by the terminal and the pages.

use std::cmp::Ordering;

use parlor_rules::Seat;
use parlor_solver::{Column, Outlook};

use super::review::{GuessedMove, MoveVerdict, TurningPoint};
use crate::games::connect4::cells::number;
use crate::games::connect4::move_list::MoveList;
use crate::words::{Text, and_list, or_list, t};

/// "Red" or "Black".
pub fn side(seat: Seat) -> Text {
    match seat {
        Seat::FIRST => t!(connect4_side_red),
        _ => t!(connect4_side_black),
    }
}

/// "red" or "black".
pub fn color(seat: Seat) -> Text {
    match seat {
        Seat::FIRST => t!(connect4_color_red),
        _ => t!(connect4_color_black),
    }
}

/// "3", "3 and 5" or "1, 3 and 5".
pub fn each_of(columns: &[Column]) -> Text {
    and_list(columns.iter().map(Column::to_string))
}

/// "3", "3 or 5" or "1, 3 or 5".
pub fn any_of(columns: &[Column]) -> Text {
    or_list(columns.iter().map(Column::to_string))
}

/// The two message arguments that select the wording for an outlook.
pub fn result_and_moves(outlook: Outlook) -> (&'static str, u32) {
    match outlook {
        Outlook::WinsIn(1) => ("four", 1),
        Outlook::WinsIn(moves) => ("win", moves),
        Outlook::Draw => ("draw", 0),
        Outlook::LosesIn(moves) => ("loss", moves),
    }
}

/// What a move does: "wins in 7", "draws" or "loses in 3".
pub fn outlook(outlook: Outlook) -> Text {
    let (result, moves) = result_and_moves(outlook);
    t!(connect4_outlook, result, moves)
}

/// "1 mistake", "2 mistakes".
pub fn counted(verdict: MoveVerdict, count: usize) -> Text {
    t!(connect4_verdicts, verdict = verdict.id(), count)
}

pub fn turning_point(turn: TurningPoint, line: &MoveList) -> Text {
    let judged = match turn {
        TurningPoint::Lost(judged) | TurningPoint::Drawn(judged) => judged,
        TurningPoint::Never(Ordering::Greater) => return t!(connect4_never_turned),
        TurningPoint::Never(Ordering::Equal) => return t!(connect4_never_turned_draw),
        TurningPoint::Never(Ordering::Less) => return t!(connect4_never_turned_black),
        TurningPoint::Hidden(number) => return t!(connect4_turn_hidden, number),
    };
    let result = match (turn, line.winner()) {
        (TurningPoint::Drawn(_), _) => "drawn",
        (_, Some(_)) => "lost",
        (_, None) => "losing",
    };
    t!(
        connect4_turned,
        result,
        number = judged.number(),
        color = color(judged.seat()),
        column = number(judged.column)
    )
}

/// Describes a move that cannot be judged exactly: first what is proven, then the guess.
pub fn guess(guessed: &GuessedMove) -> Text {
    let column = number(guessed.favorite.column);
    let proven = guessed
        .outlook()
        .map(result_and_moves)
        .map(|(result, moves)| t!(connect4_review_result, result, moves));
    let rest = match guessed.best_outlook().map(result_and_moves) {
        Some((result, moves)) => t!(connect4_review_known_best, result, moves, column),
        None if guessed.favorite.is_sure => t!(connect4_review_sure, column),
        None => t!(
            connect4_review_guess,
            column,
            was_played = guessed.favorite.column == guessed.column
        ),
    };
    Text::paragraph(proven.into_iter().chain([rest]))
}
