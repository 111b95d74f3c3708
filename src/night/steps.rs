//! The steps of a game night: each round's rules, the round, the standings, and finally the podium.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::catalog::{RoundKind, RoundStart};
use super::error::{RoomError, RoomResult};
use super::points::{self, RoundResult};
use super::question::{Question, QuestionKind, Reply};
use super::room::{Room, RoomContext, Step};
use super::round_in_play::{RoundInPlay, Waiting};
use super::timer::Countdown;
use super::variant::Variant;
use crate::table::{DeckError, RequestError, TableError};
use crate::token::GuestId;

/// Long enough for a slow reader. The round starts sooner once everyone is ready.
const RULES_TIME: Duration = Duration::from_secs(20);
/// Added once if there is a twist to read, and once if the round is the finale.
const EXTRA_RULES_TIME: Duration = Duration::from_secs(4);
const STANDINGS_TIME: Duration = Duration::from_secs(7);

impl Room {
    /// The time left for the rules or the standings.
    pub(super) fn countdown(&self, context: &RoomContext) -> Option<Countdown> {
        let total = match &self.step {
            _ if self.is_teaching(context.catalog) => return None,
            Step::Rules { ready } => {
                let readers = self
                    .guests
                    .players()
                    .into_iter()
                    .filter(|id| !ready.contains(id));
                let has_twist = self
                    .line_up
                    .begun
                    .last()
                    .is_some_and(|name| Variant::round_id(name) != name);
                let extras = u32::from(has_twist) + u32::from(self.line_up.finale_factor.is_some());
                (RULES_TIME + EXTRA_RULES_TIME * extras)
                    * readers
                        .map(|id| self.guests.time_factor(id))
                        .max()
                        .unwrap_or(1)
            }
            Step::Standings => STANDINGS_TIME,
            _ => return None,
        };
        Some(Countdown::new(self.since, total, self.time))
    }

    /// Does everything that is due by now.
    pub(super) fn advance(&mut self, context: &RoomContext) -> RoomResult<()> {
        while self.is_ticking() && self.is_step_over(context)? {
            self.next_step(false, context)?;
        }
        if !self.is_running() {
            self.draw_preview(context)?;
        }
        Ok(())
    }

    fn is_step_over(&mut self, context: &RoomContext) -> RoomResult<bool> {
        let timer = self.timer();
        while let Some((play, now)) = self.play_mut(context) {
            match play.advance(timer, now)? {
                Waiting::Nothing => return Ok(true),
                Waiting::Answers => return Ok(false),
                Waiting::TimedOut(id) => {
                    if let Ok(guest) = self.guests.guest_mut(id) {
                        guest.timeouts = guest.timeouts.saturating_add(1);
                    }
                }
            }
        }
        if self.is_teaching(context.catalog) {
            return Ok(self.is_left_out_of_lesson());
        }
        let is_time = self
            .countdown(context)
            .is_none_or(|countdown| countdown.left.is_zero());
        let Step::Rules { ready } = &self.step else {
            return Ok(is_time);
        };
        let players = self.guests.players();
        if players.len() < 2 {
            return Ok(self.line_up.is_out_of_time(self.pace(context.catalog)));
        }
        Ok(is_time || players.iter().all(|id| ready.contains(id)))
    }

    fn next_step(&mut self, is_cut_short: bool, context: &RoomContext) -> RoomResult<()> {
        match self.step {
            Step::Rules { .. } if self.guests.players().len() >= 2 => self.start_round(context)?,
            Step::Playing => self.score_round(is_cut_short, context)?,
            _ => self.next_round(context)?,
        }
        Ok(())
    }

    pub(super) fn next_round(&mut self, context: &RoomContext) -> RoomResult<()> {
        if !self.line_up.begin_next(points::finale_factor(&self.guests)) {
            self.end(context);
            return Ok(());
        }
        self.fit_round_to_guests(context)?;
        self.enter(Step::Rules { ready: Vec::new() });
        Ok(())
    }

    /// Guests may have left since the round was planned. It then gets a twist that suits fewer.
    fn fit_round_to_guests(&mut self, context: &RoomContext) -> RoomResult<()> {
        let Some(planned) = self.line_up.current(context.catalog) else {
            return Ok(());
        };
        for round in [planned].into_iter().chain(planned.kind.variants()) {
            if round.suits(self.guests.players().len(), context.tables.store())? {
                self.line_up.begun.pop();
                self.line_up.begun.push(round.to_string());
                break;
            }
        }
        Ok(())
    }

    fn end(&mut self, context: &RoomContext) {
        if self.line_up.has_finale {
            self.wishes.remember(&self.line_up.begun);
        }
        self.final_podium = Some(self.podium(context.catalog));
        for guest in &mut self.guests.here {
            guest.timeouts = 0;
        }
        self.line_up.upcoming.clear();
        self.is_paused = false;
        self.enter(Step::Podium);
    }

    fn start_round(&mut self, context: &RoomContext) -> RoomResult<()> {
        let Some(round) = self.line_up.current(context.catalog) else {
            return self.next_round(context);
        };
        let start = RoundStart {
            players: self.fair_order(round.kind, context),
            stretch: self.line_up.stretch(round, self.pace(context.catalog)),
            twist: round.twist,
            settings: &self.settings,
        };
        match (round.kind.start)(start, self.now(context)) {
            Err(RoomError::Table(TableError::Request(RequestError::Dares(
                DeckError::AllHidden,
            )))) => {
                self.enter(Step::Standings);
            }
            started => {
                self.play = Some(RoundInPlay::new(started?));
                self.enter(Step::Playing);
            }
        }
        Ok(())
    }

