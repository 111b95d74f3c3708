//! A game is its log: a setup, then entries in a readable notation.

mod entry;
mod player;
mod progress;
mod setup;

pub use entry::Entry;
pub use player::{Name, NameError, Player};
pub use progress::{Ask, Progress};
pub use setup::Setup;

/// A whole game, or as much of it as has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub started: jiff::Timestamp,
    pub setup: Setup,
    pub entries: Vec<Entry>,
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
