//! A round as it is played: plain, or with one twist.

use std::fmt;

use super::catalog::{Catalog, RoundKind};
use super::twist::Twist;
use crate::store::{Store, StoreError};
use crate::words::{Text, t};

/// It displays as its name in forms and saved data: `dice`, or `dice/all-in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    pub kind: &'static RoundKind,
    pub twist: Option<&'static Twist>,
}

impl Variant {
    /// The ID of the round in a variant's name.
    pub fn round_id(name: &str) -> &str {
        name.split_once('/').map_or(name, |(round, _)| round)
    }

    pub fn title(self) -> Text {
        let round = (self.kind.title)();
        match self.twist {
            Some(twist) => t!(lobby_round_with_twist, round, twist = (twist.title)()),
            None => round,
        }
    }

    /// About how long it takes, with its rules and standings.
    pub fn seconds(self, players: usize) -> f64 {
        const RULES_AND_STANDINGS: f64 = 14.0;
        RULES_AND_STANDINGS + (self.kind.seconds)(players.max(2) as f64, self.twist)
    }

    pub fn suits(self, players: usize, store: &Store) -> Result<bool, StoreError> {
        let players = players.max(2);
        match self.twist {
            Some(twist) => Ok(players >= twist.least_guests && (twist.is_possible)(store)?),
            None => Ok(players >= self.kind.least_guests),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.twist {
            Some(twist) => write!(f, "{}/{}", self.kind.id, twist.id),
            None => f.write_str(self.kind.id),
        }
    }
}

impl RoundKind {
    /// Plain, and then with each twist.
    pub fn variants(&'static self) -> impl Iterator<Item = Variant> {
        let twists = self.twists.iter().map(Some);
        std::iter::once(None)
            .chain(twists)
            .map(move |twist| Variant { kind: self, twist })
    }
}

impl Catalog {
    /// The variant that displays as `name`.
    pub fn variant(&'static self, name: &str) -> Option<Variant> {
        let twist = name.split_once('/').map(|(_, twist)| twist);
        let mut variants = self.round(Variant::round_id(name))?.variants();
        variants.find(|it| it.twist.map(|it| it.id) == twist)
    }

    /// The variants that can be drawn for a line-up or chosen by the host.
    pub fn variants(&'static self) -> impl Iterator<Item = Variant> {
        let rounds = self.rounds().iter().filter(|round| !round.is_lesson);
        rounds.flat_map(RoundKind::variants)
    }
}
