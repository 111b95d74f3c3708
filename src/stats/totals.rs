//! The statistics, once they are added up.

use std::collections::{BTreeMap, VecDeque};

use parlor_rules::Kind;
use serde::{Serialize, Serializer};

use super::results::by_id;
use super::{Figures, Results};
use crate::words::Text;

/// As JSON, this is the output of `parlor stats --json`.
#[derive(Default, Serialize)]
pub struct Statistics {
    pub games: u64,
    pub finished: u64,
    /// Games that are left out because they cannot be read.
    pub damaged: u64,
    /// People, then computers; the one who has played most first.
    pub players: Vec<PlayerStats>,
}

#[derive(Default, Serialize)]
pub struct PlayerStats {
    pub name: Text,
    pub computer: bool,
    pub results: Vec<Results>,
    /// The opponent met most often first.
    pub head_to_head: Vec<HeadToHead>,
    #[serde(flatten, serialize_with = "by_key")]
    pub figures: BTreeMap<Kind, Box<dyn Figures>>,
    /// After each recent game: how many games they had finished, and their wins minus their losses.
    #[serde(skip)]
    pub form: VecDeque<(u64, i64)>,
}

/// How a player has done against one opponent at one game.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct HeadToHead {
    pub opponent: Text,
    #[serde(serialize_with = "by_id")]
    pub game: Kind,
    pub won: u64,
    pub tied: u64,
    pub lost: u64,
}

impl PlayerStats {
    /// The sum of one figure over all the games.
    pub fn total(&self, figure: impl Fn(&Results) -> u64) -> u64 {
        self.results.iter().map(figure).sum()
    }
}

fn by_key<S: Serializer>(
    figures: &BTreeMap<Kind, Box<dyn Figures>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(figures.values().map(|figures| figures.json()))
}
