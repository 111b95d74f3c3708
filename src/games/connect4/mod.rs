//! Connect 4.

mod addresses;
mod board;
mod board_marks;
pub mod cells;
pub mod coach;
mod coach_pages;
mod commentary;
#[cfg(native)]
mod dialogue;
#[cfg(native)]
mod drawing;
mod figures;
mod game;
mod head_start;
pub mod layout;
pub mod miniature;
pub mod move_list;
pub mod opponents;
mod page;
mod past_games;
#[cfg(native)]
mod picture;
#[cfg(native)]
mod puzzle_dialogue;
#[cfg(native)]
mod review_steps;
pub mod rounds;
mod settings;
mod shorthand;
pub mod sizes;
pub mod solver;
mod tally;
mod words;

pub use board::{BoardButtons, board};
pub use coach::BoardMarks;
pub use game::Connect4;
#[cfg(native)]
pub use puzzle_dialogue::{PuzzleRequest, solve_puzzles};
