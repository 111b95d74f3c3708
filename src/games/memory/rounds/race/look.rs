//! The twist that lets guests look at their own cards before turning the first one.
//!
//! The game's view still hides the cards. The deal is read from the log, and sent only to that
//! guest's phone.

use std::time::Duration;

use parlor_rules::Chance;
use parlor_rules::memory::Card;
use serde::{Deserialize, Serialize};

use crate::night::{Countdown, Now, PlayTime, Reply};
use crate::record::Entry;
use crate::token::{GameId, GuestId};

/// Three seconds, and the time that the cards take to turn over.
const SEEING_TIME: Duration = Duration::from_millis(3400);
/// Enough for a screen reader to say twelve cards once.
const HEARING_TIME: Duration = Duration::from_secs(25);

/// A guest either sees the cards or hears them. The words are never shown, so a sighted guest gains
/// nothing by choosing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LookMode {
    Pictures,
    Words,
}

/// The saved state of one guest's look.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Look {
    Offered,
    Open(LookMode, PlayTime),
    /// The look is over, and took this long.
    Taken(Duration),
}

#[derive(Debug, PartialEq)]
pub enum LookView {
    Offered,
    Open {
        mode: LookMode,
        /// Row by row.
        deal: Vec<Card>,
        time_left: Countdown,
    },
}

impl LookMode {
    pub const ALL: [Self; 2] = [Self::Pictures, Self::Words];

    pub fn reply(self) -> Reply {
        Reply::Choice(self as usize)
    }

    fn timer(self, since: PlayTime, id: GuestId, now: Now) -> Countdown {
        let usual = match self {
            Self::Pictures => SEEING_TIME,
            Self::Words => HEARING_TIME,
        };
        Countdown::new(since, usual * now.guests.time_factor(id), now.time)
    }
}

impl Look {
    /// The name of the current question, and its choices. `Yes` ends a look early.
    pub fn question(self) -> Option<(&'static str, Vec<Reply>)> {
        match self {
            Self::Offered => Some(("look", LookMode::ALL.map(LookMode::reply).into())),
            Self::Open(..) => Some(("looking", vec![Reply::Yes])),
            Self::Taken(_) => None,
        }
    }

    pub fn answer(&mut self, reply: Reply, now: Now) {
        match LookMode::ALL.into_iter().find(|it| it.reply() == reply) {
            Some(mode) => *self = Self::Open(mode, now.time),
            None => self.close(now),
        }
    }

    pub fn advance(&mut self, id: GuestId, now: Now) {
        if let Self::Open(mode, since) = *self
            && mode.timer(since, id, now).left.is_zero()
        {
            self.close(now);
        }
    }

    fn close(&mut self, now: Now) {
        if let Self::Open(_, since) = *self {
            *self = Self::Taken(now.time - since);
        }
    }

    /// This is added to the guest's time limit for the race.
    pub fn time_taken(self) -> Duration {
        match self {
            Self::Taken(time) => time,
            _ => Duration::ZERO,
        }
    }

    pub fn view(self, id: GuestId, game: &GameId, now: Now) -> Option<LookView> {
        match self {
            Self::Offered => Some(LookView::Offered),
            Self::Open(mode, since) => Some(LookView::Open {
                mode,
                deal: deal_of(game, now)?,
                time_left: mode.timer(since, id, now),
            }),
            Self::Taken(_) => None,
        }
    }
}

fn deal_of(game: &GameId, now: Now) -> Option<Vec<Card>> {
    now.tables.read(game, |table| {
        table.record().entries.iter().find_map(|entry| match entry {
            Entry::Chance(Chance::Deal(cards)) => Some(cards.clone()),
            _ => None,
        })
    })?
}
