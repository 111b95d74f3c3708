//! Rock Paper Scissors.

#[cfg(native)]
mod dialogue;
#[cfg(native)]
mod drawing;
mod figures;
mod game;
pub mod habits;
pub mod opponents;
mod page;
mod tally;
mod words;

pub use game::Rps;
pub use page::{hands, throw_face};
