//! Memory.

mod coach;
#[cfg(native)]
mod dialogue;
#[cfg(native)]
mod drawing;
mod figures;
mod game;
mod opponent;
mod page;
mod tally;
mod words;

pub use game::Memory;
