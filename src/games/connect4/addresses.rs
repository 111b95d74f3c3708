//! Where Connect 4's own pages are.

use std::fmt::Display;

use parlor_solver::{Column, Size};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::move_list::MoveList;
use super::sizes;

pub const ANALYSIS: &str = "/connect4/analysis";
pub const DAILY_PUZZLE: &str = "/connect4/puzzles/daily";
pub const LEARN: &str = "/connect4/learn";
pub const NEXT_PUZZLE: &str = "/connect4/puzzles/next";
pub const PUZZLES: &str = "/connect4/puzzles";
pub const REPLAY: &str = "/connect4/replay";
pub const REVIEW: &str = "/connect4/review";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// The analysis of `line`, with its first `at` moves on the board.
pub fn analysis(line: &MoveList, at: usize) -> String {
    let size = sizes::in_address(line.size());
    match at < line.len() {
        true => format!("{ANALYSIS}?moves={line}{size}&at={at}"),
        false => format!("{ANALYSIS}?moves={line}{size}"),
    }
}

/// The review of `moves` which calls the sides by any names given.
pub fn review(size: Size, moves: impl Display, [red, black]: [Option<&str>; 2]) -> String {
    with_query(
        REVIEW,
        [
            ("moves", Some(moves.to_string().as_str())),
            ("size", sizes::unusual(size).as_deref()),
            ("red", red),
            ("black", black),
        ],
    )
}

/// The puzzle at the end of `start`.
pub fn puzzle(start: impl Display) -> String {
    format!("{PUZZLES}/{start}")
}

/// The puzzle that suits the player next, on any theme or on one, other than the one just left.
pub fn next_puzzle(theme: Option<&str>, after: Option<&str>) -> String {
    with_query(NEXT_PUZZLE, [("theme", theme), ("after", after)])
}

pub fn lesson(id: &str) -> String {
    format!("/connect4/lessons/{id}")
}

pub fn exercise(lesson_id: &str, index: usize) -> String {
    format!("{}/{}", lesson(lesson_id), index + 1)
}

/// `path` with those of the `fields` that have a value.
pub fn with_query<'a>(
    path: &str,
    fields: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
) -> String {
    let given = fields
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)));
    given
        .enumerate()
        .fold(path.into(), |address, (index, (name, value))| {
            let joint = if index == 0 { '?' } else { '&' };
            format!(
                "{address}{joint}{name}={}",
                utf8_percent_encode(value, ESCAPED)
            )
        })
}

pub fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}
