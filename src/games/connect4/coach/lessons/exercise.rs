//! One position of a lesson, played against the best defense.

use parlor_solver::{Column, Position};

use super::course::{ExerciseGoal, Lesson};
use crate::games::connect4::coach::four::open_fours;
use crate::games::connect4::coach::moment::Moment;
use crate::games::connect4::coach::refutation::Refutation;
use crate::games::connect4::coach::review::{JudgedMove, MoveVerdict};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::SolverSession;

#[derive(Debug)]
pub struct ExerciseAttempt {
    /// The starting moves, then the player's correct moves and the replies to them.
    pub line: MoveList,
    pub played: Vec<Column>,
    pub state: ExerciseState,
}

#[derive(Debug)]
pub enum ExerciseState {
    /// The player is to move. `was_slower` says whether their last move, though correct, delayed
    /// the win.
    Open {
        was_slower: bool,
    },
    /// The move was wrong, and is not on the board.
    Wrong(Refutation),
    /// Another cell is in more possible fours than this column's. The move is not on the board.
    Weak(Column),
    /// This column is full.
    NoRoom(Column),
    Done,
}

impl Lesson {
    /// Plays `columns` in the exercise at `index`, stopping at the first wrong move.
    pub fn attempt(
        &self,
        index: usize,
        columns: &[Column],
        session: &mut SolverSession<'_>,
    ) -> Option<ExerciseAttempt> {
        let exercise = self.exercises.get(index)?;
        let mut attempt = ExerciseAttempt {
            line: exercise.start.parse().ok()?,
            played: Vec::new(),
            state: ExerciseState::Open { was_slower: false },
        };
        for &column in columns {
            let (Some(position), ExerciseState::Open { .. }) =
                (attempt.line.open(), &attempt.state)
            else {
                break;
            };
            attempt.state = self.judge(exercise.goal, position, column, session)?;
            if !matches!(attempt.state, ExerciseState::Open { .. }) {
                break;
            }
            attempt.played.push(column);
            attempt.line = attempt.line.then(column).ok()?;
            let has_more = Some(attempt.played.len()) != exercise.goal.moves();
            match attempt.line.open().filter(|_| has_more) {
                Some(position) => {
                    let score = session.score(position)?;
                    attempt.line = attempt
                        .line
                        .then(session.best_move(position, score)?)
                        .ok()?;
                }
                None => attempt.state = ExerciseState::Done,
            }
        }
        Some(attempt)
    }

    /// Judges one move. The explanation of a wrong move uses only ideas that this lesson or an
    /// earlier one teaches.
    fn judge(
        &self,
        goal: ExerciseGoal,
        position: Position,
        column: Column,
        session: &mut SolverSession<'_>,
    ) -> Option<ExerciseState> {
        if !position.can_play(column) {
            return Some(ExerciseState::NoRoom(column));
        }
        let moment = Moment::of(position, column);
        let mut was_slower = false;
        let is_right = match goal {
            ExerciseGoal::Win => {
                let verdict = JudgedMove::new(position, column, session)?.verdict();
                was_slower = verdict != MoveVerdict::Best;
                moment.is_none() && verdict < MoveVerdict::Mistake
            }
            ExerciseGoal::Defend { against } => {
                moment.is_none_or(|moment| moment.was_missed() || moment.plan.wins_in() > against)
            }
            ExerciseGoal::Build { .. } if moment.is_some() => false,
            ExerciseGoal::Build { .. } => {
                if !is_in_most_fours(position, column)
                    && !session.best_columns(position)?.contains(&column)
                {
                    return Some(ExerciseState::Weak(column));
                }
                true
            }
        };
        if is_right {
            return Some(ExerciseState::Open { was_slower });
        }
        let mut refutation = Refutation::of(position, column, session)?;
        if refutation.plan().is_some_and(|plan| !self.has_taught(plan)) {
            refutation.hide_idea();
        }
        Some(ExerciseState::Wrong(refutation))
    }
}

fn is_in_most_fours(position: Position, column: Column) -> bool {
    let fours = |column| open_fours(position, column);
    position
        .playable_columns()
        .all(|other| fours(other) <= fours(column))
}
