//! Who holds a seat.

use std::fmt;
use std::str::FromStr;

use fluent_bundle::FluentValue;
use parlor_rules::Narrator;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::lines::first_word;
use super::stock_name::name_text;
use super::{Ladder, Level};
use crate::typed::{is_visible, name_key};
use crate::words::{Argument, Text, t};

/// A name in any script, on one line, with nothing in it that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{}", t!(name_empty))]
    Empty,
    #[error("{}", t!(name_invisible))]
    Invisible,
    #[error("{}", t!(name_too_long, longest = Name::LONGEST))]
    TooLong,
}

impl Name {
    pub const LONGEST: usize = 40;

    /// A name as a record or the store has it. Earlier releases took invisible names and did not
    /// normalise, and their games must come back as they were saved.
    fn saved(text: &str) -> Result<Self, NameError> {
        Self::of_fitting_length(on_one_line(text))
    }

    fn of_fitting_length(name: String) -> Result<Self, NameError> {
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::LONGEST => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }

    /// For a page, with `markup()`.
    pub fn text(&self) -> Text {
        name_text(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two read as the same name.
    pub fn is_like(&self, other: &Self) -> bool {
        name_key(&self.0) == name_key(&other.0)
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
        let name = Self::of_fitting_length(on_one_line(typed).nfc().collect())?;
        match name.0.contains(is_visible) {
            true => Ok(name),
            false => Err(NameError::Invisible),
        }
    }
}

fn on_one_line(text: &str) -> String {
    // Direction overrides would turn the rest of a sentence around.
    let is_command = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let text = text.replace(|c: char| is_command(c) && !c.is_whitespace(), "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::saved(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Argument for Name {
    fn value(&self) -> FluentValue<'static> {
        self.text().value()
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
                (Some(ladder.named(level).map_err(Text::plain)?), name)
            }
            _ => return Err(t!(record_bad_player)),
        };
        Ok(Self {
            name: Name::saved(name).map_err(Text::plain)?,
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

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap()
    }

    #[test]
    fn a_name_has_one_spelling() {
        assert_eq!(name(" Zoe\u{308}\t Li ").as_str(), "Zo\u{eb} Li");
        assert!(name("ZO\u{cb}\u{200b}").is_like(&Name::saved("zoe\u{308}").unwrap()));
        assert!(!name("Zoe").is_like(&name("Zo\u{eb}")));
    }

    #[test]
    fn joiners_stay_where_a_name_is_spelled_with_them() {
        for typed in ["👩\u{200d}🚀", "علی\u{200c}رضا", "❤\u{fe0f}"] {
            assert_eq!(name(typed).as_str(), typed);
        }
    }

    #[test]
    fn an_invisible_name_is_refused_unless_it_was_saved() {
        for blank in [
            "\u{200b}",
            "\u{200d} \u{2060}",
            "\u{3164}",
            "\u{2800}",
            "\u{ad}\u{fe0f}",
        ] {
            assert_eq!(blank.parse::<Name>(), Err(NameError::Invisible));
            let saved: Name = serde_json::from_value(blank.into()).unwrap();
            assert_eq!(saved.as_str(), blank);
        }
    }
}
