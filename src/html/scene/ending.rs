//! The message box at the end of a game, with what the coach has to say.

use maud::{Markup, html};
use parlor_rules::{Seat, Status};

use super::{Controls, Scene};
use crate::html::widgets::{close_button, flourish, icon, piece};
use crate::html::{PageGame, children};
use crate::table::{Series, Table};
use crate::words::{Text, comma_list, t};

pub fn dialog(game: &dyn PageGame, table: &Table, scene: &Scene, controls: &Controls) -> Markup {
    let headline = table
        .news()
        .last()
        .map(|last| game.headline(last, scene.audience()));
    let score = scene.series().map(|series| running_score(&series, scene));
    let is_theirs = |seat: &Seat| {
        scene.progress.players()[seat.index()].is_person()
            && scene.you().is_none_or(|you| you == *seat)
    };
    let is_triumph =
        matches!(table.status(), Status::Over { winners } if winners.iter().any(is_theirs));
    if scene.is_for_children() {
        let result = Text::paragraph(headline.unwrap_or_default());
        return children::cheer(scene, result, &controls.after);
    }
    let review = table.tally().review_url();
    let has_lost =
        !is_triumph && matches!(table.status(), Status::Over { winners } if !winners.is_empty());
    html! {
        dialog.paper.centered.ending #ending data-auto=(if is_triumph { "win" } else { "end" })
            aria-labelledby="ending-title" aria-describedby="ending-notes" {
            @if is_triumph { (piece("trophy", "trophy")) }
            h2 #ending-title {
                @for (index, line) in headline.iter().flatten().enumerate() { @if index > 0 { " " } span { (line.markup()) } }
            }
            (flourish())
            div #ending-notes {
                @for note in game.last_words(table, scene.audience()).into_iter().chain(score) { p { (note.markup()) } }
            }
            div.actions {
                @if let Some(url) = review.as_ref().filter(|_| has_lost) {
                    a.button href=(url) { (icon("search")) (t!(table_why_lost)) }
                }
                (controls.after)
                @if let Some(url) = review.as_ref().filter(|_| !has_lost) {
                    a.button href=(url) { (icon("search")) (t!(table_review)) }
                }
            }
            (close_button())
        }
    }
}

fn running_score(series: &Series, scene: &Scene) -> Text {
    let side = |(seat, wins)| t!(table_series_wins, name = scene.name(seat), wins);
    t!(
        table_series,
        sides = comma_list(Seat::all().zip(&series.wins).map(side)),
        ties = series.ties
    )
}
