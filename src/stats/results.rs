//! Wins, ties, losses and streaks.

use parlor_rules::Kind;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Lost,
    Tied,
    Won,
}

/// One player's results at one game.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Results {
    #[serde(serialize_with = "by_id")]
    pub game: Kind,
    /// This includes unfinished games, and those handed over to someone else.
    pub played: u64,
    pub won: u64,
    pub tied: u64,
    pub lost: u64,
    /// The games played with a hint, a take-back, a ready-made opening or a stand-in.
    pub assisted: u64,
    /// The assisted games that were won. They neither extend a streak nor end one.
    pub assisted_wins: u64,
    /// Wins since the last tie or loss.
    pub streak: u64,
    pub best_streak: u64,
}

impl Results {
    pub(super) fn new(game: Kind) -> Self {
        Self {
            game,
            played: 0,
            won: 0,
            tied: 0,
            lost: 0,
            assisted: 0,
            assisted_wins: 0,
            streak: 0,
            best_streak: 0,
        }
    }

    pub(super) fn add(&mut self, outcome: Option<Outcome>, assisted: bool) {
        self.played += 1;
        self.assisted += u64::from(assisted);
        match outcome {
            None => {}
            Some(Outcome::Won) => {
                self.won += 1;
                self.assisted_wins += u64::from(assisted);
                self.streak += u64::from(!assisted);
                self.best_streak = self.best_streak.max(self.streak);
            }
            Some(Outcome::Tied) => {
                self.tied += 1;
                self.streak = 0;
            }
            Some(Outcome::Lost) => {
                self.lost += 1;
                self.streak = 0;
            }
        }
    }
}

pub(super) fn by_id<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(kind.id())
}
