//! The facts that the commentator can use, and how a game reports them.

use std::time::Duration;

use parlor_rules::{Config, Event, Seat};
use serde::{Deserialize, Serialize};

use crate::table::Table;
use crate::token::GuestId;

/// Something that the commentator has lines about. `commentary.ftl` explains each topic.
#[derive(Clone, Copy)]
pub struct Topic {
    id: &'static str,
    /// How important it is, from 1 to 9, both as a remark and as a best moment on a card.
    weight: u8,
    is_result: bool,
}

/// One guest beat another in a two-player game. This topic has no lines; it is only used to track
/// rivalries.
pub(super) const DUEL_WON: Topic = Topic::result("duel_won", 1);
const BEAT_COMPUTER: Topic = Topic::result("beat_computer", 6);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    /// The ID of its [`Topic`].
    pub topic: String,
    /// Who it is about.
    pub guest: Option<GuestId>,
    pub other: Option<GuestId>,
    pub figure: u64,
    pub(super) weight: u8,
    #[serde(default)]
    pub(super) is_result: bool,
}

/// What a game has to tell the commentator.
pub struct GameCommentary {
    /// Returns the facts that follow from a log's last event. They must not help anyone who is
    /// still playing.
    pub read: fn(&GameLog) -> Vec<Fact>,
    /// How long the screens may take to show an event. The commentator waits this long before
    /// mentioning it.
    pub reveal: Duration,
    /// Each round that has its own topic for winning it, by round ID.
    pub wins: &'static [(&'static str, Topic)],
}

/// A game's public events, up to and including `last`.
pub struct GameLog<'a> {
    /// The ID of the round that the game is part of.
    pub round: &'a str,
    pub earlier: &'a [Event],
    pub last: &'a Event,
    pub(super) table: &'a Table,
}

impl Topic {
    pub const fn new(id: &'static str, weight: u8) -> Self {
        Self {
            id,
            weight,
            is_result: false,
        }
    }

    /// A topic about how a game ended. It applies to a guest even if the timer made some of their
    /// moves.
    pub const fn result(id: &'static str, weight: u8) -> Self {
        Self {
            id,
            weight,
            is_result: true,
        }
    }

    /// A fact that names nobody.
    pub fn fact(self) -> Fact {
        Fact {
            topic: self.id.into(),
            guest: None,
            other: None,
            figure: 0,
            weight: self.weight,
            is_result: self.is_result,
        }
    }

    /// A fact that uses this round's own lines for the topic.
    pub(super) fn of_round(self, id: &str) -> Fact {
        Fact {
            topic: format!("{}_{}", self.id, id.replace('-', "_")),
            ..self.fact()
        }
    }

    pub fn about(self, guest: GuestId) -> Fact {
        Fact {
            guest: Some(guest),
            ..self.fact()
        }
    }

    pub fn between(self, guest: GuestId, other: GuestId) -> Fact {
        Fact {
            other: Some(other),
            ..self.about(guest)
        }
    }
}

impl Fact {
    pub fn with(self, figure: impl Into<u64>) -> Self {
        Self {
            figure: figure.into(),
            ..self
        }
    }

    pub(super) fn is(&self, topic: Topic) -> bool {
        self.topic == topic.id
    }

    pub(super) fn named(&self) -> impl Iterator<Item = GuestId> {
        self.guest.into_iter().chain(self.other)
    }
}

impl GameLog<'_> {
    pub fn config(&self) -> &Config {
        self.table.config()
    }

    /// `None` for a computer or a team.
    pub fn guest(&self, seat: Seat) -> Option<GuestId> {
        let guest = self.table.seating().guest(seat);
        guest.filter(|_| !self.is_computer(seat))
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        let player = self.table.progress().players().get(seat.index());
        player.is_some_and(|player| !player.is_person())
    }

    /// The fact to report when the guest in this seat wins a two-player game.
    pub fn victory(&self, seat: Seat) -> Option<Fact> {
        let winner = self.guest(seat)?;
        if self.is_computer(seat.other()) {
            return Some(BEAT_COMPUTER.about(winner));
        }
        Some(DUEL_WON.between(winner, self.guest(seat.other())?))
    }
}
