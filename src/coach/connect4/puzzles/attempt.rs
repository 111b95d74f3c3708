//! A puzzle played out against the best defence.

use parlor_solver::{Column, Outlook, Position};

use super::Puzzle;
use crate::coach::connect4::{Line, Study};
use crate::opponents::connect4::cells::{self, MIDDLE_FIRST};

/// Where a puzzle stands after the player's moves and the replies to them.
#[derive(Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The puzzle's start, then the right moves and their replies.
    pub line: Line,
    /// The player's right moves.
    pub played: Vec<Column>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The player is to move, and wins in this many.
    Open(u32),
    /// This column is full, or does not win in that many; it is not on the board.
    Wrong(Column, u32),
    Solved,
}

impl Puzzle {
    /// The puzzle at the end of `start`, if the study finds a win for the player to move.
    pub fn at(start: Line, study: &mut Study<'_>) -> Option<Self> {
        let position = start.open()?;
        match position.outlook(study.score(position)?) {
            Outlook::WinsIn(wins_in) => Some(Self { start, wins_in }),
            _ => None,
        }
    }

    /// Plays `columns` as far as they are right. Any move that wins as fast as the fastest is.
    pub fn attempt(&self, columns: &[Column], study: &mut Study<'_>) -> Option<Attempt> {
        let mut attempt = Attempt {
            line: self.start.clone(),
            played: Vec::new(),
            standing: Standing::Open(self.wins_in),
        };
        for &column in columns {
            let (Some(position), Standing::Open(left)) = (attempt.line.open(), attempt.standing)
            else {
                break;
            };
            if !study.best_columns(position)?.contains(&column) {
                attempt.standing = Standing::Wrong(column, left);
                break;
            }
            attempt.played.push(column);
            attempt.line = attempt.line.then(column).ok()?;
            attempt.standing = match attempt.line.open() {
                Some(position) => {
                    attempt.line = attempt.line.then(defence(position, study)?).ok()?;
                    Standing::Open(left - 1)
                }
                None => Standing::Solved,
            };
        }
        Some(attempt)
    }
}

/// The longest defence, and always the same one, so that a link repeats an attempt.
fn defence(position: Position, study: &mut Study<'_>) -> Option<Column> {
    let sensible = match cells::fours_on_offer(position)[1] {
        0 => study.best_columns(position)?,
        danger => cells::columns_of(danger).collect(),
    };
    MIDDLE_FIRST
        .into_iter()
        .find(|column| sensible.contains(column))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::coach::connect4::puzzles::COLLECTION;

    #[test]
    fn the_defence_lasts_exactly_as_long_as_promised() {
        let never = AtomicBool::new(false);
        let study = &mut Study::thorough(&never);
        for (_, puzzle) in COLLECTION.iter().step_by(7) {
            let mut columns = Vec::new();
            for left in (1..=puzzle.wins_in).rev() {
                let attempt = puzzle.attempt(&columns, study).unwrap();
                assert_eq!(attempt.standing, Standing::Open(left));
                let position = attempt.line.open().unwrap();
                let score = study.score(position).unwrap();
                assert_eq!(position.outlook(score), Outlook::WinsIn(left));
                columns.extend(study.best_columns(position).unwrap().last());
            }
            let attempt = puzzle.attempt(&columns, study).unwrap();
            assert_eq!(attempt.standing, Standing::Solved);
        }
    }

    #[test]
    fn a_wrong_move_leaves_the_board_as_it_was() {
        let never = AtomicBool::new(false);
        let study = &mut Study::thorough(&never);
        let puzzle = Puzzle::at("4455".parse().unwrap(), study).unwrap();
        let [first, _, third, ..] = Column::ALL;
        let attempt = puzzle.attempt(&[first, third], study).unwrap();
        assert_eq!(attempt.standing, Standing::Wrong(first, 2));
        assert_eq!(attempt.line, puzzle.start);
    }
}
