//! What a guest is asked, what they can answer, and what they can predict.

use std::fmt;
use std::str::FromStr;

use parlor_rules::{Action, Seat};
use serde::{Deserialize, Serialize};

use super::error::{RoomError, RoomResult};
use super::timer::Countdown;
use crate::token::{GameId, GuestId};

/// An answer to a question. It displays as the `action` field of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Reply {
    /// A move, or a vote for one, or a prediction of one: `drop 4`, `throw rock`, `pass`.
    Move(Action),
    /// An index, from 0, into a list that the round defines.
    Choice(usize),
    /// One side of a two-player game.
    Side(Seat),
    Guest(GuestId),
    Yes,
    No,
}

/// A round's own question, which a guest can answer now.
pub struct Turn {
    pub key: String,
    pub choices: Vec<Reply>,
}

/// What can be predicted. It always means the next such event after the prediction is made, so a
/// prediction is never too late.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// Which side wins a two-player game.
    Winner(GameId),
    /// Which of these guests, each with a game of their own, finishes first.
    FirstToFinish(Vec<(GuestId, GameId)>),
    /// The next move of the seat with this index.
    NextMove(GameId, usize),
    /// How the next guess, roll or the like comes out.
    NextResult(GameId),
}

/// How a prediction has come out.
pub enum Verdict {
    Open,
    /// The outcome will never be known.
    Void,
    Was(Reply),
}

#[derive(Clone, Debug, PartialEq)]
pub enum QuestionKind {
    /// `Yes`: they have read the rules.
    Ready,
    /// `Yes`: they were marked away, and want to play again.
    ComeBack,
    Turn,
    Prediction(Subject),
}

/// The one thing that a guest has to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Sent back with the answer, so that a stale or repeated answer can be detected.
    pub key: String,
    pub kind: QuestionKind,
    pub choices: Vec<Reply>,
    /// Whether the round waits for the answer.
    pub is_awaited: bool,
    pub countdown: Option<Countdown>,
}

impl Question {
    pub fn is_turn(&self) -> bool {
        self.kind == QuestionKind::Turn
    }

    pub fn subject(&self) -> Option<&Subject> {
        match &self.kind {
            QuestionKind::Prediction(subject) => Some(subject),
            _ => None,
        }
    }
}

impl Turn {
    pub fn of_moves(key: String, moves: impl IntoIterator<Item = Action>) -> Self {
        let choices = moves.into_iter().map(Reply::Move).collect();
        Self { key, choices }
    }
}

impl Subject {
    /// The game to look at.
    pub fn game(&self) -> Option<&GameId> {
        match self {
            Self::Winner(game) | Self::NextMove(game, _) | Self::NextResult(game) => Some(game),
            Self::FirstToFinish(_) => None,
        }
    }

    /// Distinguishes this subject from the others in the round.
    pub(super) fn key(&self) -> String {
        match self {
            Self::Winner(game) => format!("{game}w"),
            Self::NextMove(game, side) => format!("{game}n{side}"),
            Self::NextResult(game) => format!("{game}n"),
            Self::FirstToFinish(games) => games.iter().map(|(_, game)| game.as_str()).collect(),
        }
    }
}

impl Reply {
    pub fn action(self) -> RoomResult<Action> {
        match self {
            Self::Move(action) => Ok(action),
            _ => Err(RoomError::NotOnOffer),
        }
    }
}

impl From<bool> for Reply {
    fn from(is_so: bool) -> Self {
        if is_so { Self::Yes } else { Self::No }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(action) => action.fmt(f),
            Self::Choice(index) => write!(f, "choice {index}"),
            Self::Side(seat) => write!(f, "side {seat}"),
            Self::Guest(id) => write!(f, "guest {id}"),
            Self::Yes => f.write_str("yes"),
            Self::No => f.write_str("no"),
        }
    }
}

impl FromStr for Reply {
    type Err = RoomError;

    fn from_str(text: &str) -> Result<Self, RoomError> {
        let reply = match text.split_once(' ').unwrap_or((text, "")) {
            ("choice", index) => index.parse().ok().map(Self::Choice),
            ("side", seat) => seat.parse().ok().and_then(Seat::numbered).map(Self::Side),
            ("guest", id) => id.parse().ok().map(|id| Self::Guest(GuestId(id))),
            ("yes", "") => Some(Self::Yes),
            ("no", "") => Some(Self::No),
            _ => text.parse().ok().map(Self::Move),
        };
        reply.ok_or(RoomError::NotOnOffer)
    }
}

impl From<Reply> for String {
    fn from(reply: Reply) -> Self {
        reply.to_string()
    }
}

impl TryFrom<String> for Reply {
    type Error = RoomError;

    fn try_from(text: String) -> Result<Self, RoomError> {
        text.parse()
    }
}
