//! Actions and chance outcomes, and the words that they are written in.
//!
//! Parsing is separate from checking the rules: `drop 9` parses, and then the game refuses it.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::memory::Card;
use crate::over_under::Call;
use crate::rps::Throw;

/// A place on a board, counted from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell {
    /// Row 1 is the top.
    pub row: u8,
    /// Column 1 is the left.
    pub column: u8,
}

/// Something that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// `drop 4`: a chip down a column.
    Drop(u8),
    /// `place 6 4`: a chip at a cell, if the placement setting allows it.
    Place(Cell),
    /// `resign`: give up a game of Connect 4.
    Resign,
    /// `timeout`: lose a game of Connect 4 because one's time has run out.
    Timeout,
    /// `undo`: ask to take one's last chip back.
    Undo,
    /// `allow`: agree to a take-back.
    Allow,
    /// `deny`: refuse a take-back.
    Deny,
    /// `flip 2 11`: turn a card over.
    Flip(Cell),
    /// `bet 20 high`: dollars on a call.
    Bet(u64, Call),
    /// `throw rock`.
    Throw(Throw),
    /// `odds 10`: name the odds of doing the dare.
    Odds(u32),
    /// `pick 3`: choose a number in secret.
    Pick(u32),
    /// `pass`: turn a dare down.
    Pass,
    /// `next`: draw the next dare.
    Next,
    /// `skip`: sit this round out.
    Skip,
    /// `join`: take a new seat, or come back to an old one.
    Join,
    /// `leave`: leave the table.
    Leave,
    /// `stop`: end the game for everyone.
    Stop,
}

/// Something that luck decides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chance {
    /// `deal QH 2S …`: the cards of Memory, row by row.
    Deal(Vec<Card>),
    /// `roll 3 5`: two dice.
    Roll(u8, u8),
    /// `dare Hum a tune.`: the dare that was drawn.
    Dare(String),
    /// `number 7`: the computer's number in What Are the Odds.
    Number(u32),
}

/// Text that is not in the notation. It says what was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(pub(crate) &'static str);

const SINGLE_WORDS: [(&str, Action); 11] = [
    ("resign", Action::Resign),
    ("timeout", Action::Timeout),
    ("undo", Action::Undo),
    ("allow", Action::Allow),
    ("deny", Action::Deny),
    ("pass", Action::Pass),
    ("next", Action::Next),
    ("skip", Action::Skip),
    ("join", Action::Join),
    ("leave", Action::Leave),
    ("stop", Action::Stop),
];

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(column) => write!(f, "drop {column}"),
            Self::Place(Cell { row, column }) => write!(f, "place {row} {column}"),
            Self::Flip(Cell { row, column }) => write!(f, "flip {row} {column}"),
            Self::Bet(dollars, call) => write!(f, "bet {dollars} {call}"),
            Self::Throw(throw) => write!(f, "throw {throw}"),
            Self::Odds(odds) => write!(f, "odds {odds}"),
            Self::Pick(number) => write!(f, "pick {number}"),
            single => {
                let (word, _) = SINGLE_WORDS
                    .iter()
                    .find(|(_, action)| action == single)
                    .ok_or(fmt::Error)?;
                f.write_str(word)
            }
        }
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (verb, rest) = split_verb(text);
        let cell = || pair(rest).map(|(row, column)| Cell { row, column });
        let bet = || {
            let (dollars, call) = rest.split_once(char::is_whitespace)?;
            Some(Self::Bet(whole_number(dollars)?, call.parse().ok()?))
        };
        let (action, expected) = match verb.as_str() {
            "drop" => (
                whole_number(rest).map(Self::Drop),
                "A drop names a column, like: drop 4.",
            ),
            "place" => (
                cell().map(Self::Place),
                "A cell is a row and a column, like: place 6 4.",
            ),
            "flip" => (
                cell().map(Self::Flip),
                "A card is a row and a column, like: flip 2 11.",
            ),
            "bet" => (
                bet(),
                "A bet is whole dollars and high, low or seven, like: bet 20 high.",
            ),
            "throw" => (
                rest.parse().ok().map(Self::Throw),
                "A throw is rock, paper or scissors, like: throw rock.",
            ),
            "odds" => (
                whole_number(rest).map(Self::Odds),
                "Odds are a whole number, like: odds 10.",
            ),
            "pick" => (
                whole_number(rest).map(Self::Pick),
                "A pick is a whole number, like: pick 3.",
            ),
            word => (
                SINGLE_WORDS
                    .iter()
                    .find(|(name, _)| *name == word && rest.is_empty())
                    .map(|(_, action)| *action),
                "That is not an action. Actions look like: drop 4, flip 2 11, bet 20 high, throw rock, odds 10.",
            ),
        };
        action.ok_or(NotationError(expected))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(cards) => {
                f.write_str("deal")?;
                cards
                    .iter()
                    .try_for_each(|card| write!(f, " {}", card.code()))
            }
            Self::Roll(first, second) => write!(f, "roll {first} {second}"),
            Self::Dare(text) => write!(f, "dare {text}"),
            Self::Number(number) => write!(f, "number {number}"),
        }
    }
}

impl FromStr for Chance {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (verb, rest) = split_verb(text);
        let cards = || {
            rest.split_whitespace()
                .map(Card::from_code)
                .collect::<Option<_>>()
        };
        let (chance, expected) = match verb.as_str() {
            "deal" => (
                cards().map(Self::Deal),
                "A deal lists hearts and spades, like: deal QH 10S AS.",
            ),
            "roll" => (
                pair(rest).map(|(a, b)| Self::Roll(a, b)),
                "A roll is two dice, like: roll 3 5.",
            ),
            "dare" => (Some(Self::Dare(rest.into())), ""),
            "number" => (
                whole_number(rest).map(Self::Number),
                "The computer's number is written like: number 7.",
            ),
            _ => (None, "What luck decides is a deal, roll, dare or number."),
        };
        chance.ok_or(NotationError(expected))
    }
}

fn split_verb(text: &str) -> (String, &str) {
    let text = text.trim();
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb.to_ascii_lowercase(), rest.trim_start())
}

fn pair(text: &str) -> Option<(u8, u8)> {
    let (first, second) = text.split_once(char::is_whitespace)?;
    Some((whole_number(first)?, whole_number(second.trim_start())?))
}

/// Accepts digits only. The standard parser would also accept a sign.
pub(crate) fn whole_number<T: FromStr>(text: &str) -> Option<T> {
    text.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| text.parse().ok())?
}

/// A whole number as people type it: `1000` or `1,000`, but not `1,5`.
pub(crate) fn typed_number<T: FromStr>(text: &str) -> Option<T> {
    let text = text.trim();
    let Some((head, groups)) = text.split_once(',') else {
        return whole_number(text);
    };
    let grouped = (1..=3).contains(&head.len()) && groups.split(',').all(|group| group.len() == 3);
    grouped.then(|| whole_number(&text.replace(',', "")))?
}
