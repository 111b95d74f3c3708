//! Which puzzles have been tried and solved, kept between runs.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::collection::Puzzle;
use crate::store::{Store, StoreError};

const NAME: &str = "connect4-puzzles";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleMark {
    /// A wrong move was made or a hint taken, and it is not solved yet.
    Tried,
    /// Solved after that.
    Solved,
    /// Solved at the first try, unaided.
    Flawless,
}

/// Marks by the moves that lead to each puzzle, so that they outlast a change of collection.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleProgress(BTreeMap<String, PuzzleMark>);

impl PuzzleProgress {
    pub fn load(store: &Store) -> Self {
        store.recall(NAME).unwrap_or_default()
    }

    pub fn mark(&self, puzzle: &Puzzle) -> Option<PuzzleMark> {
        self.0.get(&puzzle.start.to_string()).copied()
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        matches!(
            self.mark(puzzle),
            Some(PuzzleMark::Solved | PuzzleMark::Flawless)
        )
    }

    /// Notes a wrong move or a hint. A solved puzzle stays solved.
    pub fn note_slip(store: &Store, puzzle: &Puzzle) -> Result<(), StoreError> {
        Self::change(store, puzzle, |mark| mark.unwrap_or(PuzzleMark::Tried))
    }

    pub fn note_solved(store: &Store, puzzle: &Puzzle) -> Result<(), StoreError> {
        Self::change(store, puzzle, |mark| match mark {
            None | Some(PuzzleMark::Flawless) => PuzzleMark::Flawless,
            Some(PuzzleMark::Tried | PuzzleMark::Solved) => PuzzleMark::Solved,
        })
    }

    fn change(
        store: &Store,
        puzzle: &Puzzle,
        next: impl FnOnce(Option<PuzzleMark>) -> PuzzleMark,
    ) -> Result<(), StoreError> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let mut progress = Self::load(store);
        let mark = next(progress.mark(puzzle));
        progress.0.insert(puzzle.start.to_string(), mark);
        store.remember(NAME, &progress)
    }
}
