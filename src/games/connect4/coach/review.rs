//! Compares each move of a game with the best move available.

use std::cmp::Ordering;

use parlor_rules::Seat;
use parlor_solver::{Column, Outlook, Position};

use crate::games::connect4::cells::mover;
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::opponents::{Favorite, repeatable_favorite};
use crate::games::connect4::solver::SolverSession;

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
    /// The position before the move.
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

    /// The move's number, from 1.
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

/// A move on a large board where the position before or after it is too hard to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessedMove {
    pub position: Position,
    pub column: Column,
    /// At most one of the two scores is proven.
    pub score: Option<i8>,
    pub best_score: Option<i8>,
    pub favorite: Favorite,
}

impl GuessedMove {
    pub fn outlook(&self) -> Option<Outlook> {
        self.score.map(|score| self.position.outlook(score))
    }

    pub fn best_outlook(&self) -> Option<Outlook> {
        self.best_score.map(|score| self.position.outlook(score))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewedMove {
    Judged(JudgedMove),
    Guessed(GuessedMove),
}

impl ReviewedMove {
    pub fn new(
        position: Position,
        column: Column,
        session: &mut SolverSession<'_>,
    ) -> Option<Self> {
        let score = session.column_bounds(position, column)?.exact();
        let best_score = session.bounds(position)?.exact();
        let favorite = match (score, best_score) {
            (Some(score), Some(best_score)) => {
                return Some(Self::Judged(JudgedMove {
                    position,
                    column,
                    score,
                    best_score,
                }));
            }
            (_, Some(best_score)) => Favorite {
                column: session.best_move(position, best_score)?,
                is_sure: true,
            },
            (_, None) => repeatable_favorite(position, session)?,
        };
        Some(Self::Guessed(GuessedMove {
            position,
            column,
            score,
            best_score,
            favorite,
        }))
    }

    /// The position before the move, and the column played.
    pub fn played(&self) -> (Position, Column) {
        match self {
            Self::Judged(judged) => (judged.position, judged.column),
            Self::Guessed(guessed) => (guessed.position, guessed.column),
        }
    }

    pub fn judged(&self) -> Option<&JudgedMove> {
        match self {
            Self::Judged(judged) => Some(judged),
            Self::Guessed(_) => None,
        }
    }
}

/// The last move that changed the game's result under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningPoint {
    /// After this move, the player who made it was lost.
    Lost(JudgedMove),
    /// This move gave up a win, and after it the game was drawn.
    Drawn(JudgedMove),
    /// No move changed the result of the empty board. Holds that result, from red's side.
    Never(Ordering),
    /// No move after this many changed the result, and the earlier moves are too hard to judge.
    Hidden(usize),
}

impl TurningPoint {
    /// The move to look at first.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Lost(judged) | Self::Drawn(judged) => Some(judged.number()),
            Self::Hidden(number) => Some(number),
            Self::Never(_) => None,
        }
    }
}

pub struct GameReview {
    pub line: MoveList,
    /// One for each move of the line; `None` until it is worked out.
    pub moves: Vec<Option<ReviewedMove>>,
}

impl GameReview {
    /// Judges the moves from last to first, because each search then builds on the one before.
    /// `tick` is called after each.
    pub fn new(line: MoveList, session: &mut SolverSession<'_>, mut tick: impl FnMut()) -> Self {
        let judge = |&(position, column): &(Position, Column)| {
            ReviewedMove::new(position, column, session).inspect(|_| tick())
        };
        let mut moves: Vec<_> = line.moves().iter().rev().map(judge).collect();
        moves.reverse();
        Self { line, moves }
    }

    /// How many moves are only guessed at.
    pub fn guesses(&self) -> usize {
        self.moves.iter().flatten().count() - self.judged().count()
    }

    /// The moves that are worked out exactly.
    pub fn judged(&self) -> impl DoubleEndedIterator<Item = &JudgedMove> {
        self.moves.iter().flatten().filter_map(ReviewedMove::judged)
    }

    pub fn count(&self, seat: Seat, verdict: MoveVerdict) -> usize {
        self.judged()
            .filter(|judged| judged.seat() == seat && judged.verdict() == verdict)
            .count()
    }

    /// `None` until enough of the moves are worked out.
    pub fn turn(&self) -> Option<TurningPoint> {
        for (index, reviewed) in self.moves.iter().enumerate().rev() {
            let ReviewedMove::Judged(judged) = (*reviewed)? else {
                return Some(TurningPoint::Hidden(index + 1));
            };
            if judged.verdict() >= MoveVerdict::Mistake {
                return Some(match judged.score {
                    0 => TurningPoint::Drawn(judged),
                    _ => TurningPoint::Lost(judged),
                });
            }
        }
        Some(TurningPoint::Never(
            self.judged().next()?.best_score.cmp(&0),
        ))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::time::Duration;

    use super::*;
    use crate::games::connect4::solver::SOLVER;

    #[test]
    fn sessions_with_no_time_still_finish_a_review_one_answer_at_a_time() {
        let never = AtomicBool::new(false);
        let line = || "34556623446515512667".parse().unwrap();
        let review = |_| {
            let session = &mut SolverSession::brief(Duration::ZERO, &never).at_least_one_answer();
            GameReview::new(line(), session, || ()).moves
        };
        let last = (0..=20).map(review).reduce(|_, later| later).unwrap();
        for reviewed in last {
            let judged = *reviewed.unwrap().judged().unwrap();
            assert_eq!(judged.best_score, SOLVER.score(judged.position));
        }
    }
}
