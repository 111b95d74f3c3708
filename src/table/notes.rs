//! What is saved with a game without being part of its record.

use serde::{Deserialize, Serialize};

use crate::record::Name;
use crate::token::{InviteToken, SeatToken};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameNotes {
    /// The score of the games that this one is a rematch of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// By seat, the tokens of a table made through the JSON routes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tokens: Vec<SeatToken>,
    /// By seat, for someone who gave no name and goes by their side's: what they went by in the
    /// first game of the series, which is what the statistics call them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unnamed: Vec<Option<Name>>,
    /// What its computers were told at the start, in a form that only its game knows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tuning: Option<serde_json::Value>,
    /// How it is dressed on a page, in a form that only its game knows. A rematch keeps it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<serde_json::Value>,
    /// Whether it is played at the children's table.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub for_children: bool,
    /// The invitation that it is played under, each player from their own device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invitation: Option<InviteToken>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Games won, by the seats of this game.
    pub wins: Vec<u32>,
    pub ties: u32,
}

impl GameNotes {
    /// Notes that cannot be read count as none.
    pub fn read(json: &str) -> Self {
        serde_json::from_str(json).unwrap_or_default()
    }
}
