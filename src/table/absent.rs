//! Continuing when a player does not move, because their time ran out or they left.

use std::sync::atomic::AtomicBool;

use parlor_rules::{Action, Refusal, Seat, Viewer};
use rand_chacha::ChaCha8Rng;

use super::{Table, TableError};
use crate::record::Level;

/// What happens to an absent player's seat.
pub enum AbsentAction {
    Move(Action),
    Computer(Level),
}

impl Table {
    pub fn absent_action(&self, seat: Seat) -> AbsentAction {
        let leaving = self.first_legal(seat, [Action::Resign, Action::Leave]);
        let game = self.game();
        match (
            leaving,
            game.usual_level().or(game.levels().first().copied()),
        ) {
            (None, Some(level)) => AbsentAction::Computer(level),
            (leaving, _) => AbsentAction::Move(leaving.unwrap_or(Action::Stop)),
        }
    }

    pub fn go_on_without(&mut self, seat: Seat) -> Result<(), TableError> {
        match self.absent_action(seat) {
            AbsentAction::Move(action) => self.play_for(seat, action),
            AbsentAction::Computer(level) => self.seat_computer(seat, level),
        }
    }

    /// The move that a computer of this level would play. The level must be one that does not search.
    pub fn instant_move(&self, level: Level, seat: Seat, rng: &mut ChaCha8Rng) -> Option<Action> {
        let computer = self.game().opponent(level, seat)?;
        computer.choose(self.view(Viewer::Seat(seat)), rng, &AtomicBool::new(false))
    }

    /// The seats whose time is running.
    pub fn timed_seats(&self) -> Vec<Seat> {
        let is_running = self.timer().is_some_and(|timer| timer.has_started())
            && self
                .game()
                .unattended_move(self.view(Viewer::Spectator))
                .is_none();
        if !is_running {
            return Vec::new();
        }
        let status = self.status();
        let mut people = self.progress().people();
        people.retain(|seat| status.waiting().contains(seat));
        people
    }

    /// Moves for everyone whose time has run out.
    pub fn enforce_timer(&mut self) -> Result<(), TableError> {
        for seat in self.timed_seats() {
            let Some(timer) = self.timer().filter(|timer| timer.has_run_out(seat)) else {
                continue;
            };
            let loses = timer.limit.is_chess_clock() || timer.is_last_chance(seat);
            if loses && self.first_legal(seat, [Action::Timeout]).is_some() {
                self.play_for(seat, Action::Timeout)?;
            } else if loses {
                self.go_on_without(seat)?;
            } else {
                self.play_for(seat, self.harmless_move(seat).ok_or(Refusal::NotNow)?)?;
            }
        }
        self.save_timer_if_due()
    }

    fn harmless_move(&self, seat: Seat) -> Option<Action> {
        let weakest = || self.instant_move(*self.game().levels().first()?, seat, &mut self.rng());
        self.first_legal(seat, [Action::Pass, Action::Skip])
            .or_else(weakest)
    }

    fn first_legal<const N: usize>(&self, seat: Seat, actions: [Action; N]) -> Option<Action> {
        let is_legal = |action: &Action| self.progress().game().clone().play(seat, *action).is_ok();
        actions.into_iter().find(is_legal)
    }

    fn play_for(&mut self, seat: Seat, action: Action) -> Result<(), TableError> {
        self.play(seat, self.progress().question(seat), action)
            .map(drop)
    }
}
