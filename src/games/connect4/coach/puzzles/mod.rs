//! Puzzles: the rated collection, those from a player's own games, the daily one and the rush.

mod attempt;
mod choosing;
mod collection;
mod daily;
mod offers;
mod own;
mod play;
mod progress;
mod rush;
mod training;

pub use attempt::{AttemptState, PuzzleAttempt};
pub use choosing::{due, next_puzzle, upcoming_puzzle};
pub use collection::{COLLECTION, GRADES, ListedPuzzle, PER_GRADE, Puzzle, PuzzleGoal};
pub use daily::daily_puzzle;
pub use own::{OwnPuzzle, own_puzzles};
pub use play::PuzzlePlay;
pub use progress::{PuzzleEvent, PuzzleMark, PuzzleProgress};
pub use rush::{MOST_MISSES, Rush, RushRun};
pub use training::{Day, Training};
