//! A lesson has no timers. The teacher moves it on with one button.

use super::catalog::Catalog;
use super::error::{RoomError, RoomResult};
use super::room::{Room, RoomContext, Step};
use super::round::NextButton;
use crate::words::t;

impl Room {
    pub(super) fn is_teaching(&self, catalog: &'static Catalog) -> bool {
        let round = self.line_up.current(catalog);
        self.is_running() && round.is_some_and(|round| round.kind.is_lesson)
    }

    /// Whether a lesson skips the current step. A lesson shows its rules only at the start or while
    /// there are too few guests, and never shows standings between rounds.
    pub(super) fn is_left_out_of_lesson(&self) -> bool {
        match self.step {
            Step::Rules { .. } => self.line_up.begun.len() > 1 && self.guests.players().len() >= 2,
            _ => self.step == Step::Standings,
        }
    }

    pub fn next_button(&self, catalog: &'static Catalog) -> Option<NextButton> {
        match &self.play {
            Some(play) => play.round.next_button(),
            None => self.is_teaching(catalog).then(|| NextButton {
                key: format!("rules-{}", self.line_up.begun.len()),
                label: t!(lesson_begin),
            }),
        }
    }

    /// Presses the Next button. The `key` must match, so that a double press does not skip a stage.
    pub(super) fn press_next(&mut self, key: &str, context: &RoomContext) -> RoomResult<()> {
        if self
            .next_button(context.catalog)
            .is_none_or(|it| it.key != key)
        {
            return Err(RoomError::MOVED_ON);
        }
        if self.play.is_none() && self.guests.players().len() < 2 {
            return Err(RoomError::TooFewPhones);
        }
        self.is_paused = false;
        self.hurry(context)
    }
}
