//! "Show me": the win behind a mistake, played out on the review's board.

use maud::{Markup, html};

use super::{board, parts};
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::teaching::{SideNames, commentary};
use crate::games::connect4::coach::{BoardMarks, WinPlan};
use crate::games::connect4::move_list::MoveList;
use crate::html::widgets::icon;
use crate::words::{Text, t};

pub struct Showing<'a> {
    plan: &'a WinPlan,
    /// How many of the plan's moves are on the board.
    played: usize,
    line: MoveList,
    /// The review at the mistake.
    address: String,
}

impl<'a> Showing<'a> {
    /// The start of `plan` must have come about in `game`.
    pub fn new(game: &MoveList, plan: &'a WinPlan, played: usize, address: String) -> Option<Self> {
        let played = played.min(plan.moves().len());
        let start = game.first(plan.start().chips() as usize);
        let line = plan.moves()[..played]
            .iter()
            .try_fold(start, |line, &(_, column)| line.then(column).ok())?;
        Some(Self {
            plan,
            played,
            line,
            address,
        })
    }

    /// While it `plays`, the script follows the link to the next move by itself.
    pub fn table(&self, plays: bool) -> Markup {
        let last = self.plan.moves().len();
        let (plays, next) = (plays && self.played < last, last.min(self.played + 1));
        let step = |picture: &str, label: Text, key: &str, to: usize| {
            html! {
                a.button id={ "show-" (picture) } href=(at(&self.address, to, false)) data-patch data-key=(key) aria-label=(label) title=(label)
                    aria-disabled=[(to == self.played).then_some("true")] { (icon(picture)) }
            }
        };
        html! {
            (board::shown(&self.line, &BoardMarks::of_plan(self.plan, self.played)))
            div.move-steps {
                (step("first", t!(connect4_step_first), "[", 0))
                (step("previous", t!(connect4_step_previous), "ArrowLeft", self.played.saturating_sub(1)))
                a.button #autoplay data-patch data-focus data-then=[plays.then(|| at(&self.address, next, true))]
                    href=(at(&self.address, self.played % last, !plays)) {
                    (if plays { t!(connect4_showing_pause) } else { t!(connect4_showing_play) })
                }
                (step("next", t!(connect4_step_next), "ArrowRight", next))
                (step("last", t!(connect4_step_last), "]", last))
            }
        }
    }

    pub fn heading(&self) -> Markup {
        let count = self.plan.moves().len();
        html! { (parts::chip(mover(self.line.len()).other())) (t!(connect4_showing_title, played = self.played, count)) }
    }

    pub fn remark(&self, names: &SideNames) -> Markup {
        html! {
            p.remark { span {
                @if self.played > 0 { span.unseen { (parts::last_move(&self.line, names).markup()) " " } }
                strong { (commentary(self.plan, self.played, names).markup()) }
            } }
        }
    }
}

/// The address that shows a plan after `played` of its moves.
pub fn at(review: &str, played: usize, plays: bool) -> String {
    format!(
        "{review}&show={played}{}",
        if plays { "&play=true" } else { "" }
    )
}
