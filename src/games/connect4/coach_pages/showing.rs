//! "Show me": a win played out on the review's board.

use maud::{Markup, html};
use serde::Deserialize;

use super::review_address::ReviewAddress;
use super::{board, parts};
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::teaching::{SideNames, commentary};
use crate::games::connect4::coach::{BoardMarks, WinPlan};
use crate::games::connect4::move_list::MoveList;
use crate::html::widgets::icon;
use crate::words::{Text, t};

#[derive(Clone, Copy, Deserialize)]
pub struct ShowingQuery {
    /// How many of the win's moves are on the board.
    show: Option<usize>,
    /// Whether the remaining moves play automatically.
    #[serde(default)]
    play: bool,
}

impl ShowingQuery {
    fn at(played: usize, play: bool) -> Self {
        Self {
            show: Some(played),
            play,
        }
    }

    /// `address` with this query's parameters added.
    pub fn on(self, address: &ReviewAddress) -> ReviewAddress {
        match self.show {
            Some(played) if self.play => address.with("show", played).with("play", true),
            Some(played) => address.with("show", played),
            None => address.clone(),
        }
    }
}

pub struct Showing<'a> {
    plan: &'a WinPlan,
    /// How many of the plan's moves are on the board.
    played: usize,
    is_playing: bool,
    line: MoveList,
    /// The URL of the page that explains the win.
    address: ReviewAddress,
}

impl<'a> Showing<'a> {
    /// `None` unless `asked` requests it. The start of `plan` must have occurred in `game`.
    pub fn new(
        game: &MoveList,
        plan: &'a WinPlan,
        asked: ShowingQuery,
        address: ReviewAddress,
    ) -> Option<Self> {
        let played = asked.show?.min(plan.moves().len());
        let start = game.first(plan.start().chips() as usize);
        let line = plan
            .columns()
            .take(played)
            .try_fold(start, MoveList::then)
            .ok()?;
        Some(Self {
            plan,
            played,
            is_playing: asked.play && played < plan.moves().len(),
            line,
            address,
        })
    }

    /// While it plays, the script follows the link to the next move by itself.
    pub fn table(&self) -> Markup {
        let last = self.plan.moves().len();
        let next = last.min(self.played + 1);
        let url = |played, play| ShowingQuery::at(played, play).on(&self.address).url();
        let step = |picture: &str, label: Text, key: &str, to: usize| {
            html! {
                a.button id={ "show-" (picture) } href=(url(to, false)) data-patch data-key=(key) aria-label=(label) title=(label)
                    aria-disabled=[(to == self.played).then_some("true")] { (icon(picture)) }
            }
        };
        html! {
            (board::shown(&self.line, &BoardMarks::of_showing(self.plan, self.played)))
            div.move-steps {
                (step("first", t!(connect4_step_first), "[", 0))
                (step("previous", t!(connect4_step_previous), "ArrowLeft", self.played.saturating_sub(1)))
                a.button #autoplay data-patch data-focus data-then=[self.is_playing.then(|| url(next, true))]
                    href=(url(self.played % last, !self.is_playing)) {
                    (if self.is_playing { t!(connect4_showing_pause) } else { t!(connect4_showing_play) })
                }
                (step("next", t!(connect4_step_next), "ArrowRight", next))
                (step("last", t!(connect4_step_last), "]", last))
            }
        }
    }

    pub fn card(&self, names: &SideNames, is_what_happened: bool) -> Markup {
        let count = self.plan.moves().len();
        html! {
            section.paper.stack #comment {
                div role="status" {
                    h2 { (parts::chip(mover(self.line.len()).other())) (t!(connect4_showing_title, played = self.played, count)) }
                    p #why {
                        @if self.played > 0 { span.unseen { (parts::last_move(&self.line, names).markup()) " " } }
                        (commentary(self.plan, self.played, names).markup())
                    }
                }
                div.actions { a.button.primary #show-me href=(self.address.url()) data-patch { (t!(connect4_showing_leave)) } }
                @if !is_what_happened && !self.plan.is_forced() { p.soft { (t!(connect4_showing_one_way)) } }
            }
        }
    }
}

/// A link that starts playing the win that is explained at `address`.
pub fn link(address: &ReviewAddress, is_primary: bool) -> Markup {
    let url = ShowingQuery::at(0, true).on(address).url();
    html! { a.button.primary[is_primary] #show-me href=(url) data-patch data-focus { (t!(connect4_showing_start)) } }
}
