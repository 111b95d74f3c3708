//! The coach's turns of phrase, shared by the terminal and the pages.

use parlor_rules::Seat;
use parlor_rules::connect4::colour;
use parlor_solver::{Column, Outlook};

use super::{Line, Turn};

/// Who moves when `chips` chips are down.
pub fn mover(chips: usize) -> Seat {
    match chips % 2 {
        0 => Seat::FIRST,
        _ => Seat::SECOND,
    }
}

/// "Red" or "Black".
pub fn side(seat: Seat) -> &'static str {
    match seat {
        Seat::FIRST => "Red",
        _ => "Black",
    }
}

/// "column 3", "columns 3 and 5" or "columns 1, 3 and 5".
pub fn columns(columns: &[Column]) -> String {
    list(columns, "columns", "and")
}

/// "column 3", "column 3 or 5" or "column 1, 3 or 5".
pub fn any_column(columns: &[Column]) -> String {
    list(columns, "column", "or")
}

fn list(columns: &[Column], noun: &str, conjunction: &str) -> String {
    let numbers: Vec<String> = columns.iter().map(Column::to_string).collect();
    match numbers.split_last() {
        None => "no column".into(),
        Some((only, [])) => format!("column {only}"),
        Some((last, rest)) => format!("{noun} {} {conjunction} {last}", rest.join(", ")),
    }
}

/// What a move does: "wins in 7", "draws" or "loses in 3".
pub fn outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::WinsIn(1) => "wins now".into(),
        Outlook::WinsIn(moves) => format!("wins in {moves}"),
        Outlook::Draw => "draws".into(),
        Outlook::LosesIn(moves) => format!("loses in {moves}"),
    }
}

/// How a line ends, as a sentence.
pub fn ending(line: &Line) -> String {
    let moves = line.len();
    match (line.winner(), line.open()) {
        (Some(seat), _) => format!("{} won on move {moves}.", side(seat)),
        (None, None) => "The game was a tie.".into(),
        (None, Some(_)) => format!("The game stopped after move {moves}."),
    }
}

/// Where a game turned, as a sentence.
pub fn turn(turn: Turn, line: &Line) -> String {
    let Some(judged) = turn.at() else {
        return "Red, who can force a win from the first chip, never let it slip.".into();
    };
    let (number, column, colour) = (judged.number(), judged.column, colour(judged.seat()));
    let what = match (turn, line.winner()) {
        (Turn::Drawn(_), _) => "let the last win slip".into(),
        (_, Some(_)) => "lost the game".into(),
        (_, None) => format!("left {colour} in a lost position"),
    };
    format!("Move {number}, {colour} in column {column}, {what}.")
}
