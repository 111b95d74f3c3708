//! Where Connect 4's own pages are.

use std::fmt::Display;

use parlor_solver::Column;

use super::move_list::MoveList;

pub const ANALYSIS: &str = "/connect4/analysis";
pub const PUZZLES: &str = "/connect4/puzzles";
pub const REPLAY: &str = "/connect4/replay";
pub const REVIEW: &str = "/connect4/review";

/// The analysis of `line`, with its first `at` moves on the board.
pub fn analysis(line: &MoveList, at: usize) -> String {
    match at < line.len() {
        true => format!("{ANALYSIS}?moves={line}&at={at}"),
        false => format!("{ANALYSIS}?moves={line}"),
    }
}

/// The review of `moves`, open at move `at` or else where the game turned.
pub fn review(moves: impl Display, at: Option<usize>) -> String {
    match at {
        Some(at) => format!("{REVIEW}?moves={moves}&at={at}"),
        None => format!("{REVIEW}?moves={moves}"),
    }
}

/// The puzzle at the end of `start`, after the player's own moves.
pub fn puzzle(start: &MoveList, played: &[Column]) -> String {
    match played {
        [] => format!("{PUZZLES}/{start}"),
        _ => format!("{PUZZLES}/{start}?played={}", digits(played)),
    }
}

pub fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}
