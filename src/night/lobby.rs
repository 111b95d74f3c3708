//! Between line-ups: who may join, the host's choices, and starting again from zero points.

use rand::RngExt;

use super::audience::Audience;
use super::error::{RoomError, RoomResult};
use super::line_up::LineUp;
use super::room::{Room, RoomContext, Step};
use super::rude_names::is_rude;
use super::timer::PlayTime;
use super::variant::Variant;
use crate::record::Name;

impl Room {
    /// Refuses a name that is too rude for the audience.
    pub fn check_name(&self, name: &Name) -> RoomResult<()> {
        if self.wishes.audience.moderates_text() && is_rude(name) {
            return Err(RoomError::RudeName);
        }
        Ok(())
    }

    /// Guests whose names are too rude for the new audience become "Player N" until they rename
    /// themselves.
    pub(super) fn choose_audience(&mut self, audience: Audience) {
        self.wishes.audience = audience;
        for guest in self.guests.here.iter_mut().chain(&mut self.guests.gone) {
            if audience.moderates_text() && is_rude(&guest.name) {
                guest.name = Name::given(format!("Player {}", guest.id));
            }
        }
    }

    pub(super) fn shuffle(&mut self, context: &RoomContext) {
        self.wishes.seed = context.tables.rng().random();
    }

    /// Draws the line-up that Start would begin.
    pub(super) fn draw_preview(&mut self, context: &RoomContext) -> RoomResult<()> {
        let players = self.guests.players().len();
        self.preview = self
            .wishes
            .draw(context.catalog, players, context.tables.store())?;
        Ok(())
    }

    /// Leaves a round out of the line-ups to come, unless it is the last one left.
    pub(super) fn drop_round(&mut self, round: Variant, context: &RoomContext) -> RoomResult<()> {
        self.wishes.drop_round(round.kind.id);
        self.draw_preview(context)?;
        if self.preview.upcoming.is_empty() {
            return Err(RoomError::NoRounds);
        }
        Ok(())
    }

    pub(super) fn start_line_up(&mut self, context: &RoomContext) -> RoomResult<()> {
        self.draw_preview(context)?;
        if self.preview.upcoming.is_empty() {
            return Err(RoomError::NoRounds);
        }
        self.clear_points();
        self.begin(self.preview.clone(), context)?;
        self.shuffle(context);
        Ok(())
    }

    pub(super) fn start_one_round(
        &mut self,
        round: Variant,
        context: &RoomContext,
    ) -> RoomResult<()> {
        self.leave_podium();
        self.begin(LineUp::only(round), context)
    }

    /// Plays again with the same guests: a new line-up, or the same round if only one was played.
    pub(super) fn play_again(&mut self, context: &RoomContext) -> RoomResult<()> {
        if self.step != Step::Podium {
            return Err(RoomError::MOVED_ON);
        }
        let is_alone = self.line_up.begun.len() == 1 && !self.line_up.has_finale;
        match self.line_up.current(context.catalog) {
            Some(round) if is_alone && !round.kind.is_lesson => {
                self.start_one_round(round, context)
            }
            _ => self.start_line_up(context),
        }
    }

    fn begin(&mut self, line_up: LineUp, context: &RoomContext) -> RoomResult<()> {
        if self.is_running_line_up() {
            return Err(RoomError::MOVED_ON);
        }
        if self.guests.players().len() < 2 {
            return Err(RoomError::TooFewPhones);
        }
        self.line_up = line_up;
        self.preview = LineUp::default();
        self.time = PlayTime::default();
        self.next_round(context)
    }

    /// Resets the points when leaving the podium, so that they do not count twice.
    pub(super) fn leave_podium(&mut self) {
        if self.step == Step::Podium {
            self.clear_points();
        }
    }

    fn clear_points(&mut self) {
        self.podiums_before += usize::from(self.has_scores());
        self.final_podium = None;
        self.results.clear();
        for guest in self.guests.here.iter_mut().chain(&mut self.guests.gone) {
            guest.points = 0;
        }
    }
}
