//! Each move of a game set against the best that there was.

use parlor_rules::Seat;
use parlor_solver::{Column, Outlook, Position};

use super::words::mover;
use super::{Line, Study};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// No column scores higher.
    Best,
    /// The same result, but a slower win or a quicker loss.
    Inaccuracy,
    /// A win became a draw, or a draw a loss.
    Mistake,
    /// A win became a loss.
    Blunder,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::Best, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn id(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// "1 mistake", "2 mistakes".
    pub fn counted(self, count: usize) -> String {
        let noun = match (self, count) {
            (Self::Best, 1) => "best move",
            (Self::Best, _) => "best moves",
            (_, 1) => self.id(),
            (Self::Inaccuracy, _) => "inaccuracies",
            (Self::Mistake, _) => "mistakes",
            (Self::Blunder, _) => "blunders",
        };
        format!("{count} {noun}")
    }
}

/// One move. Its scores are for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judged {
    /// Where the move was made.
    pub position: Position,
    pub column: Column,
    pub score: i8,
    pub best_score: i8,
}

impl Judged {
    pub fn new(position: Position, column: Column, study: &mut Study<'_>) -> Option<Self> {
        Some(Self {
            position,
            column,
            score: study.column_score(position, column)?,
            best_score: study.score(position)?,
        })
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.position.chips() as usize + 1
    }

    pub fn seat(&self) -> Seat {
        mover(self.number() - 1)
    }

    pub fn verdict(&self) -> Verdict {
        match self.best_score.signum() - self.score.signum() {
            0 if self.score == self.best_score => Verdict::Best,
            0 => Verdict::Inaccuracy,
            1 => Verdict::Mistake,
            _ => Verdict::Blunder,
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
pub enum Turn {
    /// From here on its player was lost.
    Lost(Judged),
    /// It gave up a win, and from here on the game was drawn.
    Drawn(Judged),
    /// Red was winning from the first chip to the last.
    Never,
}

impl Turn {
    pub fn at(self) -> Option<Judged> {
        match self {
            Self::Lost(judged) | Self::Drawn(judged) => Some(judged),
            Self::Never => None,
        }
    }
}

pub struct Review {
    pub line: Line,
    /// One for each move of the line; `None` until it is worked out.
    pub moves: Vec<Option<Judged>>,
}

impl Review {
    /// Judges the moves from last to first, because each search then builds on the one before.
    /// `tick` is called after each.
    pub fn new(line: Line, study: &mut Study<'_>, mut tick: impl FnMut()) -> Self {
        let judge = |&(position, column): &(Position, Column)| {
            Judged::new(position, column, study).inspect(|_| tick())
        };
        let mut moves: Vec<_> = line.moves().iter().rev().map(judge).collect();
        moves.reverse();
        Self { line, moves }
    }

    /// The moves that are worked out.
    pub fn judged(&self) -> impl Iterator<Item = &Judged> {
        self.moves.iter().flatten()
    }

    pub fn count(&self, seat: Seat, verdict: Verdict) -> usize {
        self.judged()
            .filter(|judged| judged.seat() == seat && judged.verdict() == verdict)
            .count()
    }

    /// `None` until enough of the moves are worked out.
    pub fn turn(&self) -> Option<Turn> {
        for judged in self.moves.iter().rev() {
            let judged = (*judged)?;
            if judged.verdict() >= Verdict::Mistake {
                return Some(match judged.score {
                    0 => Turn::Drawn(judged),
                    _ => Turn::Lost(judged),
                });
            }
        }
        Some(Turn::Never)
    }
}
