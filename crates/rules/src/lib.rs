//! The rules of Parlor's five games, with no I/O, clock or threads.
//!
//! A [`Game`] advances in two ways: a seat [plays](Game::play) an [`Action`], or a [`Chance`] is
//! [resolved](Game::resolve). Both have a readable notation, so a game can be replayed from its log
//! without random numbers. Each step returns public [`Event`]s, or a [`Refusal`] that changes
//! nothing. Players and spectators see the game only through a [`View`].
//!
//! ```
//! use parlor_rules::{Config, Game, Kind, Seat, Status, Narrator};
//!
//! let mut game = Game::new(&Config::new(Kind::OverUnder));
//! game.play(Seat::FIRST, "bet 10 seven".parse()?)?;
//! assert_eq!(game.status(), Status::Chance);
//!
//! let events = game.resolve(&"roll 3 4".parse()?)?;
//! let narrator = Narrator::new(vec!["Ada".into()], Some(Seat::FIRST));
//! assert_eq!(narrator.say(&events[1]), "You won 40 dollars. You have 140 dollars.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod config;
mod event;
mod game;
mod kind;
mod narrator;
mod notation;
mod refusal;
mod seat;

pub mod connect4;
pub mod memory;
pub mod odds;
pub mod over_under;
pub mod rps;

pub use config::{Config, SettingError};
pub use event::Event;
pub use game::{Game, Status, View};
pub use kind::Kind;
pub use narrator::{Narrator, count};
pub use notation::{Action, Cell, Chance, NotationError};
pub use odds::Deck;
pub use refusal::Refusal;
pub use seat::{Seat, Viewer};
