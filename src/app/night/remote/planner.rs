//! Planning the next line-up: who it is for, how long, which rounds, and Start.

use maud::{Markup, html};

use super::{Remote, hidden};
use crate::app::night::links::action;
use crate::app::night::parts::preview;
use crate::app::night::single_game_setup::guest_boxes;
use crate::games;
use crate::html::widgets::{button_row, icon, select};
use crate::night::{Audience, LENGTHS, Variant};
use crate::words::{Text, t};

pub(super) fn round_list(label: Text) -> Markup {
    let rounds = games::catalog().variants();
    select(
        label,
        "round",
        "",
        rounds.map(|round| (round.to_string(), round.title())),
    )
}

impl Remote<'_> {
    /// A row of buttons, of which one is pressed.
    fn choices(&self, name: &str, label: Text, choices: Vec<(String, Text, bool)>) -> Markup {
        self.form(name, false, button_row(name, label, choices))
    }

    pub(super) fn planner(&self) -> Markup {
        let wishes = &self.room.wishes;
        let is_lesson = wishes.audience == Audience::Class;
        let audiences = Audience::ALL.map(|it| (it.id().into(), it.title(), it == wishes.audience));
        let lengths = LENGTHS.map(|minutes| {
            (
                minutes.to_string(),
                t!(night_minutes, minutes),
                minutes == wishes.minutes,
            )
        });
        let drop_button = |round: Variant| {
            let label = t!(night_drop, round = (round.kind.title)());
            let fields = html! { (hidden("round", round)) button aria-label=(label) title=(label) { (icon("close")) } };
            html! { @if !is_lesson { (self.form("drop", false, fields)) } }
        };
        html! {
            div.planner {
                div.planner-wishes {
                    (self.choices("audience", t!(lobby_who_for), audiences.into()))
                    @if !is_lesson { (self.choices("minutes", t!(lobby_how_long), lengths.into())) }
                }
                p.planner-about role="status" { (t!(lobby_audience_about, audience = wishes.audience.id())) }
                (preview(&self.room.preview.to_come(games::catalog()), drop_button))
                div.planner-actions {
                    (self.start_button())
                    @if !is_lesson { (self.button("shuffle", Markup::default(), html! { (icon("again")) span { (t!(lobby_shuffle)) } })) }
                    @if !is_lesson && !wishes.dropped.is_empty() {
                        (self.button("undrop", Markup::default(), t!(lobby_allow_dropped, count = wishes.dropped.len())))
                    }
                }
            }
        }
    }

    pub(super) fn start_button(&self) -> Markup {
        self.form(
            "start",
            true,
            html! { button.button.primary.start-night { (t!(lobby_start)) } },
        )
    }

    /// For the podium.
    pub(super) fn play_again(&self) -> Markup {
        html! {
            div.play-again {
                (self.form("again", true, html! { button.button.primary { (icon("again")) span { (t!(lobby_play_again)) } } }))
                (self.button("lobby", Markup::default(), t!(night_to_lobby)))
            }
        }
    }

    pub(super) fn one_round(&self) -> Markup {
        let fields =
            html! { (round_list(t!(night_one_round))) button.button { (t!(night_play_round)) } };
        self.form("start", true, fields)
    }

    /// For a guest who holds the remote. The host has each game's settings page.
    pub(super) fn one_game(&self) -> Markup {
        let games = games::all().map(|game| (game.kind().to_string(), game.title()));
        html! {
            details #remote-game {
                summary { (t!(night_one_game)) }
                form.stack method="post" action=(action(&self.room.token, "game")) data-move data-patch {
                    (select(t!(room_choose_a_game), "game", "", games))
                    (guest_boxes(&self.room.guests, 2, t!(room_who_plays).markup()))
                    button.button { (t!(setup_play)) }
                }
            }
        }
    }

    pub(super) fn starting(&self) -> Markup {
        html! {
            section.stack #remote-start {
                @if self.room.is_at_podium() { (self.play_again()) } @else {
                    (self.planner())
                    @if !self.room.is_in_lobby() { (self.button("lobby", Markup::default(), t!(night_to_lobby))) }
                }
                (self.one_round())
            }
        }
    }
}
