//! A game in progress, the one way to start one, and the tables in memory.

mod absent;
mod access;
mod computer;
mod deck;
mod error;
mod game;
mod in_progress;
mod joining;
mod limits;
mod live;
mod notes;
mod reactions;
mod rematch;
mod request;
mod seating;
mod seeds;
mod tables;
mod timer;

pub use absent::AbsentAction;
pub use access::{Access, Requester};
pub use computer::{ComputerTurn, Opponent};
pub use error::{DeckError, RequestError, TableError};
pub use game::{Advice, GameLookup, HintSearch, Look, TableGame};
pub use in_progress::Table;
pub use limits::{OwnerLimits, TablePermit};
pub use live::{GivenHint, LiveTable, TableWatcher};
pub use notes::{GameNotes, Series};
pub use reactions::{Reaction, Reactions, SentReaction};
pub use request::{DareRequest, GameRequest, NewGame, SeatRequest};
pub use seating::{Holder, Place, Seating};
pub use seeds::Seeds;
pub use tables::{IDLE_AFTER, Tables};
pub use timer::{GameTimer, TimeLimit};
