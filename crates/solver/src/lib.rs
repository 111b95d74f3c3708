//! Exact Connect Four search, with an opening book.
//!
//! A **score** is for the player about to move, under perfect play: 0 is a draw, a win scores 22
//! minus the number of chips that the winner will have played, and a loss is the negative.
//!
//! ```
//! use parlor_solver::{Outlook, Position, Solver};
//!
//! let solver = Solver::default();
//! let position: Position = "4455".parse()?;
//!
//! let score = solver.score(position);
//! assert_eq!(score, 18);
//! assert_eq!(position.outlook(score), Outlook::WinsIn(2));
//! # Ok::<(), parlor_solver::ParsePositionError>(())
//! ```

#![cfg_attr(
    not(feature = "unstable-internals"),
    allow(dead_code, reason = "a few parts serve only the examples")
)]

mod bitboard;
mod book;
mod children;
mod column;
mod cpu;
mod engine;
mod features;
mod follow_up;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod key;
mod limits;
mod memory;
mod narrow;
mod options;
mod ordering;
mod position;
mod score;
mod search;
mod solver;
mod table;
mod team;

pub use book::BookError;
pub use column::Column;
pub use limits::Limits;
pub use options::{Options, OptionsError};
pub use position::{MoveError, ParsePositionError, Position};
pub use score::{Bounds, Outlook, Precision};
pub use solver::Solver;

#[cfg(test)]
mod tests;
