//! A player's name.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::stock_name::StockName;
use crate::typed::{is_direction_override, is_visible, name_key};
use crate::words::{Argument, Text, t};

/// A name in any script, on one line, with no control characters.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name {
    text: String,
    /// Whether Parlor chose it for someone who gave no name. Only such names are translated.
    is_given: bool,
}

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

    /// A name that Parlor chose, such as `Player 2`.
    pub fn given(text: impl Into<String>) -> Self {
        let text = text.into();
        let is_given = StockName::of(&text).is_some();
        Self { text, is_given }
    }

    /// For the only person in a game, if they gave no name.
    pub fn lone_player() -> Self {
        Self::given("Player")
    }

    /// `Player 1`, or with the next number that is not `taken`.
    pub fn numbered_player<'a>(taken: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let mut names = (1..).map(|number: usize| Self::given(format!("Player {number}")));
        let free = names.find(|name| !taken.clone().any(|it| it.is_like(name)));
        free.expect("the numbers do not run out")
    }

    fn typed(text: String) -> Self {
        let is_given = false;
        Self { text, is_given }
    }

    /// Whether someone typed a name that is also one of Parlor's default names.
    pub fn is_typed_stock_name(&self) -> bool {
        !self.is_given && StockName::of(&self.text).is_some()
    }

    /// A name from a record or the store. Earlier releases accepted invisible names and did not
    /// normalize them, and their games must load as they were saved.
    pub(super) fn saved(text: &str) -> Result<Self, NameError> {
        Self::of_fitting_length(on_one_line(text))
    }

    fn of_fitting_length(name: String) -> Result<Self, NameError> {
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::LONGEST => Ok(Self::typed(name)),
            _ => Err(NameError::TooLong),
        }
    }

    /// For a page, with `markup()`.
    pub fn text(&self) -> Text {
        let given = StockName::of(&self.text).filter(|_| self.is_given);
        given.map_or_else(|| Text::verbatim(&self.text), StockName::text)
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether the two read as the same name.
    pub fn is_like(&self, other: &Self) -> bool {
        name_key(&self.text) == name_key(&other.text)
    }

    /// This name with a number after it, shortened if need be.
    pub fn numbered(&self, number: usize) -> Self {
        let number = format!(" {number}");
        let kept: String = self
            .text
            .chars()
            .take(Self::LONGEST - number.len())
            .collect();
        Self::typed(kept.trim_end().to_owned() + &number)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name = Self::of_fitting_length(on_one_line(typed).nfc().collect())?;
        if name.text.contains(is_visible) {
            Ok(name)
        } else {
            Err(NameError::Invisible)
        }
    }
}

fn on_one_line(text: &str) -> String {
    // A direction override would reverse the rest of the sentence that the name is in.
    let is_unwanted = |c: char| c.is_control() || is_direction_override(c) || c == '\u{feff}';
    let text = text.replace(|c: char| is_unwanted(c) && !c.is_whitespace(), "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.text
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::saved(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Argument for Name {
    fn value(&self) -> FluentValue<'static> {
        self.text().value()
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
