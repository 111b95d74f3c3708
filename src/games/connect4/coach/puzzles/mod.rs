//! Puzzles: the rated collection, those from a player's own games, and playing one.

mod attempt;
mod choosing;
mod collection;
mod missed;
mod progress;
mod training;

pub use attempt::{AttemptState, PuzzleAttempt};
pub use choosing::{daily_puzzle, due, next_puzzle};
pub use collection::{COLLECTION, GRADES, ListedPuzzle, PER_GRADE, Puzzle, PuzzleGoal};
pub use missed::missed_wins;
pub use progress::{PuzzleEvent, PuzzleMark, PuzzleProgress};
pub use training::{Day, Training};
