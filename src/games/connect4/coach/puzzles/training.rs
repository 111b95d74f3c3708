//! A player's Glicko-2 rating, the puzzles' ratings as changed by that player's results, and when
//! each failed puzzle is due again.

use std::collections::{BTreeMap, VecDeque};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::collection::ListedPuzzle;
use crate::store::{Exported, Stored};

/// A new player starts among the short puzzles, and the wide deviation lets their rating change
/// quickly.
const NEW_PLAYER: SavedRating = SavedRating(1000.0, 350.0, 0.06);
/// How far off a puzzle's first rating may be.
const NEW_PUZZLE_DEVIATION: f64 = 150.0;
/// The days until a failed puzzle comes back, by how often it has been solved since.
const RETRY_DAYS: [i64; 3] = [1, 3, 10];
const LONGEST_HISTORY: usize = 300;

/// Days since 1970 in UTC, so that it is the same day for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Day {
    pub fn today() -> Self {
        Self(Timestamp::now().as_second().div_euclid(24 * 60 * 60))
    }
}

/// Rating, deviation and volatility.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedRating(f64, f64, f64);

impl SavedRating {
    fn to_glicko(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.0,
            deviation: self.1,
            volatility: self.2,
        }
    }

    fn of(rating: Glicko2Rating) -> Self {
        Self(rating.rating, rating.deviation, rating.volatility)
    }

    fn rounded(self) -> u16 {
        self.0.round() as u16
    }
}

/// A player's record for a puzzle that they have had a rated try at.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PuzzleCard {
    rating: SavedRating,
    /// The day when it is offered again, if ever.
    pub due: Option<Day>,
    /// How often it has been solved since it was last failed.
    solved_since: usize,
    /// What its latest rated try did to the player's rating.
    pub change: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Training {
    player: SavedRating,
    rated: usize,
    /// The player's rating after each of the latest rated tries.
    history: VecDeque<u16>,
    cards: BTreeMap<String, PuzzleCard>,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            player: NEW_PLAYER,
            rated: 0,
            history: [NEW_PLAYER.rounded()].into(),
            cards: BTreeMap::new(),
        }
    }
}

impl Stored for Training {
    const NAME: &'static str = "connect4-training";
}

impl Exported for Training {
    /// Keeps the rating that is based on more tries. From the other record, it takes only the
    /// puzzles that are missing.
    fn merge(&mut self, mut theirs: Self) {
        if theirs.rated > self.rated {
            std::mem::swap(self, &mut theirs);
        }
        for (puzzle, card) in theirs.cards {
            self.cards.entry(puzzle).or_insert(card);
        }
    }
}

impl Training {
    pub fn rating(&self) -> u16 {
        self.player.rounded()
    }

    /// The player's true rating is very likely within this many points of the one shown.
    pub fn margin(&self) -> u16 {
        (2.0 * self.player.1).round() as u16
    }

    /// How many tries have been rated.
    pub fn rated(&self) -> usize {
        self.rated
    }

    /// Pairs of a number of tries and the rating after that many, for the latest tries.
    pub fn history(&self) -> impl Iterator<Item = (usize, u16)> {
        let first = (self.rated + 1).saturating_sub(self.history.len());
        (first..).zip(self.history.iter().copied())
    }

    pub fn card(&self, listed: &ListedPuzzle) -> Option<&PuzzleCard> {
        self.cards.get(listed.name)
    }

    pub fn rating_of(&self, listed: &ListedPuzzle) -> u16 {
        self.card(listed)
            .map_or(listed.rating, |card| card.rating.rounded())
    }

    /// Rates a try as a game between the player and the puzzle.
    pub(super) fn rate(&mut self, listed: &ListedPuzzle, is_solved: bool, today: Day) {
        let card = self.card(listed).copied();
        let unplayed = SavedRating(listed.rating.into(), NEW_PUZZLE_DEVIATION, NEW_PLAYER.2);
        let puzzle = card.map_or(unplayed, |card| card.rating);
        let outcome = if is_solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let (player, puzzle) = glicko2(
            &self.player.to_glicko(),
            &puzzle.to_glicko(),
            &outcome,
            &Glicko2Config::new(),
        );
        let before = self.rating();
        self.player = SavedRating::of(player);

        let solved_since = match card {
            _ if !is_solved => 0,
            Some(card) => card.solved_since + 1,
            None => RETRY_DAYS.len(),
        };
        let card = PuzzleCard {
            rating: SavedRating::of(puzzle),
            due: RETRY_DAYS.get(solved_since).map(|days| Day(today.0 + days)),
            solved_since,
            change: i32::from(self.rating()) - i32::from(before),
        };
        self.cards.insert(listed.name.into(), card);
        self.rated += 1;
        if self.history.len() >= LONGEST_HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(self.rating());
    }
}
