//! The 26 hearts and spades.

use std::fmt;

use serde::{Serialize, Serializer};

const RANKS: [(&str, &str); 13] = [
    ("A", "ace"),
    ("2", "two"),
    ("3", "three"),
    ("4", "four"),
    ("5", "five"),
    ("6", "six"),
    ("7", "seven"),
    ("8", "eight"),
    ("9", "nine"),
    ("10", "ten"),
    ("J", "jack"),
    ("Q", "queen"),
    ("K", "king"),
];

/// One of the two suits that Memory uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// The red suit.
    Hearts,
    /// The black suit.
    Spades,
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hearts => "hearts",
            Self::Spades => "spades",
        })
    }
}

/// A card's face. It displays as `queen of hearts`, and serializes as `QH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    suit: Suit,
    rank: u8,
}

impl Card {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Suit::Hearts, Suit::Spades]
            .into_iter()
            .flat_map(|suit| (1..=13).map(move |rank| Self { suit, rank }))
    }

    /// Its suit.
    pub fn suit(self) -> Suit {
        self.suit
    }

    /// From 1, the ace, to 13, the king.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// The mark in its corner: `A`, `2` to `10`, `J`, `Q` or `K`.
    pub fn index(self) -> &'static str {
        RANKS[usize::from(self.rank) - 1].0
    }

    pub(crate) fn code(self) -> String {
        let suit = if self.suit == Suit::Hearts { 'H' } else { 'S' };
        format!("{}{suit}", self.index())
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let (index, suit) = match code.strip_suffix(['H', 'h']) {
            Some(index) => (index, Suit::Hearts),
            None => (code.strip_suffix(['S', 's'])?, Suit::Spades),
        };
        Self::all().find(|card| card.suit == suit && card.index().eq_ignore_ascii_case(index))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} of {}",
            RANKS[usize::from(self.rank) - 1].1,
            self.suit
        )
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}
