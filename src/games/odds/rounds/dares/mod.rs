//! What Are the Odds as a round, where a matched dare is performed for the whole room.
//!
//! Each dare has its own table, for the dared guest and a challenger. Everyone else guesses the
//! dared guest's number, so everyone can score even if few are dared.

mod attempt;
mod commentary;
mod deck;
mod example;
pub mod phone;
mod rules;
pub mod screen;
pub mod view;

pub use rules::Dares;
