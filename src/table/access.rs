//! What a screen or a program may do at a table. Pages draw their buttons from this, and moves are
//! judged by it.

use parlor_rules::{Action, Seat};

use super::{Table, TableError};
use crate::record::QuestionId;

#[derive(Clone, Debug, Default)]
pub struct Access {
    /// The seats that it plays.
    pub seats: Vec<Seat>,
    /// Whether it runs the table, and so may skip anyone and end the game for all.
    pub is_host: bool,
}

impl Access {
    /// One screen that plays for every person at the table.
    pub fn shared_screen(table: &Table) -> Self {
        Self {
            seats: table.progress().people(),
            is_host: true,
        }
    }

    /// Whether `action` would be taken for `seat` now.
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

    /// The open question of one of their seats, if it is the one that they `saw`.
    pub fn question(
        &self,
        table: &Table,
        seat: Seat,
        saw: Option<&str>,
    ) -> Result<Option<QuestionId>, TableError> {
        match self.seats.contains(&seat) {
            true => table.question_seen(seat, saw),
            false => Err(TableError::NotYourSeat),
        }
    }

    fn permit(&self, table: &Table, seat: Seat, action: Action) -> Result<(), TableError> {
        let ends_it_for_others = table.config().players() > 1 && !table.game().anyone_may_stop();
        match action {
            Action::Skip | Action::Stop if self.is_host => Ok(()),
            _ if !self.seats.contains(&seat) => Err(TableError::NotYourSeat),
            Action::Stop if ends_it_for_others => Err(TableError::OnlyHostStops),
            _ => Ok(()),
        }
    }
}
