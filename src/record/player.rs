//! Who holds a seat.

use std::fmt;

use parlor_rules::Narrator;

use super::lines::first_word;
use super::{Ladder, Level, Name};
use crate::words::{Text, t};

/// Replaces `person` for someone who typed one of Parlor's default names.
pub(super) const NAMED: &str = "named";

/// A person or a computer, written `person Ada` or `computer hard The computer`. The internal form
/// `{:#}` also distinguishes a person who typed "Black" (`named Black`) from the side called Black.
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
            name: Name::given(Narrator::COMPUTER),
            level: Some(level),
        }
    }

    /// One of several computers at a table.
    pub fn numbered_computer(level: Level, number: usize) -> Self {
        Self {
            name: Name::given(format!("Computer {number}")),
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
        let word = word.to_ascii_lowercase();
        let (level, name) = match word.as_str() {
            "person" | NAMED => (None, rest),
            "computer" => {
                let (level, name) = first_word(rest);
                (Some(ladder.named(level).map_err(Text::plain)?), name)
            }
            _ => return Err(t!(record_bad_player)),
        };
        let mut name = Name::saved(name).map_err(Text::plain)?;
        if word != NAMED {
            name = Name::given(name.as_str());
        }
        Ok(Self { name, level })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level {
            None if f.alternate() && self.name.is_typed_stock_name() => {
                write!(f, "{NAMED} {}", self.name)
            }
            None => write!(f, "person {}", self.name),
            Some(level) => write!(f, "computer {level} {}", self.name),
        }
    }
}
