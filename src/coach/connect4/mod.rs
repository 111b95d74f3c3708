//! The Connect 4 coach. All that it says is proved by the solver or plain on the board.

mod hint;
pub mod words;

pub use hint::{Hint, hint};
