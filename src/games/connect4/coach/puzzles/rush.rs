//! The rush: as many puzzles as can be solved in three minutes, each harder than the last.

use std::sync::LazyLock;
use std::time::Duration;

use jiff::Timestamp;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::collection::{COLLECTION, ListedPuzzle};
use crate::store::{Exported, Stored};

pub const RUSH_TIME: Duration = Duration::from_secs(180);
/// A rush ends after this many misses, so that guessing does not pay.
pub const MOST_MISSES: usize = 3;
const LONGEST_WIN: u32 = 3;
/// Each puzzle is picked from a group of this many, and each group is harder than the one before.
const CHOICES: usize = 20;

static EASIEST_FIRST: LazyLock<Vec<&ListedPuzzle>> = LazyLock::new(|| {
    let is_short = |listed: &&ListedPuzzle| listed.puzzle.goal.moves() <= LONGEST_WIN;
    let mut puzzles = Vec::from_iter(COLLECTION.iter().filter(is_short));
    puzzles.sort_by_key(|listed| listed.rating);
    puzzles
});

#[derive(Default, Serialize, Deserialize)]
pub struct Rush {
    /// The most puzzles solved in one run.
    pub best: usize,
    /// The latest run, which may be over.
    pub run: Option<RushRun>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RushRun {
    /// In milliseconds since 1970.
    started: i64,
    seed: u32,
    pub solved: usize,
    pub missed: usize,
    best_before: usize,
}

impl Stored for Rush {
    const NAME: &'static str = "connect4-rush";
}

impl Exported for Rush {
    /// Keeps the higher record. A run stays on the device where it was played.
    fn merge(&mut self, theirs: Self) {
        self.best = self.best.max(theirs.best);
    }
}

impl Rush {
    pub fn start(&mut self, seed: u32, now: Timestamp) {
        self.run = Some(RushRun {
            started: now.as_millisecond(),
            seed,
            solved: 0,
            missed: 0,
            best_before: self.best,
        });
    }

    /// Counts the result of puzzle `number`, unless it has one already or the run is over.
    pub fn note(&mut self, number: usize, is_solved: bool, now: Timestamp) -> bool {
        let Some(run) = self
            .run
            .as_mut()
            .filter(|run| run.is_on(now) && run.number() == number)
        else {
            return false;
        };
        if is_solved {
            run.solved += 1;
        } else {
            run.missed += 1;
        }
        self.best = self.best.max(run.solved);
        true
    }
}

impl RushRun {
    /// The number of the current puzzle, from 1.
    pub fn number(&self) -> usize {
        self.solved.saturating_add(self.missed).saturating_add(1)
    }

    pub fn time_left(&self, now: Timestamp) -> Duration {
        let passed = now.as_millisecond().saturating_sub(self.started).max(0);
        RUSH_TIME.saturating_sub(Duration::from_millis(passed.unsigned_abs()))
    }

    pub fn is_on(&self, now: Timestamp) -> bool {
        self.missed < MOST_MISSES && !self.time_left(now).is_zero()
    }

    pub fn is_new_best(&self) -> bool {
        self.solved > self.best_before
    }

    /// The puzzle with this `number`. After the hardest group, the puzzles get easier again.
    pub fn puzzle(&self, number: usize) -> &'static ListedPuzzle {
        let up = EASIEST_FIRST.chunks_exact(CHOICES);
        let steps = Vec::from_iter(up.clone().chain(up.rev()));
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed.into());
        rng.set_stream(number as u64);
        let choices = steps[number.saturating_sub(1) % steps.len()];
        choices.choose(&mut rng).expect("a step has its choices")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn each_puzzle_counts_once_and_only_within_three_minutes() {
        let mut rush = Rush::default();
        rush.start(1, at(0));
        assert!(rush.note(1, true, at(10)) && !rush.note(1, true, at(11)));
        assert!(rush.note(2, true, at(179)) && !rush.note(3, true, at(180)));
        assert!(rush.best == 2 && rush.run.unwrap().is_new_best());

        rush.start(2, at(200));
        assert!(rush.note(1, true, at(201)));
        assert!((2..=4).all(|number| rush.note(number, false, at(202))));
        assert!(!rush.note(5, true, at(203)));
        assert!(rush.best == 2 && !rush.run.unwrap().is_new_best());
        rush.merge(Rush { best: 9, run: None });
        assert_eq!(rush.best, 9);
    }

    #[test]
    fn the_puzzles_get_harder_and_differ_between_runs() {
        let puzzles = |seed| {
            let mut rush = Rush::default();
            rush.start(seed, at(0));
            Vec::from_iter((1..=35).map(|number| rush.run.unwrap().puzzle(number)))
        };
        assert!(puzzles(1).is_sorted_by_key(|listed| listed.rating));
        let same = puzzles(1)
            .into_iter()
            .zip(puzzles(2))
            .filter(|(one, other)| one.number == other.number);
        assert!(same.count() < 10);
    }
}
