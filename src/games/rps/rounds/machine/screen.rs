//! The room against the machine, and then who was easiest to read.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::parts::{face, history, score_in_words};
use super::views::{Challenger, Phase, easiest_to_read};
use crate::games::rps::habits::Pattern;
use crate::games::rps::page::hands;
use crate::html::night::{fitted, name_tag};
use crate::html::widgets::icon;
use crate::night::{Countdown, Fact, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::{Text, t};

const MOST_WITH_HANDS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// In an order that does not change.
    pub challengers: Vec<Challenger>,
    /// How many guests started the round.
    pub players: usize,
    pub throws_each: u32,
    pub phase: Phase,
    pub time_left: Option<Countdown>,
}

impl RoundScreen for Screen {
    fn commentary_facts(&self) -> Vec<Fact> {
        Vec::from_iter(self.fact())
    }

    fn needs_attention(&self) -> bool {
        self.phase != Phase::Throwing
    }

    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        match self.easiest_to_read() {
            Some((easiest, pattern)) => self.reading(easiest, &pattern),
            None => self.contest(),
        }
    }
}

impl Screen {
    /// Returns `None` until it is time to show the guest who was easiest to read.
    pub fn easiest_to_read(&self) -> Option<(&Challenger, Pattern)> {
        match self.phase {
            Phase::Throwing | Phase::Result => None,
            _ => easiest_to_read(&self.challengers),
        }
    }

    /// Those in first place, once anyone has won a throw.
    pub fn leaders(&self) -> Vec<&Challenger> {
        let best = self.challengers.iter().map(Challenger::rank).max();
        let leads = |it: &&Challenger| it.won() > 0 && Some(it.rank()) == best;
        self.challengers.iter().filter(leads).collect()
    }

    pub(super) fn total(&self, figure: fn(&Challenger) -> u32) -> u32 {
        self.challengers.iter().map(figure).sum()
    }

    fn contest(&self) -> ScreenScene {
        let room = self.total(Challenger::won);
        let machine = self.total(Challenger::lost);
        let is_over = self.phase != Phase::Throwing;
        let count = self.challengers.len();
        let leaders = self.leaders();
        let is_done = |it: &Challenger| it.board.rounds >= self.throws_each;
        let finished = self.challengers.iter().filter(|it| is_done(it)).count();
        let wall = html! {
            ul.wall.challengers.with-hands[count <= MOST_WITH_HANDS] { @for challenger in &self.challengers {
                @let leads = leaders.contains(&challenger);
                li.is-done[is_done(challenger)].leads[leads] id={ "challenger-" (challenger.guest.id) } {
                    @if count <= MOST_WITH_HANDS { (hands(&challenger.board, &format!("challenger-{}-", challenger.guest.id))) }
                    (name_tag(&challenger.guest))
                    b aria-hidden="true" { @if leads { (icon("crown")) } (challenger.won()) small { "–" (challenger.lost()) } }
                    span.unseen { (score_in_words(challenger)) }
                }
            } }
        };
        let verdict = is_over.then(|| verdict(room, machine));
        let leader = match leaders[..] {
            [] => t!(machine_is_ready, is_over),
            [only] => t!(
                machine_leader,
                is_over,
                name = &only.guest.name,
                wins = t!(machine_wins, won = only.won())
            ),
            [first, ..] => t!(
                machine_leaders,
                is_over,
                count = leaders.len(),
                wins = t!(machine_wins, won = first.won())
            ),
        };
        let has_room_won = is_over && room > machine;
        ScreenScene {
            name: "machine",
            body: html! {
                (tug_of_war(room, machine, verdict.as_ref()))
                (fitted("walls", wall))
                @if let Some(verdict) = &verdict { span.unseen data-spoken=(verdict) {} }
            },
            progress: t!(machine_finished, count = finished, of = count),
            news: leader,
            timer: self.time_left,
            sound: Some(match (has_room_won, is_over) {
                (true, _) => ("fanfare", 1),
                (false, true) => ("throw", 1),
                (false, false) => ("chip", self.total(|it| it.board.rounds) as usize),
            }),
            is_triumph: has_room_won,
        }
    }

    fn reading(&self, easiest: &Challenger, pattern: &Pattern) -> ScreenScene {
        let is_named = self.phase != Phase::Clue;
        let headline = if is_named {
            t!(machine_easiest, name = &easiest.guest.name)
        } else {
            t!(machine_whose)
        };
        let is_sure = pattern.is_beyond_chance(self.players);
        let caveat = t!(machine_how_sure, is_sure);
        let bubble = html! {
            div.machine-says {
                @if is_named {
                    h2 #read-guest { (name_tag(&easiest.guest)) }
                    p #read-pattern { (pattern.say()) }
                    p.small-print { span aria-hidden="true" { (t!(machine_bright)) } " " (caveat) }
                    span.unseen data-spoken=(Text::paragraph([pattern.say(), caveat])) {}
                } @else {
                    p #read-tease { (t!(machine_tease)) }
                }
            }
        };
        ScreenScene {
            name: "machine-reading",
            body: html! {
                (face(easiest.lost(), easiest.won()))
                (fitted("", bubble))
                (history(easiest, is_named.then_some(pattern)))
            },
            progress: t!(machine_notes),
            news: headline,
            sound: Some((if is_named { "start" } else { "standings" }, 1)),
            ..ScreenScene::default()
        }
    }
}

fn verdict(room: u32, machine: u32) -> Text {
    let winner = match room.cmp(&machine) {
        Ordering::Greater => "room",
        Ordering::Less => "machine",
        Ordering::Equal => "nobody",
    };
    t!(machine_verdict, winner)
}

fn tug_of_war(room: u32, machine: u32, verdict: Option<&Text>) -> Markup {
    // A plain share of a large total would hardly move, so show the lead relative to what chance
    // would give.
    let lead = (f64::from(room) - f64::from(machine)) / f64::from(room + machine + 4).sqrt();
    let share = 50.0 + 46.0 * (lead / 3.0).tanh();
    html! {
        div.tug-of-war #tug-of-war {
            span.room-face { (icon("people")) }
            p { span { (t!(machine_the_room)) } " " b { (room) } }
            div {
                @if let Some(verdict) = verdict { h2 #machine-verdict { (verdict) } }
                svg viewBox="0 0 100 4" preserveAspectRatio="none" aria-hidden="true" {
                    rect width=(format!("{share:.1}")) height="4" {}
                    path d="M50 0v4" {}
                }
            }
            p { span { (t!(machine_the_machine)) } " " b { (machine) } }
            (face(machine, room))
        }
    }
}
