//! The Memory race: a lane for each guest, and the cards of those still going once they are few.

use maud::{Markup, html};

use super::act::Act;
use crate::app::room::screens::parts::{fitted, name_tag, pawn};
use crate::games::memory;
use crate::html::widgets::icon;
use crate::room::view::{RaceView, Racer};
use crate::words::t;

const MOST_WITH_CARDS: usize = 12;
const MOST_CLOSED_IN_ON: usize = 4;
const MOST_FINISHERS: usize = 8;

fn found(racer: &Racer) -> u32 {
    racer.cards.pairs.iter().sum()
}

pub fn race(view: &RaceView) -> Act {
    let (mut home, going): (Vec<&Racer>, Vec<&Racer>) = view
        .racers
        .iter()
        .partition(|racer| racer.finished.is_some());
    home.sort_by_key(|racer| (racer.cards.guesses, racer.finished));
    let is_crowd = view.racers.len() > MOST_WITH_CARDS;
    let closes_in = view.racers.len() > MOST_CLOSED_IN_ON
        && view.bell.is_some()
        && (1..=MOST_CLOSED_IN_ON.min(home.len())).contains(&going.len());
    let shown = if closes_in {
        going
    } else {
        view.racers.iter().collect()
    };
    let has_cards = closes_in || !is_crowd;
    let field = html! {
        ul.wall.lanes[!has_cards] { @for racer in shown {
            li.racer.is-home[racer.finished.is_some()] id={ "racer-" (racer.guest.id) } {
                @if has_cards {
                    (memory::spread(&racer.cards, false))
                    div.lane { (name_tag(&racer.guest)) (guesses(racer)) }
                } @else {
                    (lane(racer, view.pairs))
                }
            }
        } }
    };
    let best = html! {
        ol.side-list { @for racer in home.iter().take(MOST_FINISHERS) {
            li { (name_tag(&racer.guest)) " " b { (racer.cards.guesses) } }
        } }
    };
    let leader = home.first().map(|racer| {
        t!(
            show_race_leader,
            is_over = view.bell.is_none(),
            name = &racer.guest.name,
            guesses = racer.cards.guesses
        )
    });
    let is_won = view.bell.is_none() && leader.is_some();
    Act {
        name: "race",
        body: html! {
            (fitted("walls", field))
            @if closes_in { div.aside #finishers { h2 { (t!(show_fewest_guesses)) } (fitted("", best)) } }
        },
        progress: t!(show_race_home, count = home.len(), of = view.racers.len()),
        news: leader.unwrap_or_else(|| t!(show_race_on, is_on = view.bell.is_some())),
        timer: view.bell,
        sound: Some(match is_won {
            true => ("fanfare", 1),
            false => ("arrival", home.len()),
        }),
        is_triumph: is_won,
    }
}

fn lane(racer: &Racer, pairs: usize) -> Markup {
    html! {
        div.lane {
            (racer.guest.name.text().markup())
            span.track role="img" aria-label=(t!(show_pairs_found, found = found(racer), of = pairs)) data-sixths=(6 * found(racer) as usize / pairs.max(1)) {
                (pawn(racer.guest.piece))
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
