//! Game night: one party, each on their own device, playing game after game.
//!
//! These are an evening's rules. They know nothing of HTTP or HTML.

mod address;
mod error;
mod open_room;
mod party;
mod seating;
#[cfg(test)]
mod tests;

pub use address::{Address, AddressError};
pub use error::{RoomError, RoomResult};
pub use open_room::{OpenRoom, Presence};
pub use party::{Member, MemberId, Party};
pub use seating::{Seating, Sitter};
