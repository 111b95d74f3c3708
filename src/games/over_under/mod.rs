//! Over/Under Seven, and the lab that shows why the dice win.

pub mod class;
#[cfg(native)]
mod dialogue;
#[cfg(native)]
mod drawing;
mod figures;
mod game;
pub mod lab;
mod lab_pages;
mod page;
mod tally;
mod words;

pub use game::OverUnder;
pub use page::dice;
