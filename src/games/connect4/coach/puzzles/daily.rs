//! The puzzle of the day, and the streak of days on which it was solved.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::collection::{COLLECTION, ListedPuzzle};
use super::training::Day;
use crate::store::{Exported, Stored};

/// Daily puzzles are neither very easy nor very hard.
const DAILY_RATINGS: Range<u16> = 1100..1900;
/// A prime larger than the collection, so that no daily puzzle repeats until all have been used.
const DAILY_STRIDE: i64 = 7919;

pub fn daily_puzzle(day: Day) -> &'static ListedPuzzle {
    let fitting: Vec<_> = COLLECTION
        .iter()
        .filter(|listed| DAILY_RATINGS.contains(&listed.rating))
        .collect();
    fitting[(day.0 * DAILY_STRIDE).rem_euclid(fitting.len() as i64) as usize]
}

/// The days on which the player solved that day's puzzle. It stores days rather than a count, so
/// that the records of two devices can be merged.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SolvedDays(BTreeSet<Day>);

impl Stored for SolvedDays {
    const NAME: &'static str = "connect4-daily";
}

impl Exported for SolvedDays {
    fn merge(&mut self, theirs: Self) {
        self.0.extend(theirs.0);
    }
}

impl SolvedDays {
    pub(super) fn add(&mut self, day: Day) {
        self.0.insert(day);
    }

    pub fn contains(&self, day: Day) -> bool {
        self.0.contains(&day)
    }

    /// The number of days in a row up to today, or up to yesterday if today's puzzle is not solved
    /// yet.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.contains(today) {
            today.0
        } else {
            today.0 - 1
        };
        (0..)
            .take_while(|back| self.contains(Day(last - back)))
            .count()
    }

    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(&self.0);
        let runs = days.chunk_by(|day, next| day.0 + 1 == next.0);
        runs.map(<[_]>::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_year_of_daily_puzzles_has_no_repeat() {
        let year: HashSet<_> = (20_000..20_365)
            .map(|day| daily_puzzle(Day(day)).number)
            .collect();
        assert_eq!(year.len(), 365);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_and_joins_another_devices() {
        let days = |days: &[i64]| SolvedDays(days.iter().map(|&day| Day(day)).collect());
        let mut solved = days(&[1, 2, 3, 5, 6]);
        assert_eq!([6, 7, 8].map(|today| solved.streak(Day(today))), [2, 2, 0]);
        assert_eq!(solved.longest_streak(), 3);
        solved.merge(days(&[4, 5]));
        assert_eq!((solved.streak(Day(7)), solved.longest_streak()), (6, 6));
    }
}
