//! A game is its log: a setup, then entries in a readable notation.

mod entry;
mod level;
mod lines;
mod player;
mod progress;
mod read;
mod refusals;
mod replay;
mod setup;
mod stock_name;
mod told_dare;
mod whole;

pub use entry::Entry;
pub use level::{Ladder, Level, UnknownLevel};
pub use player::{Name, NameError, Player};
pub use progress::{Progress, QuestionId};
pub use read::{CheckedRecord, MOST_BYTES, MOST_ENTRIES, Notations, RecordError};
pub use refusals::refusal_text;
pub use replay::Replay;
pub use setup::Setup;
pub use stock_name::name_text;
pub use whole::Record;
