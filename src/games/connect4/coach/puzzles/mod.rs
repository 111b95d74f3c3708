//! "Win in N" puzzles: the graded collection, those from a player's own games, and playing one.

mod attempt;
mod collection;
mod missed;
mod progress;

pub use attempt::{AttemptState, PuzzleAttempt};
pub use collection::{COLLECTION, Puzzle, PuzzleGrade};
pub use missed::missed_wins;
pub use progress::{PuzzleMark, PuzzleProgress};
