//! Game night: one party, each on their own device, playing round after round or one picked game.
//!
//! These are an evening's rules. They know nothing of HTTP or HTML, and time is passed in.

mod address;
mod boards;
mod clock;
mod code;
mod driver;
mod error;
mod evening;
mod guest_dares;
mod history;
mod member_id;
mod open_room;
mod orders;
mod party;
mod piece;
mod plan;
pub mod points;
mod predictions;
mod reply;
mod rooms;
mod roster;
mod round_in_play;
mod round_kind;
mod rounds;
mod screens;
mod seating;
mod state;
#[cfg(test)]
mod tests;
pub mod view;

pub use address::{Address, AddressError};
pub use clock::Countdown;
pub use code::{GuessLimit, ShortCode};
pub use error::{RoomError, RoomResult};
pub use history::PastEvening;
pub use member_id::MemberId;
pub use open_room::{OpenRoom, Presence};
pub use orders::Order;
pub use party::Party;
pub use piece::{Piece, PieceColour, PieceShape};
pub use reply::Reply;
pub use rooms::{OwnRoom, Rooms};
pub use roster::Member;
pub use round_kind::RoundKind;
pub use seating::{Seating, Sitter};
pub use state::RoomState;
