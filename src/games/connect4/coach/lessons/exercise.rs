//! One position of a lesson, played against the best defence.

use parlor_solver::Column;

use crate::games::connect4::coach::explanation::Explanation;
use crate::games::connect4::coach::review::{JudgedMove, MoveVerdict};
use crate::games::connect4::coach::session::SolverSession;
use crate::games::connect4::move_list::MoveList;

/// The player to move is never lost in it, so every wrong move has a reason.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    /// The columns that lead to it.
    pub start: &'static str,
    /// How many right moves finish it. `None` is as many as it takes to make four.
    pub moves: Option<usize>,
}

#[derive(Debug)]
pub struct ExerciseAttempt {
    /// The start, then the right moves and the replies to them.
    pub line: MoveList,
    pub played: Vec<Column>,
    pub state: ExerciseState,
}

#[derive(Debug)]
pub enum ExerciseState {
    /// With the player's last move, which was right.
    Open(Option<JudgedMove>),
    /// The move is not on the board.
    Wrong(Explanation),
    /// Nor is this one, whose column is full.
    NoRoom(Column),
    Done,
}

impl Exercise {
    /// Plays `columns` as far as they are right. Any move is that keeps a win a win, or a draw a draw.
    pub fn attempt(
        self,
        columns: &[Column],
        session: &mut SolverSession<'_>,
    ) -> Option<ExerciseAttempt> {
        let (mut line, mut played, mut state) = (
            self.start.parse::<MoveList>().ok()?,
            Vec::new(),
            ExerciseState::Open(None),
        );
        for &column in columns {
            let (Some(position), ExerciseState::Open(_)) = (line.open(), &state) else {
                break;
            };
            if !position.can_play(column) {
                state = ExerciseState::NoRoom(column);
                break;
            }
            let judged = JudgedMove::new(position, column, session)?;
            if judged.verdict() >= MoveVerdict::Mistake {
                state = ExerciseState::Wrong(Explanation::of(judged, session)?);
                break;
            }
            played.push(column);
            line = line.then(column).ok()?;
            if let Some(position) = line.open().filter(|_| Some(played.len()) != self.moves) {
                line = line
                    .then(session.best_move(position, -judged.score)?)
                    .ok()?;
            }
            state = match line.open().is_none() || Some(played.len()) == self.moves {
                true => ExerciseState::Done,
                false => ExerciseState::Open(Some(judged)),
            };
        }
        Some(ExerciseAttempt {
            line,
            played,
            state,
        })
    }
}
