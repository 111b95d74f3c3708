//! A folder a game, with its pages, dialogue, rounds and computer players.

pub mod connect4;
pub mod memory;
pub mod odds;
pub mod over_under;
pub mod rps;

mod game;
pub mod lesson;
mod lookup;
pub mod readers;
pub mod saved;
#[cfg(test)]
mod tests;

pub use game::{ChildrensGame, Game, LessonsLink};
pub use lookup::{all, catalog, for_table, of};
