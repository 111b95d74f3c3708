//! What a guest can answer, and how a form spells it.

use std::fmt;
use std::str::FromStr;

use parlor_rules::over_under::Call;
use parlor_rules::{Action, Seat};
use serde::{Deserialize, Serialize};

use super::error::RoomError;
use super::member_id::MemberId;

/// An answer to a question. It displays as the `answer` field of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Reply {
    /// A move, or a vote for one, or a prediction of one: `drop 4`, `throw rock`, `pass`.
    Move(Action),
    /// A call with no money on it.
    Call(Call),
    /// One side of a game for two.
    Side(Seat),
    Guest(MemberId),
    Yes,
    No,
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
            Self::Call(call) => write!(f, "call {call}"),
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
            ("call", call) => call.parse().ok().map(Self::Call),
            ("side", seat) => seat.parse().ok().and_then(Seat::numbered).map(Self::Side),
            ("guest", id) => id.parse().ok().map(|id| Self::Guest(MemberId(id))),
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
