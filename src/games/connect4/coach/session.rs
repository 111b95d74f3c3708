//! A session with the solver, which may be cut short and taken up again.
//!
//! What is proved is noted for the whole process, so a page can show what is known so far and ask
//! again for the rest.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parking_lot::Mutex;
use parlor_solver::{Column, Limits, MoveError, Position, Precision};

use super::best_move::best_move;
use crate::games::connect4::solver::{SOLVER, within};
use crate::platform::Instant;

/// Some hundreds of games' worth. A full notebook is started afresh.
const MOST_NOTES: usize = 20_000;

type Notebook<T> = LazyLock<Mutex<HashMap<Position, T>>>;

static SCORES: Notebook<i8> = LazyLock::new(Mutex::default);
static BEST_COLUMNS: Notebook<Vec<Column>> = LazyLock::new(Mutex::default);
static BEST_MOVES: Notebook<Column> = LazyLock::new(Mutex::default);

/// Each answer is `None` if it was not found in time.
pub struct SolverSession<'a> {
    cancel: &'a AtomicBool,
    deadline: Option<Instant>,
    /// Whether the next new answer is sought however long it takes.
    owes_an_answer: bool,
}

impl<'a> SolverSession<'a> {
    /// Answers everything, until `cancel` is set.
    pub fn thorough(cancel: &'a AtomicBool) -> Self {
        Self {
            cancel,
            deadline: None,
            owes_an_answer: false,
        }
    }

    /// Answers what it can in `time`.
    pub fn brief(time: Duration, cancel: &'a AtomicBool) -> Self {
        Self {
            deadline: Some(Instant::now() + time),
            ..Self::thorough(cancel)
        }
    }

    /// Finds at least one new answer, so that enough such sessions find them all.
    pub fn insisting(self) -> Self {
        Self {
            owes_an_answer: true,
            ..self
        }
    }

    /// The score for the player to move.
    pub fn score(&mut self, position: Position) -> Option<i8> {
        self.look_up(&SCORES, position, |limits| {
            SOLVER.bounds(position, Precision::Exact, limits).exact()
        })
    }

    /// The score of playing `column`, for whoever plays it; `None` also if it is full.
    pub fn column_score(&mut self, position: Position, column: Column) -> Option<i8> {
        match position.play(column) {
            Ok(next) => self.score(next).map(|score| -score),
            Err(MoveError::Wins) => Some(SOLVER.score(position)),
            Err(MoveError::Full) => None,
        }
    }

    /// The columns with the highest score, from the left.
    pub fn best_columns(&mut self, position: Position) -> Option<Vec<Column>> {
        self.look_up(&BEST_COLUMNS, position, |limits| {
            SOLVER.best_columns_within(position, limits)
        })
    }

    /// One of them, always the same. `score` must be the position's.
    pub fn best_move(&mut self, position: Position, score: i8) -> Option<Column> {
        self.look_up(&BEST_MOVES, position, |limits| {
            best_move(position, score, limits)
        })
    }

    /// Best play to the end of the game. `score` must be the position's.
    pub fn best_line(&mut self, mut position: Position, mut score: i8) -> Option<Vec<Column>> {
        let mut line = Vec::new();
        while !position.is_full() {
            let column = self.best_move(position, score)?;
            line.push(column);
            let Ok(next) = position.play(column) else {
                break;
            };
            (position, score) = (next, -score);
        }
        Some(line)
    }

    fn look_up<T: Clone>(
        &mut self,
        notebook: &Notebook<T>,
        position: Position,
        search: impl FnOnce(Limits<'_>) -> Option<T>,
    ) -> Option<T> {
        if let Some(noted) = notebook.lock().get(&position) {
            return Some(noted.clone());
        }
        let deadline = self.deadline.filter(|_| !self.owes_an_answer);
        let answer = within(self.cancel, deadline, search)?;
        self.owes_an_answer = false;
        let mut notes = notebook.lock();
        if notes.len() >= MOST_NOTES {
            notes.clear();
        }
        notes.insert(position, answer.clone());
        Some(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancelled_search_notes_nothing() {
        let position: Position = "11771177226622663".parse().unwrap();
        let (stop, go_on) = (AtomicBool::new(true), AtomicBool::new(false));
        assert_eq!(
            SolverSession::thorough(&stop).insisting().score(position),
            None
        );
        let score = SolverSession::thorough(&go_on).score(position);
        assert_eq!(score, Some(SOLVER.score(position)));
    }
}
