//! The message box at the end of a game, with what the coach has to say.

use maud::{Markup, html};
use parlor_rules::{Event, Kind, Seat, Status, count};

use super::{Controls, Scene};
use crate::coach;
use crate::table::{Series, Table};
use crate::web::coach::review_url;
use crate::web::widgets::{close_button, flourish, icon, sprite};

pub(super) fn dialog(table: &Table, scene: &Scene, controls: &Controls) -> Markup {
    let voice = scene.progress.voice(scene.you());
    let mut news = table.news().iter().rev();
    let headline = match news.next() {
        Some(Event::Connected { seat, .. }) => format!("{} wins!", scene.name(*seat)),
        last => last.map(|event| voice.say(event)).unwrap_or_default(),
    };
    let last_roll = news.rev().filter(|event| {
        matches!(event, Event::Rolled(_) | Event::Settled { .. })
            && scene.progress.players().len() == 1
    });
    let is_triumph = match table.status() {
        Status::Over { winners } => winners.iter().any(|seat| {
            scene.progress.players()[seat.index()].is_person()
                && scene.you().is_none_or(|you| you == *seat)
        }),
        _ => false,
    };
    html! {
        dialog.paper.centred.ending #ending data-auto=(if is_triumph { "win" } else { "end" })
            aria-labelledby="ending-title" aria-describedby="ending-notes" {
            @if is_triumph { (sprite("trophy", "html/art/pieces", "trophy")) }
            h2 #ending-title { @for sentence in headline.split_inclusive(". ") { span { (sentence) } } }
            (flourish())
            div #ending-notes {
                @for note in last_roll.map(|event| voice.say(event)).chain(lessons(table, scene)) { p { (note) } }
            }
            div.actions {
                (controls.after)
                @let moves = &scene.progress.tally().moves;
                @if scene.is_host() && !moves.is_empty() {
                    a.button href=(review_url(moves)) { (icon("search")) "Review" }
                }
            }
            (close_button())
        }
    }
}

fn lessons(table: &Table, scene: &Scene) -> Vec<String> {
    match (table.kind(), scene.you()) {
        (Kind::Connect4, _) => scene
            .series
            .iter()
            .map(|series| running_score(series, scene))
            .collect(),
        (Kind::Memory, _) => coach::memory::verdict(table.config(), table.events()),
        (Kind::Rps, Some(you)) => {
            coach::habits::of(table.events().iter().filter_map(|event| match event {
                Event::Thrown { throws, .. } => {
                    Some([throws[you.index()], throws[you.other().index()]])
                }
                _ => None,
            }))
        }
        _ => Vec::new(),
    }
}

fn running_score(series: &Series, scene: &Scene) -> String {
    let wins = Seat::all()
        .zip(&series.wins)
        .map(|(seat, wins)| format!("{} has {}", scene.name(seat), count(wins, "win")));
    let ties = (series.ties > 0).then(|| format!("with {}", count(series.ties, "tie")));
    format!("{}.", wins.chain(ties).collect::<Vec<_>>().join(", "))
}
