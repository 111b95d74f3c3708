//! The Connect 4 coach. All that it says is proved by search or plain on the board.

mod forced;
mod hint;
pub mod phrases;
pub mod puzzles;
mod review;
mod session;

pub use hint::{ColumnHint, hint};
pub use review::{GameReview, JudgedMove, MoveVerdict, TurningPoint};
pub use session::SolverSession;
