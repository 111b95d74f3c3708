//! The toolkit that games use to run in a terminal. It has no game rules, and names no game.
//!
//! A game's [`Dialogue`] asks its questions through a [`Session`], which uses a [`Console`]. A
//! console is a keyboard and a screen. In a large enough terminal it also has a window with the
//! game's [`picture`]. Leaving at any question unwinds them all with [`Halt`].

mod answers;
mod asking;
mod console;
mod dialogue;
mod driver;
mod echo;
mod flow;
mod keyboard;
mod menu;
mod menu_picture;
pub mod paint;
pub mod picture;
mod presenter;
mod question;
mod roster;
pub mod screen;
pub mod seating;
mod session;
#[cfg(unix)]
mod suspend;
#[cfg(unix)]
mod watching;
mod window;
pub mod wrap;

pub use answers::{read_cell, read_number};
pub use console::Console;
pub use crossterm::event::KeyCode;
pub use dialogue::{Dialogue, flag, is_given, require_several_players, welcome};
pub use driver::{Terminal, run_dialogue};
pub use flow::{Flow, Halt, usage_error};
pub use menu_picture::MenuItem;
pub use presenter::{Presenter, draw};
pub use question::{Button, Question, Typing};
pub use roster::Roster;
pub use session::{NextMover, Session};
