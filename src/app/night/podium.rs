//! The end of a game night: the podium's three steps, the awards, and everyone's points.

use maud::{Markup, html};

use crate::games;
use crate::html::night::{name_tag, place};
use crate::html::widgets::{icon, piece};
use crate::night::{Award, Podium, ScoreLine};
use crate::token::GuestId;
use crate::words::{Text, and_list, t};

/// If more guests than this share a place, the rest are counted instead of named.
const MOST_ON_A_STEP: usize = 4;

/// For a page that scrolls.
pub fn podium(view: &Podium, you: Option<GuestId>) -> Markup {
    html! {
        div.night-results.felt {
            (steps(view))
            (awards(&view.awards))
            (score_list(&view.standings, you))
        }
    }
}

pub fn winners(view: &Podium) -> Text {
    let first = view.standings.iter().filter(|line| line.place == 1);
    let names: Vec<_> = first.map(|line| &line.guest.name).collect();
    match names.len() {
        count @ 1..=MOST_ON_A_STEP => t!(night_winners, count, names = and_list(names)),
        count => t!(night_many_winners, count),
    }
}

pub fn steps(view: &Podium) -> Markup {
    let places = view.standings.chunk_by(|a, b| a.place == b.place);
    html! {
        ol.steps { @for (index, lines) in places.take_while(|lines| lines[0].place <= 3).enumerate() {
            li class={ "step-" (index + 1) } {
                div.on-step.shared[lines.len() > 1] {
                    @if index == 0 { (piece("cup", "trophy")) }
                    @for line in lines.iter().take(MOST_ON_A_STEP) { (name_tag(&line.guest)) }
                    @if lines.len() > MOST_ON_A_STEP { span { (t!(night_and_more, count = lines.len() - MOST_ON_A_STEP)) } }
                }
                p {
                    b { (place(lines[0].place)) } " " span { (t!(room_points, points = lines[0].points)) }
                    @if let ([only], 2..) = (lines, view.rounds.len()) && let Some(last) = only.last_round {
                        " " small { (t!(night_in_last_round, points = last.total())) }
                    }
                }
            }
        } }
    }
}

pub fn awards<'a>(awards: impl IntoIterator<Item = &'a Award>) -> Markup {
    html! {
        ul.awards aria-label=(t!(night_awards)) { @for award in awards { @if let Some(kind) = games::catalog().award(&award.kind) {
            li { span.rosette { (icon(kind.icon)) } b { ((kind.title)()) } " " (name_tag(&award.guest)) " " small { ((kind.reason)(award.figure)) } }
        } } }
    }
}

pub fn score_list(lines: &[ScoreLine], you: Option<GuestId>) -> Markup {
    html! {
        ol.score-list aria-label=(t!(night_standings)) { @for line in lines {
            li aria-current=[(you == Some(line.guest.id)).then_some("true")] {
                span.rank { (place(line.place)) } " " (name_tag(&line.guest)) " " b { (line.points) }
            }
        } }
    }
}
