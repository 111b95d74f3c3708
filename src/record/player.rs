//! Who holds a seat.

use std::fmt;
use std::str::FromStr;

use fluent_bundle::FluentValue;
use parlor_rules::Narrator;
use serde::{Deserialize, Serialize};

use super::lines::{because, first_word};
use super::{Ladder, Level};
use crate::words::{Argument, Text, t};

/// A name in any script, on one line, with nothing in it that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{}", t!(name_empty))]
    Empty,
    #[error("{}", t!(name_too_long, longest = Name::LONGEST))]
    TooLong,
}

impl Name {
    pub const LONGEST: usize = 40;

    /// What was typed, or `fallback` if nothing was.
    pub fn or(typed: &str, fallback: &str) -> Result<Self, NameError> {
        match typed.parse() {
            Err(NameError::Empty) => fallback.parse(),
            name => name,
        }
    }

    /// For a page, with `markup()`.
    pub fn text(&self) -> Text {
        Text::verbatim(self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ in letter case at most.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }

    /// This name with a number after it, shortened if need be.
    pub fn numbered(&self, number: usize) -> Self {
        let number = format!(" {number}");
        let kept: String = self.0.chars().take(Self::LONGEST - number.len()).collect();
        Self(kept.trim_end().to_owned() + &number)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        // Direction overrides would turn the rest of a sentence around.
        let is_command = |c: char| {
            c.is_control()
                || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
        };
        let text: String = typed
            .chars()
            .filter(|&c| c.is_whitespace() || !is_command(c))
            .collect();
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::LONGEST => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Argument for Name {
    fn value(&self) -> FluentValue<'static> {
        Text::verbatim(self).value()
    }
}

/// A person or a computer, written `person Ada` or `computer hard The computer`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    /// `None` for a person.
    pub level: Option<Level>,
}

impl Player {
    pub fn person(name: Name) -> Self {
        Self { name, level: None }
    }

    /// The only computer at a table.
    pub fn computer(level: Level) -> Self {
        Self {
            name: Name(Narrator::COMPUTER.into()),
            level: Some(level),
        }
    }

    /// One of several computers at a table.
    pub fn numbered_computer(level: Level, number: usize) -> Self {
        Self {
            name: Name(format!("Computer {number}")),
            level: Some(level),
        }
    }

    /// A computer for each level, numbered if there are several.
    pub fn computers(levels: &[Level]) -> Vec<Self> {
        match levels {
            [only] => vec![Self::computer(*only)],
            _ => levels
                .iter()
                .zip(1..)
                .map(|(&level, number)| Self::numbered_computer(level, number))
                .collect(),
        }
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none()
    }

    pub fn read(ladder: Ladder, text: &str) -> Result<Self, Text> {
        let (word, rest) = first_word(text);
        let (level, name) = match word.to_ascii_lowercase().as_str() {
            "person" => (None, rest),
            "computer" => {
                let (level, name) = first_word(rest);
                (Some(ladder.named(level).map_err(because)?), name)
            }
            _ => return Err(t!(record_bad_player)),
        };
        Ok(Self {
            name: name.parse::<Name>().map_err(because)?,
            level,
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level {
            None => write!(f, "person {}", self.name),
            Some(level) => write!(f, "computer {level} {}", self.name),
        }
    }
}
