//! What helps a child against a grown-up: good first chips, and a star where four can be made.

use parlor_rules::Seat;
use parlor_rules::connect4::View;
use rand::seq::IndexedRandom;

use super::cells;
use super::coach::{BoardMarks, CellMark};

const SIZE: &str = "6x5";
/// The child gets two chips in the middle, and the grown-up two in the corners, too far apart
/// to be part of one four.
const OPENINGS: [&str; 2] = ["3136", "4641"];

pub fn settings() -> Vec<(&'static str, String)> {
    let opening = OPENINGS.choose(&mut rand::rng());
    let opening = opening.map(|opening| ("opening", opening.to_string()));
    [("size", SIZE.into())].into_iter().chain(opening).collect()
}

/// On the child's turn: where they can make four, or else where they must block.
pub fn stars(view: &View) -> BoardMarks {
    let position = cells::position_of(view).filter(|_| view.turn == Some(Seat::FIRST));
    position.map_or_else(BoardMarks::default, |position| {
        let (cells, maker) = match cells::immediate_wins(position) {
            [0, theirs] => (theirs, Seat::SECOND),
            [own, _] => (own, Seat::FIRST),
        };
        BoardMarks::default().with(cells::layout(position), cells, CellMark::Threat(maker))
    })
}

#[cfg(test)]
mod tests {
    use parlor_solver::{Options, Position, Solver};

    use super::*;

    #[test]
    fn the_child_is_winning_after_any_first_move() {
        let solver = Solver::new(Options::default()).unwrap();
        for opening in OPENINGS {
            let start = Position::parse(SIZE.parse().unwrap(), opening).unwrap();
            for column in start.playable_columns() {
                let for_the_grown_up = solver.score(start.play(column).unwrap());
                assert!(for_the_grown_up < 0, "{opening}, then {column:?}");
            }
        }
    }
}
