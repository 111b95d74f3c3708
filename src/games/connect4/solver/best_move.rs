//! Finds one best move, which is less work than finding them all.

use std::cmp::Reverse;

use parlor_solver::{Column, Limits, Position};

use super::SOLVER;
use crate::games::connect4::cells::{self, mover};

/// A column that keeps `score`, which must be the position's score. The choice does not depend on
/// what the solver has cached, so a link always shows the same line. `None` on a full board, or
/// once `limits` are reached.
pub fn best_move(position: Position, score: i8, limits: Limits<'_>) -> Option<Column> {
    if let Some(&urgent) = cells::urgent_columns(position).first() {
        return Some(urgent);
    }
    let child = |column| Some((column, position.play(column).ok()?));
    let mut moves: Vec<(Column, Position)> =
        cells::middle_first(position).filter_map(child).collect();
    let rivals_rows = cells::layout(position).own_rows(mover(position.chips() as usize).other());
    moves.sort_by_key(|&(_, after)| {
        let gives = cells::immediate_wins(after)[0];
        // When every move allows a four, prefer the four on the opponent's own row, which shows why
        // the game is lost.
        (
            gives != 0,
            gives & rivals_rows == 0,
            Reverse(after.threats()[1].count_ones()),
        )
    });
    let columns: Vec<Column> = moves.into_iter().map(|(column, _)| column).collect();
    first_best(position, score, &columns, limits)
}

/// The first of `columns` that keeps `score`. `columns` must list every playable column, and none
/// of them may win at once.
pub fn first_best(
    position: Position,
    score: i8,
    columns: &[Column],
    limits: Limits<'_>,
) -> Option<Column> {
    let (&last, others) = columns.split_last()?;
    for &column in others {
        if !SOLVER.reaches(position.play(column).ok()?, 1 - score, limits)? {
            return Some(column);
        }
    }
    Some(last)
}

/// Best play to the end of the game, with each move from `choose`. `score` must be the position's.
pub fn best_line(
    mut position: Position,
    mut score: i8,
    mut choose: impl FnMut(Position, i8) -> Option<Column>,
) -> Option<Vec<Column>> {
    let mut line = Vec::new();
    while !position.is_full() {
        let column = choose(position, score)?;
        line.push(column);
        let Ok(next) = position.play(column) else {
            break;
        };
        (position, score) = (next, -score);
    }
    Some(line)
}
