//! A puzzle after the player's moves, with all that the coach has to say about them.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlor_solver::Column;

use super::attempt::{AttemptState, PuzzleAttempt};
use super::collection::{Puzzle, PuzzleGoal};
use super::progress::{PuzzleEvent, PuzzleMark, PuzzleProgress};
use crate::games::connect4::coach::teaching::danger;
use crate::games::connect4::coach::{BoardMarks, HintStep, Refutation, SteppedHint};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::SolverSession;
use crate::words::{Text, t};

/// The time allowed for finding out what a wrong move would have led to.
const WRONG_MOVE_TIME: Duration = Duration::from_millis(300);

pub struct PuzzlePlay {
    pub puzzle: Puzzle,
    pub attempt: PuzzleAttempt,
    pub refutation: Option<Refutation>,
    pub hint: Option<(SteppedHint, HintStep)>,
}

impl PuzzlePlay {
    /// The puzzle at the end of `start`, after the player's `columns` and a hint as far as `step`.
    /// `None` if there is no puzzle there, or once `cancel` is set.
    pub fn of(
        start: MoveList,
        columns: &[Column],
        step: Option<HintStep>,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let session = &mut SolverSession::thorough(cancel);
        let puzzle = Puzzle::at(start, session)?;
        let attempt = puzzle.attempt(columns, session)?;
        let refutation = match (attempt.state, attempt.line.open()) {
            (AttemptState::Wrong(column, _), Some(position)) => Refutation::of(
                position,
                column,
                &mut SolverSession::brief(WRONG_MOVE_TIME, cancel),
            ),
            _ => None,
        };
        let find = match puzzle.goal {
            PuzzleGoal::WinIn(_) => SteppedHint::find,
            _ => SteppedHint::for_defense,
        };
        let step = step.filter(|_| attempt.state != AttemptState::Solved);
        let hint = step.and_then(|step| Some((find(attempt.line.open()?, cancel)?, step)));
        Some(Self {
            puzzle,
            attempt,
            refutation,
            hint,
        })
    }

    /// What this counts as in the player's progress.
    pub fn event(&self) -> Option<PuzzleEvent> {
        match self.attempt.state {
            AttemptState::Solved => Some(PuzzleEvent::Solved),
            AttemptState::Wrong(..) => Some(PuzzleEvent::Failed),
            AttemptState::Open(_) => self.hint.as_ref().map(|_| PuzzleEvent::Failed),
        }
    }

    pub fn marks(&self) -> BoardMarks {
        let hinted = self.hint.as_ref().map(|(hint, step)| hint.marks(*step));
        hinted
            .or_else(|| self.refutation.as_ref().map(Refutation::marks))
            .unwrap_or_default()
    }

    /// The instruction shown before the first move.
    pub fn instruction(&self) -> Text {
        match self.puzzle.goal {
            PuzzleGoal::WinIn(_) => t!(connect4_puzzle_how),
            PuzzleGoal::HoldTheDraw => t!(connect4_puzzle_how_draw),
            PuzzleGoal::Defend => t!(connect4_puzzle_how_defend),
        }
    }

    /// What follows "Solved!".
    pub fn praise(&self, progress: &PuzzleProgress) -> Text {
        match (
            progress.mark(&self.puzzle.start.to_string()),
            self.puzzle.goal,
        ) {
            (_, PuzzleGoal::Defend) => self
                .puzzle
                .start
                .open()
                .and_then(danger)
                .unwrap_or_default(),
            (Some(PuzzleMark::Flawless), _) => t!(connect4_puzzle_first_try),
            (_, PuzzleGoal::WinIn(_)) => t!(connect4_puzzle_makes_four),
            (_, PuzzleGoal::HoldTheDraw) => t!(connect4_puzzle_holds),
        }
    }
}
