//! A game is its log: a setup, then entries in a readable notation.

mod entry;
mod player;
#[cfg(test)]
pub mod playout;
mod progress;
mod read;
mod replay;
mod setup;
mod tally;

use std::fmt;

use parlor_rules::{Event, Kind, Refusal};

pub use entry::Entry;
pub use player::{Name, NameError, Player};
pub use progress::{Ask, Progress};
pub use read::{MOST_BYTES, MOST_ENTRIES, ReadError, Reading};
pub use replay::Replay;
pub use setup::{Setup, USUAL_FIRST_TO};
pub use tally::{Part, Tally, Throws};

/// A record's first line is this and its version.
const TITLE: &str = "Parlor record";
const VERSION: u32 = 1;

/// A whole game, or as much of it as has been played. It displays as the text of a record file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub started: jiff::Timestamp,
    pub setup: Setup,
    pub entries: Vec<Entry>,
}

impl Record {
    /// Where the game stands after its last entry.
    pub fn progress(&self) -> Result<Progress, Refusal> {
        let mut progress = Progress::new(&self.setup);
        for entry in &self.entries {
            progress.apply(entry)?;
        }
        Ok(progress)
    }

    /// As much of the record as anyone may see: none of a running Memory game, and of other games
    /// all that comes before a throw or pick that is still secret.
    pub fn public(mut self) -> Result<Option<Self>, Refusal> {
        let mut progress = Progress::new(&self.setup);
        let mut secret_from = None;
        for (place, entry) in self.entries.iter().enumerate() {
            for event in progress.apply(entry)? {
                match event {
                    Event::Committed(_) => secret_from = secret_from.or(Some(place)),
                    Event::Thrown { .. } | Event::Revealed(_) | Event::Dared { .. } => {
                        secret_from = None;
                    }
                    _ => {}
                }
            }
        }
        if progress.status().is_over() {
            return Ok(Some(self));
        }
        self.entries.truncate(secret_from.unwrap_or(usize::MAX));
        Ok((self.setup.kind() != Kind::Memory).then_some(self))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} {VERSION}")?;
        writeln!(f, "game {}", self.setup.kind())?;
        writeln!(f, "started {:.3}", self.started)?;
        writeln!(f, "{}", self.setup)?;
        self.entries
            .iter()
            .try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::playout::record;

    const RPS: &str = "game rps\nseat 1 person Ada\nseat 2 person Ben\n";
    const ODDS: &str = "game odds\nseat 1 person Ada\nseat 2 person Ben\n* dare Bow.\n1 odds 9\n";

    fn public(text: &str) -> Option<String> {
        let record = record(text).public().unwrap()?;
        Some(record.to_string())
    }

    #[test]
    fn what_is_public_does_not_depend_on_a_pending_secret() {
        let round = format!("{RPS}1 throw rock\n2 throw paper\n");
        for pending in ["1 throw rock", "2 throw scissors\n1 person Cy"] {
            assert_eq!(public(&format!("{round}{pending}")), public(&round));
        }
        for pending in ["1 pick 3", "2 pick 7"] {
            assert_eq!(public(&format!("{ODDS}{pending}")), public(ODDS));
        }
    }

    #[test]
    fn a_secret_is_public_once_it_has_been_shown() {
        for text in [
            format!("{RPS}1 throw rock\n2 throw paper"),
            format!("{RPS}1 throw rock\n2 stop"),
            format!("{ODDS}1 pick 3\n2 pick 7"),
        ] {
            assert_eq!(public(&text), Some(record(&text).to_string()));
        }
    }

    #[test]
    fn memory_is_public_only_when_it_is_over() {
        let running = "game memory\npairs 2\nseat 1 person Ada\n* deal AH 2S AH 2S\n\
                       1 flip 1 1\n1 flip 2 1\n1 flip 1 2\n";
        assert_eq!(public(running), None);
        let over = public(&format!("{running}1 flip 2 2")).unwrap();
        assert!(over.contains("* deal AH 2S AH 2S"));
    }
}
