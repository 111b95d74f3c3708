//! What the frames of the big screen and the phones both draw.

use maud::{Markup, html};

use crate::games;
use crate::html::assets;
use crate::html::widgets::picture;
use crate::night::{RoundHeading, Variant};
use crate::words::{Text, t};

/// A longer line-up is previewed by its titles alone.
const MOST_PICTURED: usize = 12;
const CONFETTI: usize = 48;

/// The address of one of game night's scripts.
pub fn script(name: &str) -> String {
    assets::url(&format!("html/night/assets/{name}.js"))
}

pub fn title(round: Option<RoundHeading>) -> Text {
    round.map_or_else(|| t!(room_title), |round| (round.kind.title)())
}

pub fn rules(round: RoundHeading) -> Markup {
    html! {
        div.round-rules {
            @if let Some(factor) = round.finale_factor { p.finale-banner { (t!(lobby_finale_points, factor)) } }
            ol.three-rules { @for line in (round.kind.rules)() { li { (line) } } }
            @if let Some(twist) = round.twist {
                p.twist-card { b { (t!(lobby_twist, twist = (twist.title)())) } " " ((twist.rule)()) }
            }
        }
    }
}

pub fn round_count(round: RoundHeading) -> Text {
    match round.finale_factor {
        Some(factor) => t!(lobby_finale_count, factor),
        None if round.kind.is_lesson => t!(lesson_step_of, number = round.number, of = round.of),
        None => t!(night_round_of, number = round.number, of = round.of),
    }
}

/// Lists a line-up before it starts. `beside` draws extra content for each round.
pub fn preview(rounds: &[Variant], beside: impl Fn(Variant) -> Markup) -> Markup {
    html! {
        ol.line-up-preview.is-long[rounds.len() > MOST_PICTURED] aria-label=(t!(lobby_line_up)) { @for (number, &round) in (1..).zip(rounds) {
            @let is_finale = number == rounds.len() && number > 1 && !round.kind.is_lesson;
            li.is-finale[is_finale] {
                (picture(games::of(round.kind.game).picture()))
                p {
                    @if is_finale { small.finale-mark { (t!(lobby_finale)) } " " }
                    b { ((round.kind.title)()) }
                    @if let Some(twist) = round.twist { " " small { (t!(lobby_twist, twist = (twist.title)())) } }
                }
                (beside(round))
            }
        } }
    }
}

/// Confetti that falls once over its parent element.
pub fn confetti() -> Markup {
    html! { div.confetti #confetti aria-hidden="true" { @for _ in 0..CONFETTI { span {} } } }
}
