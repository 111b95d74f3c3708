//! Whether a win can be forced in a few moves. All counts are of the winner's own moves.
//!
//! An exact score can take seconds early in a game, and may be impossible to find on a large board.
//! So these functions only ask whether the score reaches that of a quick win, which keeps the
//! search shallow in any position.

use parlor_solver::{Column, Limits, Position};

use crate::games::connect4::cells;
use crate::games::connect4::solver::SOLVER;

/// The score of the player to move if they win in `moves`. A result below 1 means that the board
/// would fill up first.
pub fn score_of_win(position: Position, moves: u32) -> i8 {
    let empty = cells::layout(position).cells() - position.chips();
    (empty.div_ceil(2) + 1) as i8 - moves as i8
}

pub fn wins_within(position: Position, moves: u32) -> bool {
    let score = score_of_win(position, moves).max(1);
    !position.is_full() && SOLVER.reaches(position, score, Limits::default()) == Some(true)
}

/// The fewest moves, up to `most`, in which the player to move can force a four.
pub fn fastest_win(position: Position, most: u32) -> Option<u32> {
    if !wins_within(position, most) {
        return None;
    }
    (1..=most).find(|&moves| wins_within(position, moves))
}

/// Whether playing `column` forces a four within `moves` moves, this one included.
pub fn column_wins_within(position: Position, column: Column, moves: u32) -> bool {
    let Ok(after) = position.play(column) else {
        return position.wins_now(column);
    };
    let score = score_of_win(position, moves).max(1);
    !after.is_full() && SOLVER.reaches(after, 1 - score, Limits::default()) == Some(false)
}

/// The fewest moves, up to `most`, in which the other side can force a four after `column`.
pub fn column_loses_in(position: Position, column: Column, most: u32) -> Option<u32> {
    fastest_win(position.play(column).ok()?, most)
}
