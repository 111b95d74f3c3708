//! A guest's own game against the machine, or the one that they are predicting.

use std::cmp::Ordering;

use maud::{Markup, html};
use parlor_rules::rps::Throw;

use super::parts::{face, history, score_in_words};
use super::views::{Challenger, Phase};
use crate::games::rps::page::{SCRIPT, hands};
use crate::games::rps::rounds::throws;
use crate::html::assets;
use crate::html::night::{avatar, fitted};
use crate::night::{Countdown, PhoneScene, Question, RoundPhone};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub struct Phone {
    pub challenger: Challenger,
    pub is_own: bool,
    /// How many guests started the round.
    pub players: usize,
    pub throws_each: u32,
    pub phase: Phase,
    pub time_left: Option<Countdown>,
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        if self.phase == Phase::Reading {
            return self.own_pattern();
        }
        let turn = question.filter(|question| question.is_turn());
        // A guest who does not throw for a while is marked away, so that timer must show too.
        let timers = turn.map(|turn| self.time_left.into_iter().chain(turn.countdown));
        PhoneScene {
            name: "rps",
            body: self.game(),
            prompt: self.prompt(question),
            answers: question.map(throws::keys).unwrap_or_default(),
            timer: timers.and_then(|timers| timers.min_by_key(|timer| timer.left)),
            // Signal the guest's turn only once for the whole game.
            turn: turn.map(|_| "machine".into()),
            ..PhoneScene::default()
        }
    }
}

impl Phone {
    fn prompt(&self, question: Option<&Question>) -> Text {
        let game = &self.challenger;
        match question {
            Some(question) if question.is_turn() => t!(
                machine_ask,
                number = game.board.rounds + 1,
                of = self.throws_each
            ),
            Some(_) => t!(night_predict_throw, name = &game.guest.name),
            None if !self.is_own || self.phase == Phase::Clue => t!(night_look_up),
            None => {
                let winner = match game.won().cmp(&game.lost()) {
                    Ordering::Greater => "you",
                    Ordering::Less => "machine",
                    Ordering::Equal => "nobody",
                };
                t!(machine_your_result, winner)
            }
        }
    }

    fn game(&self) -> Markup {
        let game = &self.challenger;
        let names = [game.guest.name.text(), t!(machine_the_machine)];
        let card = html! {
            div.machine-game id={ "machine-game-" (game.guest.id) } data-moment=(game.board.rounds) data-cue="shake" data-script=(assets::url(SCRIPT)) {
                p aria-hidden="true" {
                    (avatar(game.guest.avatar)) b { (game.won()) } "–" b { (game.lost()) } (face(game.lost(), game.won()))
                }
                (hands(&game.board, ""))
                (marks(game, self.throws_each))
            }
        };
        html! {
            (fitted("", card))
            p.unseen role="status" { (throws::spoken(&game.board, names)) " " (score_in_words(game)) }
        }
    }

    fn own_pattern(&self) -> PhoneScene {
        let game = &self.challenger;
        let pattern = game.pattern();
        let note = match &pattern {
            Some(pattern) => {
                let caveat = t!(
                    machine_how_sure,
                    is_sure = pattern.is_beyond_chance(self.players)
                );
                Text::paragraph([pattern.say(), caveat])
            }
            None => t!(machine_no_pattern),
        };
        let body = html! {
            div.own-pattern { (face(game.lost(), game.won())) h2 { (t!(machine_notes_on_you)) } (history(game, pattern.as_ref())) }
        };
        PhoneScene {
            name: "own-pattern",
            body: fitted("", body),
            prompt: note,
            ..PhoneScene::default()
        }
    }
}

/// A mark for each throw: above the line if it won, below if it lost, and on it for a tie.
fn marks(challenger: &Challenger, of: u32) -> Markup {
    let path = |is_it: fn(Throw, Throw) -> bool, stroke: &str| -> String {
        let throws = challenger.throws.iter().enumerate();
        let throws = throws.filter(|(_, [own, other])| is_it(*own, *other));
        throws
            .map(|(index, _)| format!("M{} 8{stroke}", 5 * index + 2))
            .collect()
    };
    html! {
        svg.throw-marks viewBox={ "-1 0 " (5 * of + 1) " 16" } preserveAspectRatio="none" aria-hidden="true" {
            path.to-throw d={ "M0 8h" (5 * of - 1) } {}
            path.won d=(path(|own, other| own.beats(other), "v-7")) {}
            path.lost d=(path(|own, other| other.beats(own), "v7")) {}
            path.tied d=(path(|own, other| own == other, "m0-1.5v3")) {}
        }
    }
}
