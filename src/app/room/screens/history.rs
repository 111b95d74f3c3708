//! The evenings that have been held, and one of them with its games.

use maud::{Markup, html};

use super::parts::{pawn, round_title};
use super::podium::{podium, winners};
use crate::html::Page;
use crate::html::widgets::{title_bar, when};
use crate::room::PastEvening;
use crate::words::t;

pub fn evenings(all: &[PastEvening]) -> Page {
    let content = html! {
        (title_bar(t!(room_evenings), Some(("/history", t!(frame_history))), Markup::default()))
        @if all.is_empty() {
            p.paper { (t!(room_no_evenings)) }
        } @else {
            ul.evenings.stack { @for past in all {
                @let result = &past.podium;
                li.paper {
                    @if let Some(first) = result.standings.first() { (pawn(first.guest.piece)) }
                    div {
                        h2 { a.box-link href={ "/evenings/" (past.token) } { (when(past.ended())) } }
                        p { (winners(result).markup()) }
                        p.soft { (t!(show_evening_size, guests = result.standings.len(), rounds = result.rounds.len())) }
                    }
                }
            } }
        }
    };
    Page::new(t!(room_evenings), content)
}

pub fn evening(past: &PastEvening) -> Page {
    let back = Some(("/evenings", t!(room_evenings)));
    let content = html! {
        (title_bar(t!(room_title), back, when(past.ended())))
        (podium(&past.podium, None))
        @if !past.podium.rounds.is_empty() {
            section.paper.stack {
                h2 { (t!(show_rounds_played)) }
                @for (kind, games) in &past.podium.rounds {
                    h3 { (round_title(*kind)) }
                    p.actions { @for (number, game) in (1..).zip(games) {
                        a.button href={ "/games/" (game) "/replay" } { (t!(show_replay_game, number, of = games.len())) }
                    } }
                }
            }
        }
    };
    Page::new(t!(room_title), content)
}
