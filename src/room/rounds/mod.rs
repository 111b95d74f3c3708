//! The six rounds, in each of which everyone plays at once.
//!
//! A round keeps only what its tables do not. It looks at them and catches up, so it goes on
//! rightly even if the server stopped between saving a move and saving the room.

mod any;
mod dares;
mod dice;
mod knockout;
mod pairing;
mod race;
mod round;
mod shared_table;
mod subject;
mod swiss;
mod teams;

pub use any::AnyRound;
pub use round::{Feat, Merit, RoomNow, RoundStart, Turn};
pub use subject::{Subject, Verdict};
