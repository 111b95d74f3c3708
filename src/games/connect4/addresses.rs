//! The URLs of Connect 4's own pages.

use std::fmt::Display;

use parlor_rules::Seat;
use parlor_rules::connect4::color;
use parlor_solver::{Column, Size};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::cells::mover;
use super::move_list::MoveList;
use super::sizes;

pub const ANALYSIS: &str = "/connect4/analysis";
pub const DAILY_PUZZLE: &str = "/connect4/puzzles/daily";
pub const LEARN: &str = "/connect4/learn";
pub const NEXT_PUZZLE: &str = "/connect4/puzzles/next";
pub const PUZZLES: &str = "/connect4/puzzles";
pub const REPLAY: &str = "/connect4/replay";
pub const REVIEW: &str = "/connect4/review";
pub const RUSH: &str = "/connect4/rush";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// The analysis of `line`, with its first `at` moves on the board.
pub fn analysis(line: &MoveList, at: usize) -> String {
    let size = sizes::in_address(line.size());
    if at < line.len() {
        format!("{ANALYSIS}?moves={line}{size}&at={at}")
    } else {
        format!("{ANALYSIS}?moves={line}{size}")
    }
}

/// The review of `moves`, written for the player `you`. It calls each side by its name, if one is
/// given.
pub fn review(
    size: Size,
    moves: impl Display,
    names: [Option<&str>; 2],
    you: Option<Seat>,
) -> String {
    with_fields(
        REVIEW,
        &[game_fields(size, moves), player_fields(names, you)].concat(),
    )
}

pub fn game_fields(size: Size, moves: impl Display) -> Vec<(&'static str, String)> {
    let size = sizes::unusual(size).map(|size| ("size", size));
    [("moves", moves.to_string())]
        .into_iter()
        .chain(size)
        .collect()
}

pub fn player_fields(names: [Option<&str>; 2], you: Option<Seat>) -> Vec<(&'static str, String)> {
    let names = Seat::all()
        .zip(names)
        .filter_map(|(seat, name)| Some((color(seat), name?.into())));
    names
        .chain(you.map(|seat| ("you", color(seat).into())))
        .collect()
}

/// A new game that opens with `line`, in which the player takes the side to move.
pub fn play_from(line: &MoveList) -> String {
    let size = sizes::in_address(line.size());
    format!(
        "/new/connect4?opening={line}{size}&colour={}",
        color(mover(line.len()))
    )
}

/// The puzzle at the end of `start`.
pub fn puzzle(start: impl Display) -> String {
    format!("{PUZZLES}/{start}")
}

/// The next puzzle for the player, limited to `theme` if one is given. It is never `after`, the
/// puzzle that they just left.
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
            let separator = if index == 0 { '?' } else { '&' };
            format!(
                "{address}{separator}{name}={}",
                utf8_percent_encode(value, ESCAPED)
            )
        })
}

pub fn with_fields(path: &str, fields: &[(&str, String)]) -> String {
    with_query(
        path,
        fields
            .iter()
            .map(|(name, value)| (*name, Some(value.as_str()))),
    )
}

pub fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}
