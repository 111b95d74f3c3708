//! The Connect 4 coach. All that it says is proved by search or plain on the board.

mod forced;
mod hint;
mod line;
pub mod puzzles;
mod review;
mod study;
pub mod words;

pub use hint::{Hint, hint};
pub use line::{Line, LineError};
pub use review::{Judged, Review, Turn, Verdict};
pub use study::Study;
