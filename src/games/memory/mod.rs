//! Memory.

mod children;
mod coach;
mod commentary;
mod deck_pages;
mod decks;
#[cfg(native)]
mod dialogue;
#[cfg(native)]
mod drawing;
mod figures;
mod game;
mod opponent;
mod page;
#[cfg(native)]
mod picture;
pub mod rounds;
mod spread;
mod tally;
mod words;

pub use decks::ArchivedDeck;
pub use decks::photo::{CardFace, IsCardFace};
pub use game::Memory;
