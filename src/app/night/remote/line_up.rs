//! Pacing a line-up that has begun, and changing what is to come.

use maud::{Markup, html};

use super::planner::round_list;
use super::{Remote, hidden};
use crate::app::night::parts::round_count;
use crate::games;
use crate::html::widgets::icon;
use crate::night::{RoundHeading, Variant};
use crate::words::{Text, t};

impl Remote<'_> {
    /// The keyboard shortcuts are the keys that a presentation clicker sends.
    pub(super) fn next_button(&self) -> Option<Markup> {
        let next = self.room.next_button(games::catalog())?;
        let fields = html! {
            (hidden("from", next.key))
            button.button.primary data-key="PageDown ArrowRight" { span { (next.label) } (icon("next")) }
        };
        Some(html! { div.next-button { (self.form("next", true, fields)) } })
    }

    pub(super) fn line_up(&self, round: RoundHeading) -> Markup {
        let catalog = games::catalog();
        let plain = |command, label: Text| self.button(command, Markup::default(), label);
        let rearrange = |command, index: usize, round: Variant, picture, label: Text| {
            let fields = html! { (hidden("index", index)) (hidden("round", round)) button.button aria-label=(label) { (icon(picture)) } };
            self.form(command, false, fields)
        };
        let minutes_left = self.room.time_left(catalog).as_secs().div_ceil(60);
        let players = self.room.guests.players().len();
        html! {
            section.stack #remote-line-up {
                p { b { ((round.kind.title)()) } br; (round_count(round)) " · " (t!(night_minutes_left, minutes = minutes_left)) }
                div.remote-keys {
                    @if self.room.is_paused { (plain("resume", t!(night_resume))) } @else { (plain("pause", t!(night_pause))) }
                    (self.next_button().unwrap_or_else(|| plain("hurry", t!(night_hurry))))
                    (self.button("skip", hidden("number", round.number), t!(night_skip)))
                }
                details #remote-finish {
                    summary { (t!(night_finish)) }
                    div.stack { p { (t!(night_finish_outcome)) } (plain("finish", t!(night_finish_now))) }
                }
                h3 { (t!(night_coming_up)) }
                ol.upcoming { @for (index, kind) in self.room.line_up.to_come(catalog).into_iter().enumerate() {
                    @let round = kind.title();
                    li {
                        p { (round) " " small.soft { (t!(night_minutes, minutes = (self.room.line_up.seconds(kind, players) as u64).div_ceil(60))) } }
                        @if index > 0 { (rearrange("sooner", index, kind, "upload", t!(night_sooner, round = &round))) }
                        (rearrange("drop", index, kind, "trash", t!(night_drop, round = &round)))
                    }
                } }
                (self.form("add", false, html! { (round_list(t!(night_add_round))) button.button { (t!(room_add)) } }))
            }
        }
    }
}
