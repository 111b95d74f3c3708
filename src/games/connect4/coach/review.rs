//! Each move of a game set against the best that there was.

use parlor_rules::Seat;
use parlor_solver::{Column, Outlook, Position};

use super::session::SolverSession;
use crate::games::connect4::cells::mover;
use crate::games::connect4::move_list::MoveList;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveVerdict {
    /// No column scores higher.
    Best,
    /// The same result, but a slower win or a quicker loss.
    Inaccuracy,
    /// A win became a draw, or a draw a loss.
    Mistake,
    /// A win became a loss.
    Blunder,
}

impl MoveVerdict {
    pub const ALL: [Self; 4] = [Self::Best, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn id(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// One move. Its scores are for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgedMove {
    /// Where the move was made.
    pub position: Position,
    pub column: Column,
    pub score: i8,
    pub best_score: i8,
}

impl JudgedMove {
    pub fn new(
        position: Position,
        column: Column,
        session: &mut SolverSession<'_>,
    ) -> Option<Self> {
        Some(Self {
            position,
            column,
            score: session.column_score(position, column)?,
            best_score: session.score(position)?,
        })
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.position.chips() as usize + 1
    }

    pub fn seat(&self) -> Seat {
        mover(self.number() - 1)
    }

    pub fn verdict(&self) -> MoveVerdict {
        match self.best_score.signum() - self.score.signum() {
            0 if self.score == self.best_score => MoveVerdict::Best,
            0 => MoveVerdict::Inaccuracy,
            1 => MoveVerdict::Mistake,
            _ => MoveVerdict::Blunder,
        }
    }

    pub fn outlook(&self) -> Outlook {
        self.position.outlook(self.score)
    }

    pub fn best_outlook(&self) -> Outlook {
        self.position.outlook(self.best_score)
    }

    /// The score after the move, from red's side.
    pub fn score_for_red(&self) -> i8 {
        match self.seat() {
            Seat::FIRST => self.score,
            _ => -self.score,
        }
    }
}

/// The move on which a game turned for the last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningPoint {
    /// From here on its player was lost.
    Lost(JudgedMove),
    /// It gave up a win, and from here on the game was drawn.
    Drawn(JudgedMove),
    /// Red was winning from the first chip to the last.
    Never,
}

impl TurningPoint {
    pub fn at(self) -> Option<JudgedMove> {
        match self {
            Self::Lost(judged) | Self::Drawn(judged) => Some(judged),
            Self::Never => None,
        }
    }
}

pub struct GameReview {
    pub line: MoveList,
    /// One for each move of the line; `None` until it is worked out.
    pub moves: Vec<Option<JudgedMove>>,
}

impl GameReview {
    /// Judges the moves from last to first, because each search then builds on the one before.
    /// `tick` is called after each.
    pub fn new(line: MoveList, session: &mut SolverSession<'_>, mut tick: impl FnMut()) -> Self {
        let judge = |&(position, column): &(Position, Column)| {
            JudgedMove::new(position, column, session).inspect(|_| tick())
        };
        let mut moves: Vec<_> = line.moves().iter().rev().map(judge).collect();
        moves.reverse();
        Self { line, moves }
    }

    /// The moves that are worked out.
    pub fn judged(&self) -> impl Iterator<Item = &JudgedMove> {
        self.moves.iter().flatten()
    }

    pub fn count(&self, seat: Seat, verdict: MoveVerdict) -> usize {
        self.judged()
            .filter(|judged| judged.seat() == seat && judged.verdict() == verdict)
            .count()
    }

    /// `None` until enough of the moves are worked out.
    pub fn turn(&self) -> Option<TurningPoint> {
        for judged in self.moves.iter().rev() {
            let judged = (*judged)?;
            if judged.verdict() >= MoveVerdict::Mistake {
                return Some(match judged.score {
                    0 => TurningPoint::Drawn(judged),
                    _ => TurningPoint::Lost(judged),
                });
            }
        }
        Some(TurningPoint::Never)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::time::Duration;

    use super::*;
    use crate::games::connect4::solver::SOLVER;

    #[test]
    fn sessions_with_no_time_at_all_still_finish_a_review_if_they_insist() {
        let never = AtomicBool::new(false);
        let line = || "34556623446515512667".parse().unwrap();
        let review = |_| {
            let session = &mut SolverSession::brief(Duration::ZERO, &never).insisting();
            GameReview::new(line(), session, || ()).moves
        };
        let last = (0..=20).map(review).reduce(|_, later| later).unwrap();
        for judged in last.into_iter().map(Option::unwrap) {
            assert_eq!(judged.best_score, SOLVER.score(judged.position));
        }
    }
}
