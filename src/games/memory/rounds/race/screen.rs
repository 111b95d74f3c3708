//! A lane for each guest. Once only a few are still racing, their cards are shown.

use maud::{Markup, html};
use parlor_rules::memory;

use crate::games::memory::decks::CardFaces;
use crate::games::memory::spread::spread;
use crate::html::night::{avatar, fitted, name_tag};
use crate::html::widgets::icon;
use crate::night::{Countdown, GuestView, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::t;

const MOST_WITH_CARDS: usize = 12;
const MOST_ZOOMED_IN: usize = 4;
const MOST_FINISHERS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// In an order that does not change.
    pub racers: Vec<Racer>,
    pub pairs: usize,
    /// Whether the earlier finish wins between equal guesses.
    pub does_speed_count: bool,
    /// `None` once the race is over.
    pub time_left: Option<Countdown>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub guest: GuestView,
    pub cards: memory::View,
    pub faces: CardFaces,
    /// 1 for the first to find every pair.
    pub finished: Option<usize>,
}

impl RoundScreen for Screen {
    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        let (mut finishers, still_racing): (Vec<&Racer>, Vec<&Racer>) = self
            .racers
            .iter()
            .partition(|racer| racer.finished.is_some());
        finishers.sort_by_key(|racer| (racer.cards.guesses, racer.finished));
        let is_crowd = self.racers.len() > MOST_WITH_CARDS;
        let zooms_in = self.racers.len() > MOST_ZOOMED_IN
            && self.time_left.is_some()
            && (1..=MOST_ZOOMED_IN.min(finishers.len())).contains(&still_racing.len());
        let shown = if zooms_in {
            still_racing
        } else {
            self.racers.iter().collect()
        };
        let has_cards = zooms_in || !is_crowd;
        let field = html! {
            ul.wall.lanes[!has_cards] { @for racer in shown {
                li.racer.is-home[racer.finished.is_some()] id={ "racer-" (racer.guest.id) } {
                    @if has_cards {
                        (spread(&racer.cards, &racer.faces, false))
                        div.lane { (name_tag(&racer.guest)) (guesses(racer)) }
                    } @else {
                        (lane(racer, self.pairs))
                    }
                }
            } }
        };
        let best = html! {
            ol.side-list { @for racer in finishers.iter().take(MOST_FINISHERS) {
                li { (name_tag(&racer.guest)) " " b { (racer.cards.guesses) } }
            } }
        };
        let leader = finishers.first().map(|racer| {
            let is_over = self.time_left.is_none();
            let guesses = racer.cards.guesses;
            let count = finishers
                .iter()
                .filter(|it| it.cards.guesses == guesses)
                .count();
            if count > 1 && !self.does_speed_count {
                t!(race_leaders, is_over, count, guesses)
            } else {
                t!(
                    night_race_leader,
                    is_over,
                    name = &racer.guest.name,
                    guesses
                )
            }
        });
        let is_won = self.time_left.is_none() && leader.is_some();
        ScreenScene {
            name: "race",
            body: html! {
                (fitted("walls", field))
                @if zooms_in { div.aside #finishers { h2 { (t!(race_finishers)) } (fitted("", best)) } }
            },
            progress: t!(
                night_race_home,
                count = finishers.len(),
                of = self.racers.len()
            ),
            news: leader.unwrap_or_else(|| t!(night_race_on, is_on = self.time_left.is_some())),
            timer: self.time_left,
            sound: Some(if is_won {
                ("fanfare", 1)
            } else {
                ("arrival", finishers.len())
            }),
            is_triumph: is_won,
        }
    }
}

pub(super) fn found(racer: &Racer) -> u32 {
    racer.cards.pairs.iter().sum()
}

fn lane(racer: &Racer, pairs: usize) -> Markup {
    html! {
        div.lane {
            (racer.guest.name.text().markup())
            span.track role="img" aria-label=(t!(night_pairs_found, found = found(racer), of = pairs)) data-sixths=(6 * found(racer) as usize / pairs.max(1)) {
                (avatar(racer.guest.avatar))
            }
            (guesses(racer))
        }
    }
}

fn guesses(racer: &Racer) -> Markup {
    let guesses = racer.cards.guesses;
    html! {
        b {
            @if racer.finished.is_some() { (icon("flag")) }
            span aria-hidden="true" { (guesses) } span.unseen { (t!(memory_guesses, guesses)) }
        }
    }
}
