//! The Connect 4 coach. Everything that it says is proven by search, visible on the board, or
//! labeled as a guess.

mod costs;
mod explanation;
mod find;
mod finish;
mod forced;
mod four;
mod highlights;
mod hint;
pub mod lessons;
mod marks;
mod moment;
#[cfg(test)]
mod moment_tests;
pub mod phrases;
pub mod puzzles;
mod reason;
#[cfg(test)]
mod reason_tests;
#[cfg(test)]
mod referee;
mod refutation;
mod review;
mod stepped_hint;
pub mod teaching;
mod threats;
mod win_plan;

pub use costs::{ReasonCost, costs};
pub use explanation::Explanation;
pub use find::{Find, FindKind};
pub use four::open_fours;
pub use highlights::{Highlight, highlights, moments};
pub use hint::{ColumnHint, hint};
pub use marks::{BoardMarks, CellMark};
pub use moment::{Moment, Remedy};
pub use reason::Reason;
pub use refutation::Refutation;
pub use review::{GameReview, GuessedMove, JudgedMove, MoveVerdict, ReviewedMove, TurningPoint};
pub use stepped_hint::{HintStep, SteppedHint};
pub use win_plan::WinPlan;
