//! Statistics by player, added up from the tallies of the saved games.
//!
//! A person is known by their name, whatever its case, and a computer by its level. A result goes
//! to whoever held the seat at the end; throws, bets and dares go to whoever made them.

mod gather;
mod results;
mod standing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use parlor_rules::Kind;
use serde::{Serialize, Serializer};

pub use results::Results;
pub use standing::{names, standing};

use crate::store::{Store, StoreError};

/// As JSON, this is the output of `parlor stats --json`.
#[derive(Debug, Default, Serialize)]
pub struct Stats {
    pub games: u64,
    pub finished: u64,
    /// Games that are left out because they cannot be read.
    pub damaged: u64,
    /// People, then computers; the one who has played most first.
    pub players: Vec<PlayerStats>,
}

#[derive(Debug, Default, Serialize)]
pub struct PlayerStats {
    pub name: String,
    pub computer: bool,
    pub results: Vec<Results>,
    /// The opponent met most often first.
    pub head_to_head: Vec<HeadToHead>,
    /// The largest table first.
    pub memory: Vec<MemoryBest>,
    pub pool: Option<Pool>,
    pub throws: Option<Throws>,
    pub dares: Option<Dares>,
    /// How many games they had finished and their wins less their losses, after the latest games.
    #[serde(skip)]
    pub form: VecDeque<(u64, i64)>,
}

/// How a player has done against one opponent at one game.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct HeadToHead {
    pub opponent: String,
    #[serde(serialize_with = "by_id")]
    pub game: Kind,
    pub won: u64,
    pub tied: u64,
    pub lost: u64,
}

/// Memory played alone and without help, at one size and deal.
#[derive(Debug, PartialEq, Serialize)]
pub struct MemoryBest {
    pub pairs: usize,
    pub deal: String,
    pub games: u64,
    pub best_guesses: u64,
    pub mean_guesses: f64,
    /// The guesses of the latest games.
    #[serde(skip)]
    pub latest: Vec<u64>,
}

/// A player's money at Over/Under Seven.
#[derive(Debug, Default, Serialize)]
pub struct Pool {
    pub bets: u64,
    pub profit: i64,
    pub highest: u64,
    /// The latest stretch of play.
    pub over_time: VecDeque<PoolPoint>,
}

/// The pool after a player's `bet`th bet. A new game adds a second point for the same bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PoolPoint {
    pub bet: u64,
    pub dollars: u64,
}

/// A player's rounds of Rock Paper Scissors.
#[derive(Debug, Serialize)]
pub struct Throws {
    pub rock: u64,
    pub paper: u64,
    pub scissors: u64,
    pub won: u64,
    pub tied: u64,
    pub lost: u64,
    /// Sentences, addressed to the player.
    pub habits: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Dares {
    pub taken: u64,
    pub passed: u64,
}

impl Stats {
    pub fn of(store: &Store) -> Result<Self, StoreError> {
        let mut gatherer = gather::Gatherer::default();
        store.each_game(|listed| gatherer.add(listed.game))?;
        Ok(gatherer.finish())
    }
}

impl PlayerStats {
    /// The sum of one figure over all five games.
    pub fn total(&self, figure: impl Fn(&Results) -> u64) -> u64 {
        self.results.iter().map(figure).sum()
    }
}

impl Pool {
    /// `up 40 dollars`, `down 5 dollars` or `even`.
    pub fn balance(&self) -> String {
        let dollars = parlor_rules::count(self.profit.unsigned_abs(), "dollar");
        match self.profit {
            0 => "even".into(),
            1.. => format!("up {dollars}"),
            _ => format!("down {dollars}"),
        }
    }
}

impl Throws {
    pub fn rounds(&self) -> u64 {
        self.rock + self.paper + self.scissors
    }
}

fn by_id<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(kind.id())
}