    /// The players in random order, except that those singled out earlier in this kind of round
    /// come last.
    fn fair_order(&self, round: &RoundKind, context: &RoomContext) -> Vec<GuestId> {
        let earlier = self.results.iter().filter(|result| result.kind == round.id);
        let singled_out: Vec<_> = earlier.flat_map(|result| &result.singled_out).collect();
        let mut players = self.guests.players();
        players.shuffle(&mut context.tables.rng());
        players.sort_by_cached_key(|id| singled_out.iter().filter(|other| **other == id).count());
        players
    }

    fn score_round(&mut self, is_cut_short: bool, context: &RoomContext) -> RoomResult<()> {
        let (play, id) = self
            .play
            .as_ref()
            .zip(self.line_up.begun.last())
            .ok_or(RoomError::MOVED_ON)?;
        let outcome = play.round.outcome(self.now(context));
        self.dares.apply(&outcome.dares);
        let mut result = RoundResult::of(
            Variant::round_id(id).into(),
            play,
            outcome,
            is_cut_short,
            &self.guests,
            context.catalog,
        );
        for (id, score) in &mut result.scores {
            score.for_place *= self.line_up.finale_factor.unwrap_or(1);
            self.guests.guest_mut(*id)?.points += score.total();
        }
        self.results.push(result);
        self.enter(match self.single_game() {
            Some(game) if context.tables.live(game).is_some() => Step::GameOver,
            Some(_) => Step::Lobby,
            None => Step::Standings,
        });
        // Skip the standings after the finale, so that the podium can reveal the result.
        if self.line_up.finale_factor.is_some() && self.line_up.upcoming.is_empty() {
            self.end(context);
        }
        Ok(())
    }

    /// Stops waiting, whether for answers or for the rules or standings timer.
    pub(super) fn hurry(&mut self, context: &RoomContext) -> RoomResult<()> {
        match self.play_mut(context) {
            Some((play, now)) => play.hurry(now),
            None => self.next_step(false, context),
        }
    }

    /// Ends round `number` and scores it so far, or skips it if it has not started.
    pub(super) fn skip(&mut self, number: usize, context: &RoomContext) -> RoomResult<()> {
        if self.line_up.begun.len() != number {
            return Err(RoomError::MOVED_ON);
        }
        if self.step != Step::Standings {
            self.line_up
                .drop_the_rest(self.time - self.since, self.pace(context.catalog));
        }
        if self.step == Step::Playing {
            return self.score_round(true, context);
        }
        self.next_round(context)
    }

    /// Scores the current round so far, and goes to the podium.
    pub(super) fn cut_short(&mut self, context: &RoomContext) -> RoomResult<()> {
        if self.step == Step::Playing {
            self.score_round(true, context)?;
        }
        if self.is_running() {
            self.end(context);
        }
        Ok(())
    }

    pub(super) fn question(&self, id: GuestId, context: &RoomContext) -> Option<Question> {
        if !self.is_ticking() {
            return None;
        }
        let just_yes = |key, kind, countdown| Question {
            key,
            kind,
            choices: vec![Reply::Yes],
            is_awaited: false,
            countdown,
        };
        if self.guests.guest(id).ok()?.has_timed_out() {
            return Some(just_yes("back".into(), QuestionKind::ComeBack, None));
        }
        match &self.step {
            Step::Rules { ready } if !ready.contains(&id) => {
                let key = format!("ready{}", self.line_up.begun.len());
                Some(just_yes(key, QuestionKind::Ready, self.countdown(context)))
            }
            _ => self
                .play
                .as_ref()?
                .question(id, self.timer(), self.now(context)),
        }
    }

    /// Takes the words that a guest has typed for the question with this `key`.
    pub(super) fn write(
        &mut self,
        id: GuestId,
        key: &str,
        words: &str,
        context: &RoomContext,
    ) -> RoomResult<()> {
        let asked = self
            .question(id, context)
            .filter(|it| it.is_turn() && it.key == key);
        let (play, now) = asked
            .and(self.play_mut(context))
            .ok_or(RoomError::MOVED_ON)?;
        let prompt = play.round.prompt(id, now).ok_or(RoomError::NotOnOffer)?;
        let entry = self.dares.enter(id, prompt, words)?;
        if let Some(play) = &mut self.play {
            play.take_entry(&entry);
        }
        self.guests.guest_mut(id)?.timeouts = 0;
        Ok(())
    }

    /// Takes a guest's answer to the question with this `key`.
    pub(super) fn answer(
        &mut self,
        id: GuestId,
        key: &str,
        reply: Reply,
        context: &RoomContext,
    ) -> RoomResult<()> {
        let asked = self.question(id, context).ok_or(RoomError::MOVED_ON)?;
        match self.play_mut(context) {
            Some((play, now)) if asked.kind != QuestionKind::ComeBack => {
                play.answer(id, key, reply, now)?
            }
            _ if asked.key != key => return Err(RoomError::MOVED_ON),
            _ => {
                if let Step::Rules { ready } = &mut self.step {
                    ready.push(id);
                }
            }
        }
        self.guests.guest_mut(id)?.timeouts = 0;
        Ok(())
    }
}
