//! What a player can learn from a game: hints, reviews, puzzles, habits and par.

pub mod habits;
pub mod memory;

pub mod connect4;
