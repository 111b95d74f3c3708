//! What is saved with a game without being part of its record.

use serde::{Deserialize, Serialize};

use super::{GameTimer, Seating};
use crate::record::{Name, Player};
use crate::store::StoreError;
use crate::token::{GameId, InviteToken, NightId};
use crate::words::t;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameNotes {
    /// The score of the games that this one is a rematch of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(skip_serializing_if = "Seating::is_empty")]
    pub seating: Seating,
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
    /// An invitation's timer, as it stood when it was last saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timer: Option<GameTimer>,
    /// The game night that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub night: Option<NightId>,
    /// Whether its computers move by that night's time, and not by themselves.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_timed: bool,
    /// The game that followed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Games won, by the seats of this game.
    pub wins: Vec<u32>,
    pub ties: u32,
}

impl GameNotes {
    /// Notes that cannot be read spoil their game, since they say who may play it.
    pub fn read(json: &str) -> Result<Self, StoreError> {
        serde_json::from_str(json).map_err(|_| StoreError::BadGame(t!(store_game_unreadable)))
    }

    pub fn json(&self) -> Result<String, StoreError> {
        serde_json::to_string(self).map_err(|error| StoreError::Database(error.to_string()))
    }

    /// Whether a grown-up plays the child, who has the first seat, at the children's table.
    pub fn has_grown_up(&self, players: &[Player]) -> bool {
        self.for_children && players.iter().filter(|it| it.is_person()).count() > 1
    }

    /// Whether it is played from several devices, so that its owner may not see or do everything.
    pub fn is_shared(&self) -> bool {
        self.invitation.is_some() || self.night.is_some()
    }
}
