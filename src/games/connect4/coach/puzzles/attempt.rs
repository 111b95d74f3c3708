//! A puzzle played out against the best defense.

use parlor_solver::{Column, Outlook, Position};

use super::collection::{Puzzle, PuzzleGoal};
use crate::games::connect4::cells;
use crate::games::connect4::coach::moment::Moment;
use crate::games::connect4::coach::phrases::side;
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::SolverSession;
use crate::words::{Text, t};

/// Where a puzzle stands after the player's moves and the replies to them.
#[derive(Debug, PartialEq, Eq)]
pub struct PuzzleAttempt {
    /// The puzzle's start, then the right moves and their replies.
    pub line: MoveList,
    /// The player's right moves.
    pub played: Vec<Column>,
    pub state: AttemptState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    /// The player is to move, and has this many moves to find.
    Open(u32),
    /// The player chose a column that is full or does not reach the goal in this many moves. The
    /// move is not on the board.
    Wrong(Column, u32),
    Solved,
}

impl PuzzleAttempt {
    /// The defense's answer to a right move, if the puzzle goes on after one.
    pub fn reply(&self) -> Option<Text> {
        let (AttemptState::Open(left), Some(_)) = (self.state, self.played.last()) else {
            return None;
        };
        let &(_, column) = self.line.moves().last()?;
        let rival = side(cells::mover(self.line.len()).other());
        Some(t!(
            connect4_puzzle_reply,
            rival,
            left,
            column = cells::number(column)
        ))
    }
}

impl Puzzle {
    /// The puzzle at the end of `start`: a [near](Self::near) one, or else any win.
    pub fn at(start: MoveList, session: &mut SolverSession<'_>) -> Option<Self> {
        if let Some(puzzle) = Self::near(start.clone()) {
            return Some(puzzle);
        }
        let position = start.open()?;
        match position.outlook(session.score(position)?) {
            Outlook::WinsIn(moves) => Some(Self {
                start,
                goal: PuzzleGoal::WinIn(moves),
            }),
            _ => None,
        }
    }

    /// Plays `columns`, stopping at the first wrong move. Any move with the best score is correct.
    /// In a defense puzzle, so is any move that a review would accept as a better move.
    pub fn attempt(
        &self,
        columns: &[Column],
        session: &mut SolverSession<'_>,
    ) -> Option<PuzzleAttempt> {
        let mut attempt = PuzzleAttempt {
            line: self.start.clone(),
            played: Vec::new(),
            state: AttemptState::Open(self.goal.moves()),
        };
        for &column in columns {
            let (Some(position), AttemptState::Open(left)) = (attempt.line.open(), attempt.state)
            else {
                break;
            };
            let is_right = match self.goal {
                PuzzleGoal::Defend => Moment::danger(position)?.is_better(column),
                _ => session.best_columns(position)?.contains(&column),
            };
            if !is_right {
                attempt.state = AttemptState::Wrong(column, left);
                break;
            }
            attempt.played.push(column);
            attempt.line = attempt.line.then(column).ok()?;
            attempt.state = match attempt.line.open().filter(|_| left > 1) {
                Some(position) => {
                    attempt.line = attempt.line.then(defense(position, session)?).ok()?;
                    AttemptState::Open(left - 1)
                }
                None => AttemptState::Solved,
            };
        }
        Some(attempt)
    }
}

/// The reply that resists longest. It is always the same one, so that a link reproduces an attempt.
fn defense(position: Position, session: &mut SolverSession<'_>) -> Option<Column> {
    let sensible = match cells::immediate_wins(position)[1] {
        0 => session.best_columns(position)?,
        danger => cells::layout(position).columns_of(danger).collect(),
    };
    cells::layout(position)
        .middle_first()
        .find(|column| sensible.contains(column))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::games::connect4::coach::puzzles::collection::{COLLECTION, ListedPuzzle};

    #[test]
    fn the_defense_lasts_exactly_as_long_as_promised() {
        let never = AtomicBool::new(false);
        let session = &mut SolverSession::thorough(&never);
        for ListedPuzzle { puzzle, .. } in COLLECTION.iter().step_by(17) {
            let mut columns = Vec::new();
            for left in (1..=puzzle.goal.moves()).rev() {
                let attempt = puzzle.attempt(&columns, session).unwrap();
                assert_eq!(attempt.state, AttemptState::Open(left));
                let position = attempt.line.open().unwrap();
                let score = session.score(position).unwrap();
                let promised = match puzzle.goal {
                    PuzzleGoal::WinIn(_) => Outlook::WinsIn(left),
                    _ => Outlook::Draw,
                };
                assert_eq!(position.outlook(score), promised);
                columns.extend(session.best_columns(position).unwrap().last());
            }
            let attempt = puzzle.attempt(&columns, session).unwrap();
            assert_eq!(attempt.state, AttemptState::Solved);
        }
    }

    #[test]
    fn a_wrong_move_leaves_the_board_as_it_was() {
        let never = AtomicBool::new(false);
        let session = &mut SolverSession::thorough(&never);
        let puzzle = Puzzle::at("4455".parse().unwrap(), session).unwrap();
        let [first, _, third, ..] = Column::ALL;
        let attempt = puzzle.attempt(&[first, third], session).unwrap();
        assert_eq!(attempt.state, AttemptState::Wrong(first, 2));
        assert_eq!(attempt.line, puzzle.start);
    }
}
