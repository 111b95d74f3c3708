//! Decides who may do what at a table. Pages use it to choose their buttons, and every move in a
//! request is checked by it. The terminal needs no check, since it opens only tables whose seats
//! are all the owner's.

use parlor_rules::{Action, Refusal, Seat};

use super::{Holder, Table, TableError};
use crate::record::QuestionId;

/// Who a request comes from, as the seat holders that it acts for.
#[derive(Clone, Debug, Default)]
pub struct Requester {
    /// Everyone that it plays for.
    pub holders: Vec<Holder>,
    /// Whether it is the table's host, who may skip anyone and end the game for everyone.
    pub is_host: bool,
}

/// What a [`Requester`] may do at one table as it stands.
#[derive(Clone, Debug, Default)]
pub struct Access {
    /// The seats that it plays.
    pub seats: Vec<Seat>,
    pub is_host: bool,
}

impl Requester {
    /// The screen of the game's owner.
    pub fn owner() -> Self {
        Self {
            holders: vec![Holder::Owner],
            is_host: true,
        }
    }

    /// One player who is not the table's host.
    pub fn player(holder: Holder) -> Self {
        Self {
            holders: vec![holder],
            is_host: false,
        }
    }

    pub fn access(&self, table: &Table) -> Access {
        let mut seats = table.progress().people();
        seats.retain(|&seat| {
            let holder = &table.seating().place(seat).holder;
            self.holders.contains(holder)
                || matches!(holder, Holder::Token(_)) && self.holders.contains(&Holder::Owner)
        });
        Access {
            seats,
            is_host: self.is_host,
        }
    }
}

impl Access {
    /// Whether `action` would be accepted for `seat` now.
    pub fn offers(&self, table: &Table, seat: Seat, action: Action) -> bool {
        self.permit(table, seat, action).is_ok()
            && table.progress().game().clone().play(seat, action).is_ok()
    }

    /// Plays `action`, if it is theirs to play and answers the question that they `saw`.
    pub fn play(
        &self,
        table: &mut Table,
        seat: Seat,
        saw: Option<&str>,
        action: Action,
    ) -> Result<(), TableError> {
        self.permit(table, seat, action)?;
        table
            .play(seat, table.question_seen(seat, saw)?, action)
            .map(drop)
    }

    /// Plays `action` for a caller that has already checked that it is not stale.
    pub fn play_now(
        &self,
        table: &mut Table,
        seat: Seat,
        action: Action,
    ) -> Result<(), TableError> {
        let question = table.progress().question(seat).map(|it| it.to_string());
        self.play(table, seat, question.as_deref(), action)
    }

    /// The open question of one of their seats, if it is the one that they `saw`.
    pub fn question(
        &self,
        table: &Table,
        seat: Seat,
        saw: Option<&str>,
    ) -> Result<Option<QuestionId>, TableError> {
        if !self.seats.contains(&seat) {
            return Err(TableError::NotYourSeat);
        }
        table.question_seen(seat, saw)
    }

    fn permit(&self, table: &Table, seat: Seat, action: Action) -> Result<(), TableError> {
        let ends_it_for_others = table.config().players() > 1 && !table.game().anyone_may_stop();
        match action {
            Action::Skip | Action::Stop if self.is_host => Ok(()),
            _ if !self.seats.contains(&seat) => Err(TableError::NotYourSeat),
            Action::Stop if ends_it_for_others => Err(TableError::OnlyHostStops),
            Action::Timeout => Err(Refusal::NotNow.into()),
            // The opponent's timer would run while they decided whether to allow it.
            Action::Undo if table.timer().is_some() => Err(TableError::NoTakeBack),
            _ => Ok(()),
        }
    }
}
