//! Standings, the podium and awards.

use serde::{Deserialize, Serialize};

use super::guest::Guest;
use crate::room::round_kind::RoundKind;
use crate::token::GameId;

/// What one round gave one guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedScore", into = "SavedScore")]
pub struct RoundScore {
    /// `None` for someone who only predicted.
    pub place: Option<usize>,
    pub for_place: u32,
    pub for_predictions: u32,
}

/// An evening saves one for every guest and round, each time that it changes.
type SavedScore = (Option<usize>, u32, u32);

impl RoundScore {
    pub fn total(self) -> u32 {
        self.for_place + self.for_predictions
    }
}

impl From<SavedScore> for RoundScore {
    fn from((place, for_place, for_predictions): SavedScore) -> Self {
        Self {
            place,
            for_place,
            for_predictions,
        }
    }
}

impl From<RoundScore> for SavedScore {
    fn from(score: RoundScore) -> Self {
        (score.place, score.for_place, score.for_predictions)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreLine {
    pub guest: Guest,
    pub points: u32,
    /// From 1. Equal points share a place.
    pub place: usize,
    /// Their place before the last round.
    pub place_before: usize,
    pub last_round: Option<RoundScore>,
}

/// Each says what an award's figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AwardKind {
    /// Places climbed, from their lowest after any round to the end.
    Comeback,
    /// Dollars won on one roll.
    LuckiestRoll,
    /// Their own chips in a won game of Connect 4.
    QuickestWin,
    /// Guesses to find every pair.
    SharpestMemory,
    /// Dares done.
    Boldest,
    /// Right predictions.
    BestPredictor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Award {
    pub kind: AwardKind,
    pub guest: Guest,
    pub figure: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PodiumView {
    /// The leaders first.
    pub standings: Vec<ScoreLine>,
    pub awards: Vec<Award>,
    /// Each round played, with its saved games.
    pub rounds: Vec<(RoundKind, Vec<GameId>)>,
}
